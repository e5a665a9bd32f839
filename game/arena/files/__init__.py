"""Factions, levels and move notation: text in, checked values out."""
