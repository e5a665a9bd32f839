"""The codex: every tile, Feature and rule, with pictures that the game draws."""
