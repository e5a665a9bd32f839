"""The scenes of the game, from the title to the results."""
