"""The pictures and sounds of The Monolith."""
