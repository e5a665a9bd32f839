"""Brawl in the match's world: all seats aim at once, against a clock."""
