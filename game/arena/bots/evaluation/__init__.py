"""Says how good a position is."""
