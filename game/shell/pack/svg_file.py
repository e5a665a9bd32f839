"""Reading an SVG file, and refusing what SDL would silently leave out or draw wrongly."""

import math
import re
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat
from xml.sax.saxutils import quoteattr

from game.core.toml.errors import FileError
from game.core.toml.parsing import read_limited_bytes
from game.core.words import unknown_name_message
from game.shell.pack.drawings import Drawing, placed

_GRADIENTS = ("linearGradient", "radialGradient")
_DRAWN = ("g", "defs", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "stop", *_GRADIENTS)
_NOTES = ("title", "desc", "metadata")
_DROPPED_ATTRIBUTES = ("filter", "clip-path", "mask", "marker", "marker-start", "marker-mid", "marker-end", "class")
_ONLY_THE_DEFAULT = {"paint-order": "normal", "mix-blend-mode": "normal", "vector-effect": "none"}
_PAINTS = ("fill", "stroke", "stop-color")
_GRADIENT_PLACES = ("x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy")
_ROOT_ONLY = ("viewBox", "width", "height", "x", "y", "version", "id")
_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_PATH = re.compile(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz\d\s,.eE+-]*")
_TRANSFORM = re.compile(r"(\s*+(matrix|translate|scale|rotate|skewX|skewY)\s*+\([\d\s,.eE+-]++\)\s*+,?)++")
_LARGEST_VIEW = 10_000
_MOST_ELEMENTS = 5_000


def read_drawing(path: Path, name: str, colours: dict[str, str]) -> Drawing:
    """Read and check an SVG file.

    `name` keeps its gradients apart from those of other drawings.
    `colours` are the variables it may use, with their defaults.
    """
    try:
        return _Reader(path, name, colours).read(read_limited_bytes(path))
    except expat.ExpatError as error:
        raise FileError(path, f"line {error.lineno}: is not valid XML: {expat.ErrorString(error.code)}") from None
    except (LookupError, ValueError):
        raise FileError(path, "line 1: has an encoding that cannot be read; save it as UTF-8") from None


class _Reader:
    def __init__(self, path: Path, name: str, colours: dict[str, str]) -> None:
        self._path = path
        self._prefix = re.sub(r"\W", "-", name)
        self._colours = colours
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._markup = ""
        self._view: list[float] = []
        self._skipping = self._elements = 0
        self._gradients: set[str] = set()
        self._references: dict[str, int] = {}

    def read(self, data: bytes) -> Drawing:
        self._parser.Parse(data, True)
        for gradient, line in self._references.items():
            if gradient not in self._gradients:
                self._fail(f"there is no gradient '{gradient}'", line)
        left, top, width, height = self._view
        return Drawing(placed(self._markup, -left - width / 2, -top - height / 2), max(width, height) / 2)

    def _fail(self, cause: str, line: int | None = None) -> NoReturn:
        raise FileError(self._path, f"line {line or self._parser.CurrentLineNumber}: {cause}")

    def _start(self, tag: str, given: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            self._fail(f"has more than {_MOST_ELEMENTS:,} elements")
        if not self._view:
            self._view = self._view_box(tag, given)
            tag = "g"
            given = {key: value for key, value in given.items() if key not in _ROOT_ONLY}
        # Editors keep their own notes in other namespaces.
        if self._skipping or tag in _NOTES or ":" in tag:
            self._skipping += 1
            return
        if tag not in _DRAWN:
            self._fail(f"SDL does not draw <{tag}>; use plain shapes and paths")
        styles = (style.partition(":") for style in given.pop("style", "").split(";") if style.strip())
        given |= {key.strip(): value.strip() for key, _, value in styles}
        if tag in _GRADIENTS:
            self._check_gradient(given)
        kept = {key: self._checked(key, value) for key, value in given.items() if ":" not in key and key != "xmlns"}
        self._markup += f"<{tag}{''.join(f' {key}={quoteattr(value)}' for key, value in kept.items())}>"

    def _end(self, tag: str) -> None:
        if self._skipping:
            self._skipping -= 1
        else:
            self._markup += "</g>" if tag == "svg" else f"</{tag}>"

    def _view_box(self, tag: str, given: dict[str, str]) -> list[float]:
        if tag != "svg":
            self._fail(f"the outermost element must be <svg>, not <{tag}>")
        try:
            view = [float(part) for part in given.get("viewBox", "").replace(",", " ").split()]
        except ValueError:
            view = []
        if len(view) != 4 or not all(map(math.isfinite, view)) or not 1 <= min(view[2:]) <= max(view) <= _LARGEST_VIEW:
            self._fail('<svg> needs a view box like viewBox="-72 -72 144 144"')
        return view

    def _check_gradient(self, given: dict[str, str]) -> None:
        if "href" in given or "xlink:href" in given:
            self._fail("give a gradient its own stops, not a link to another")
        in_percent = all(given.get(key, "%").endswith("%") for key in _GRADIENT_PLACES)
        if not in_percent and given.get("gradientUnits") != "userSpaceOnUse":
            self._fail('SDL misplaces this gradient; give it in percent, or set gradientUnits="userSpaceOnUse"')
        name = given.get("id", "")
        self._gradients.add(name)
        given["id"] = f"{self._prefix}-{name}"

    def _checked(self, key: str, value: str) -> str:
        value = " ".join(value.split())
        if (key in _DROPPED_ATTRIBUTES and value != "none") or value != _ONLY_THE_DEFAULT.get(key, value):
            self._fail(f"SDL ignores the attribute '{key}'")
        if key == "d" and not _PATH.fullmatch(value):
            self._fail(f"{value[:40]!r} is not path data")
        if key == "transform" and not _TRANSFORM.fullmatch(value):
            self._fail(f"{value[:40]!r} is not a transform")
        if key in _PAINTS:
            return self._paint(value)
        if _VARIABLE.search(value):
            self._fail(f"only {', '.join(_PAINTS)} take a colour variable, not '{key}'")
        return value

    def _paint(self, value: str) -> str:
        if gradient := re.fullmatch(r"url\(#(.+)\)", value):
            self._references.setdefault(gradient[1], self._parser.CurrentLineNumber)
            return f"url(#{self._prefix}-{gradient[1]})"
        if variable := _VARIABLE.fullmatch(value):
            if variable[1] not in self._colours:
                self._fail(unknown_name_message("colour variable", variable[1], list(self._colours)))
            return f"var(--{variable[1]},{self._colours[variable[1]]})"
        if not re.fullmatch(r"none|#([0-9a-fA-F]{3}){1,2}", value):
            self._fail(f"SDL may not know the colour {value[:40]!r}; write it like #2559c4")
        return value
