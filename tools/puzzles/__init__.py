"""Finds "win this turn" puzzles in self-play. Run it as `python -m tools.puzzles`."""
