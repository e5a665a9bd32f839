"""Lessons and puzzles, and the screen that lists them."""
