"""Arena's part of the Workshop."""
