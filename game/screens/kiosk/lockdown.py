"""Keeps visitors from leaving a kiosk's window."""

import os

_HINTS = {
    # SDL would turn SIGTERM into the event that a closed window sends, which a kiosk ignores.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "0",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
}


def ask_sdl_to_lock_down() -> None:
    """Set SDL's hints for a kiosk, before SDL starts. An `Overlay` and `Window.hold` do the rest."""
    os.environ.update(_HINTS)
