"""The review of a game: the graph of its chances, and its turning points."""
