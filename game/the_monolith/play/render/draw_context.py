"""A viewport together with the sprites and the time, and the colours of the seats."""

from dataclasses import dataclass, replace

from pygame import FRect

from game.core.rules import Seat
from game.shell.draw import svg
from game.shell.draw.colours import INK
from game.shell.draw.layout import MIDDLE_X, MIDDLE_Y
from game.shell.draw.viewport import Viewport
from game.the_monolith.art.sprites import Sprites

SEATS = ("#ffd23a", "#3b93ff", "#f2641f", "#b36bff")
"""The hues of the shared screens, further apart, since all four are rivals here."""
BLOOD = "#e0243c"
DIVINATION = "#4fe0d2"


@dataclass(frozen=True)
class DrawContext:
    """All that The Monolith's drawing needs."""

    viewport: Viewport
    sprites: Sprites
    seconds: float = 0
    """The time that idle things move by."""
    lead: float = 0
    """How many seconds of animation this frame lies past the last step."""
    reduced_motion: bool = False

    def icon(self, name: str, x: float, y: float, size: float, seat: Seat | None = None, opacity: float = 1) -> None:
        colour = None if seat is None else SEATS[seat]
        self.viewport.picture(self.sprites.picture(name, self.viewport.px(size), colour), x, y, opacity)

    def ground(self) -> None:
        viewport = self.viewport
        picture = self.sprites.ground(viewport.scale)
        if not picture.get_rect(center=viewport.point(MIDDLE_X, MIDDLE_Y)).contains(viewport.clip):
            viewport.fill(viewport.bounds, INK)
        viewport.picture(picture, MIDDLE_X, MIDDLE_Y)

    def about(self, x: float, y: float, zoom: float) -> "DrawContext":
        """Give a context whose origin is a point, and in which all is smaller by a factor."""
        viewport = self.viewport
        return replace(self, viewport=replace(viewport, scale=viewport.scale * zoom, origin=viewport.point(x, y)))

    def outline(self, area: FRect, colour: str, width: float) -> None:
        outer = area.inflate(width, width)
        for side in (
            FRect(outer.left, outer.top, outer.width, width),
            FRect(outer.left, outer.bottom - width, outer.width, width),
            FRect(outer.left, outer.top, width, outer.height),
            FRect(outer.right - width, outer.top, width, outer.height),
        ):
            self.viewport.fill(side, colour)

    def dot(self, x: float, y: float, colour: str, radius: int) -> None:
        self.viewport.shape(svg.inked(svg.circle(radius), colour, 5), (2 * radius + 8, 2 * radius + 8), x, y)
