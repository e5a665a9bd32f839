"""Monolith Arena, an unofficial couch adaptation of the board game."""
