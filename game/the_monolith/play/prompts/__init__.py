"""Turns a seat's legal moves into things to point at."""
