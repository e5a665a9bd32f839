"""Judges the turns of a game that has been played."""
