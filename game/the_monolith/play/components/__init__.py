"""The components of a match's world."""
