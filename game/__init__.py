"""Monolith Arena, an unofficial couch adaptation of the board game."""

import os

# The bots' matrices are small. More threads would only spin, and take the picture's core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Its greeting would mix with the commands' output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
