"""Runs any game's bots, in a process of their own."""
