"""Writes the user's files safely, off the frame's thread. Only `Store` writes."""
