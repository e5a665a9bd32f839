"""The asset pack, and the sprites that are put together from it."""
