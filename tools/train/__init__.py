"""Trains the networks of Arena's bots by self-play, from nothing: `python -m tools.train`."""
