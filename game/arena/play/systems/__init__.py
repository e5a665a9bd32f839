"""The systems of a match. They keep no state and never call each other: they meet only in components."""
