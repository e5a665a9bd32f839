"""The words of a match."""
