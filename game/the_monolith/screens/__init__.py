"""The Monolith's part of each shared screen, and screens of its own."""
