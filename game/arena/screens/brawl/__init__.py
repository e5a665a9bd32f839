"""Brawl's screens: a bout inside the shared match scene, and the warm-up."""
