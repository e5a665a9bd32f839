"""The sandbox: build any position, see its Battle, play on from it, and save it as a level."""
