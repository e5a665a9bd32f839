"""The window, and the canvas that a frame is drawn on."""

import os

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.core.paths import APP_NAME
from game.shell import sdl
from game.shell.draw.layout import design_scale

DEFAULT_SIZE = (1280, 720)
SMALLEST_SIZE = (640, 360)


class NoDisplayError(Exception):
    """This machine cannot show a window."""


def start_sdl(*, bluetooth_rumble: bool = False) -> None:
    """Start all but sound. SDL reads the hints as it starts."""
    # So that two people can take one each.
    os.environ.setdefault("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", "0")
    if bluetooth_rumble:
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1")
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    # A Linux desktop finds the window's entry and icon by this name.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", APP_NAME)
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", APP_NAME)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from None
    # With no screen SDL falls back on a driver that shows nothing, and the game would seem to hang.
    if _is_headless() and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display was found")


def _is_headless() -> bool:
    return pygame.display.get_driver() in ("offscreen", "dummy")


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """Shrunk, if need be, to fit the screen."""
    if _is_headless():
        return size
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(1, width / size[0], height / size[1])
    return round(size[0] * share), round(size[1] * share)


class Window:
    """The window. Up to 1080p, frames are drawn at its own size; a larger one gets 1080p, which SDL scales up."""

    def __init__(self, title: str, size: tuple[int, int] | None = None, *, full_screen: bool = False) -> None:
        self._title = title
        self._windowed_size = _fitted(size or DEFAULT_SIZE)
        self._icon: pygame.Surface | None = None
        self._is_held = False
        self.full_screen = False
        # A renderer waits for the screen's refresh, but without a graphics card a plain surface is far quicker.
        is_accelerated = not _is_headless() and os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") != "0"
        self._open(self._windowed_size, with_renderer=is_accelerated)
        if full_screen:
            self.set_full_screen(True)

    def _open(self, size: tuple[int, int], *, with_renderer: bool) -> None:
        try:
            self._window = pygame.Window(self._title, size, resizable=True, allow_high_dpi=True)
            self._window.minimum_size = _fitted(SMALLEST_SIZE)
            self._renderer = Renderer(self._window, vsync=not _is_headless()) if with_renderer else None
        except (pygame.error, RuntimeError) as error:
            raise NoDisplayError(str(error)) from None
        self._canvas = pygame.Surface((1, 1))
        self._texture: Texture | None = None
        self._known_size = self.size
        self._may_be_unmanaged = pygame.display.get_driver() == "x11" and not sdl.has_frame(self._window)
        """On a bare X server, nobody but the game would make it fill the screen."""

    def _reopen_with_renderer(self) -> None:
        """A window has a surface or a renderer for life."""
        size = self.size
        position = self._window.position
        self.close()
        self._open(size, with_renderer=True)
        self._window.position = position
        if self._icon is not None:
            self.set_icon(self._icon)
        if self.full_screen:
            self.set_full_screen(True)
        if self._is_held:
            self.hold()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, full_screen: bool) -> None:
        # SDL does not notice when the desktop changes this, and ignores a request for what it takes to be so already.
        window = self._window
        screen = sdl.screen_of(self._window)
        if full_screen:
            if not self.full_screen and self.size != screen.size:
                self._windowed_size = self.size
            window.set_windowed()
            if self._may_be_unmanaged:
                window.size = screen.size
                window.position = screen.topleft
            window.set_fullscreen(desktop=True)
        else:
            window.set_fullscreen(desktop=True)
            window.set_windowed()
            window.size = self._windowed_size
            window.position = pygame.Rect((0, 0), self._windowed_size).move_to(center=screen.center).topleft
        self.full_screen = full_screen
        self._known_size = self.size

    def notice_size(self) -> None:
        """Take in a change of size, which is the only sign that the desktop has switched full screen."""
        if self.size != self._known_size:
            self._known_size = self.size
            self.full_screen = self.size == sdl.screen_of(self._window).size

    def hold(self) -> None:
        """Keep the screen awake and, on a full screen, keep the keyboard and the mouse from the desktop."""
        pygame.display.set_allow_screensaver(False)
        if self.full_screen:
            self._is_held = self._window.always_on_top = True
            self._window.grab_keyboard = self._window.grab_mouse = True

    def come_back(self) -> None:
        """Raise a held window again if something has taken the screen from it."""
        if self._is_held:
            self._window.restore()
            self._window.focus()

    def keep_full_screen(self) -> None:
        """Put a held window back to full screen if the desktop has made it a window."""
        if self._is_held and not self.full_screen:
            self.set_full_screen(True)

    def set_title(self, title: str) -> None:
        self._title = self._window.title = title

    def set_icon(self, icon: pygame.Surface) -> None:
        self._icon = icon
        self._window.set_icon(icon)

    def canvas(self) -> pygame.Surface:
        size = self._canvas_size
        if self._renderer is None and size != sdl.size_in_pixels(self._window):
            self._reopen_with_renderer()
        if self._renderer is None:
            return self._window.get_surface()
        if self._canvas.size != size:
            self._canvas = pygame.Surface(size, 0, 32)
            self._texture = Texture(self._renderer, size, depth=32, streaming=True)
        return self._canvas

    def present(self) -> None:
        if self._renderer is None:
            self._window.flip()
        elif self._texture is not None:
            self._texture.update(self._canvas)
            self._texture.draw()
            self._renderer.present()

    def on_canvas(self, position: tuple[float, float]) -> tuple[float, float]:
        """Where a mouse position falls."""
        scale = self._canvas_size[0] / self.size[0]
        return position[0] * scale, position[1] * scale

    def close(self) -> None:
        # The texture must go before its renderer, and that before its window.
        self._texture = None
        self._renderer = None
        self._window.destroy()

    @property
    def _canvas_size(self) -> tuple[int, int]:
        pixels = sdl.size_in_pixels(self._window)
        shrink = min(1, 1 / design_scale(pixels))
        return round(pixels[0] * shrink), round(pixels[1] * shrink)
