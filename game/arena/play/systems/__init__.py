"""The systems of a match. They keep no state of their own."""
