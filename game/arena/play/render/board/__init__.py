"""Draws the board and all that lies on it."""
