"""All that the game keeps for the user. `Store` alone writes it, and the other modules say what goes in each file."""
