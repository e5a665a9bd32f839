"""The window, and the canvas that a frame is drawn on."""

import os

import pygame
from pygame._sdl2.video import Renderer, Texture

STAGE = (1920, 1080)
"""Everything is laid out in these units, whatever the window's size."""
DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (640, 360)


class NoDisplayError(Exception):
    """This machine cannot show a window."""


def start_sdl() -> None:
    """Start all but sound. SDL reads the hints as it starts."""
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    # With no screen SDL falls back on a driver that shows nothing, and the game would seem to hang.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display was found")


def stage_scale(size: tuple[int, int]) -> float:
    return min(size[0] / STAGE[0], size[1] / STAGE[1])


class Window:
    """Up to 1080p, frames are drawn at the window's own size. A larger one gets 1080p, which SDL scales up."""

    def __init__(self, title: str, size: tuple[int, int] | None = None, *, full_screen: bool = False) -> None:
        size = size or DEFAULT_SIZE
        try:
            self._window = pygame.Window(title, size, resizable=True)
            self._window.minimum_size = SMALLEST_SIZE
            # A window has a surface or a renderer for life, so choose by the largest that it can become.
            large = max(map(stage_scale, [size, *pygame.display.get_desktop_sizes()])) > 1
            self._renderer = Renderer(self._window) if large else None
        except (pygame.error, RuntimeError) as error:
            raise NoDisplayError(str(error)) from None
        self._canvas = pygame.Surface((1, 1))
        self._texture: Texture | None = None
        self.full_screen = self._is_held = False
        if full_screen:
            self.toggle_full_screen()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def hold(self) -> None:
        """Keep the screen awake and, on a full screen, keep the keyboard and the mouse from the desktop."""
        pygame.display.set_allow_screensaver(False)
        if self.full_screen:
            self._is_held = self._window.always_on_top = True
            self._window.grab_keyboard = self._window.grab_mouse = True

    def come_back(self) -> None:
        """If it is held, and something has taken the screen from it."""
        if self._is_held:
            self._window.restore()
            self._window.focus()

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def canvas(self) -> pygame.Surface:
        if self._renderer is None:
            return self._window.get_surface()
        shrink = self._shrink
        size = (round(self.size[0] * shrink), round(self.size[1] * shrink))
        if self._canvas.size != size:
            self._canvas = pygame.Surface(size, 0, 32)
            self._texture = Texture(self._renderer, size, depth=32, streaming=True)
        return self._canvas

    def present(self) -> None:
        if self._renderer is None or self._texture is None:
            self._window.flip()
        else:
            self._texture.update(self._canvas)
            self._texture.draw()
            self._renderer.present()

    def on_canvas(self, position: tuple[float, float]) -> tuple[float, float]:
        """Where a mouse position falls."""
        return position[0] * self._shrink, position[1] * self._shrink

    def close(self) -> None:
        # The texture must go before its renderer, and that before its window.
        self._texture = None
        self._renderer = None
        self._window.destroy()

    @property
    def _shrink(self) -> float:
        return 1 if self._renderer is None else min(1, 1 / stage_scale(self.size))
