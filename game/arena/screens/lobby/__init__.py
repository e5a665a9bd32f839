"""Arena's part of the lobby: factions and match options."""
