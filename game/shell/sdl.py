"""The few facts that SDL knows and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def _library() -> ctypes.CDLL:
    """The very SDL that pygame has loaded. Another copy, such as the standalone folder has, would know nothing."""
    if sys.platform == "win32":
        find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        find_loaded.restype = ctypes.c_void_p
        library = ctypes.CDLL("SDL2", handle=find_loaded("SDL2.dll"))
    else:
        # A symbol of an extension module is also looked for in what it links to.
        library = ctypes.CDLL(pygame.joystick.__file__)
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    library.SDL_JoystickGetSerial.restype = ctypes.c_char_p
    return library


def controller_type(index: int) -> int:
    """A value of SDL_GameControllerType."""
    return int(_library().SDL_GameControllerTypeForIndex(index))


def serial_number(instance_id: int) -> bytes:
    """An open joystick's serial number. Many have none."""
    joystick = ctypes.c_void_p(_library().SDL_JoystickFromInstanceID(instance_id))
    return _library().SDL_JoystickGetSerial(joystick) or b""


def key_at(scancode: int) -> int:
    """The key that the present layout has in a place."""
    return int(_library().SDL_GetKeyFromScancode(scancode))


def size_in_pixels(window: pygame.Window) -> tuple[int, int]:
    """A window's size in real pixels, which on a Retina screen is more than its size."""
    width, height = ctypes.c_int(), ctypes.c_int()
    _library().SDL_GetWindowSizeInPixels(_pointer_to(window), ctypes.byref(width), ctypes.byref(height))
    # A minimised window has no pixels on Windows.
    return (width.value, height.value) if width.value and height.value else window.size


def screen_of(window: pygame.Window) -> pygame.Rect:
    """The bounds of the screen that a window is on."""
    bounds = (ctypes.c_int * 4)()
    _library().SDL_GetDisplayBounds(max(0, _library().SDL_GetWindowDisplayIndex(_pointer_to(window))), bounds)
    return pygame.Rect(*bounds)


def has_frame(window: pygame.Window) -> bool:
    """Whether a window manager has put a title bar or a border round it."""
    sides = [ctypes.c_int() for _ in range(4)]
    _library().SDL_GetWindowBordersSize(_pointer_to(window), *map(ctypes.byref, sides))
    return any(side.value for side in sides)


def _pointer_to(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))
