"""The systems of a match's world."""
