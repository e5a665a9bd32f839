"""Brawl's screens: a bout inside the shared match scene, the warm-up, and its rules on one card."""
