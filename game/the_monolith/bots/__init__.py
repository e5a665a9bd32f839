"""The bots of The Monolith."""
