"""Turns pads, the keyboard and the mouse into intents."""
