"""Reads the operator's logo."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from game.core.kiosk.config import KioskConfig
from game.core.toml.errors import FileError

LARGEST_FILE = 20_000_000
LONGEST_SIDE = 6000
_KEPT_SIZE = (960, 640)
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def read_logo(config: KioskConfig, config_path: Path) -> Image.Image | None:
    """Read the logo that a kiosk.toml names, upright, without empty margins and no larger than it is shown."""
    if not config.logo:
        return None
    path = config_path.parent / config.logo
    try:
        return _read(path.expanduser())
    except UnidentifiedImageError:
        cause = "is no PNG, JPEG, WebP, GIF or BMP picture; save it as a PNG"
    except Image.DecompressionBombError:
        cause = f"is too large; the most is {LONGEST_SIDE} pixels a side"
    except _UnfitError as error:
        cause = str(error)
    except (OSError, RuntimeError, SyntaxError, ValueError) as error:
        reason = getattr(error, "strerror", None)
        cause = f"cannot be read: {reason}" if reason else f"is a broken picture ({error}); save it again"
    raise FileError(config_path, f"logo: {path} {cause}")


class _UnfitError(Exception):
    """A file that is past a limit, or that shows nothing."""


def _read(path: Path) -> Image.Image:
    if (size := path.stat().st_size) > LARGEST_FILE:
        raise _UnfitError(f"has {size:,} bytes; the most is {LARGEST_FILE:,}")
    # Pillow warns of sizes that are refused here, and of odd metadata that is not used.
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as file:
        if max(file.size) > LONGEST_SIDE:
            raise _UnfitError(f"has {file.width}x{file.height} pixels; the most is {LONGEST_SIDE} a side")
        picture = ImageOps.exif_transpose(file).convert("RGBA")
    if (box := picture.getbbox()) is None:
        raise _UnfitError("is wholly transparent")
    picture = picture.crop(box)
    picture.thumbnail(_KEPT_SIZE)
    return picture
