"""A match on screen: an esper world, the systems that step it, and the drawing of it."""
