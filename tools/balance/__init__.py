"""Measures the balance of The Monolith."""
