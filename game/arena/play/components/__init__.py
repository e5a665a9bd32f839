"""The components of a match's world. They hold data, and systems change it."""
