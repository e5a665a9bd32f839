"""Arena's part of the replay viewer."""
