"""Draws text, shapes and pictures in design units."""
