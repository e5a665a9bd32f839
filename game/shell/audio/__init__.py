"""Plays and synthesises sound effects and music."""
