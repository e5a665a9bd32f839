"""The rules: plain Python with no window, file, clock or global randomness."""
