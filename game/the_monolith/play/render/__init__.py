"""Draws a match's world. It changes no component."""
