"""Looks through the turns that a seat could play."""
