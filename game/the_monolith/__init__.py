"""The Monolith: area control for three or four. It imports nothing of Arena."""
