"""Scrolling lists of level files."""
