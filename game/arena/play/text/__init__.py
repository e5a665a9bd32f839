"""The words that a match shows, in the player's language."""
