"""Scenes that any game can use: a dialog and an on-screen keyboard."""
