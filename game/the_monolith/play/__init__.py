"""A match of The Monolith on the screen: its esper world, systems and drawing."""
