"""Where everything stands on the screen, in design units."""

from typing import TypeAlias

from pygame import FRect

from game.core.rules import Seat
from game.shell.draw.layout import DESIGN_SIZE
from game.shell.draw.viewport import around
from game.the_monolith.play.places import places_of
from game.the_monolith.play.targets import ButtonTarget, CardTarget, SeatTarget, SpaceTarget, Target, ZoneTarget
from game.the_monolith.rules.board import Board, SpaceId
from game.the_monolith.rules.moves import Zone
from game.the_monolith.rules.state import HAND_LIMIT, Phase, State

Point: TypeAlias = tuple[float, float]

SPACE_SIZE = (276, 198)
ROW_PITCH = 158
HEXAGON = ((0, -99), (138, -59), (138, 59), (0, 99), (-138, 59), (-138, -59))
TOP_BAR_Y = 33
FOOT_TOP = 900
_SIDE = 256
_MARGIN = 7
_PANEL_HEIGHT = 252
_MIDDLE_HEIGHT = 306
_MAP_TOP = 66
_FEWEST_ROW_PLACES = 4
_LARGEST_ZOOM = 1.25


class Layout:
    """The map, a panel in each seat's corner, the divination row at the left, and the tower at the right."""

    def __init__(self, board: Board, area: FRect | None = None, bottom: float = FOOT_TOP) -> None:
        """`bottom` is where the foot begins. `area` is the map's, if it has less room than usual."""
        self.board = board
        self.places = places_of(board)
        area = area or FRect(270, _MAP_TOP, 1380, bottom - _MAP_TOP - 4)
        columns, rows = zip(*self.places.values(), strict=True)
        width = SPACE_SIZE[0] * ((max(columns) - min(columns)) / 2 + 1)
        height = SPACE_SIZE[1] + ROW_PITCH * (max(rows) - min(rows))
        self.zoom: float = min(_LARGEST_ZOOM, area.width / width, area.height / height)
        self.spaces: dict[SpaceId, Point] = {
            space: (
                area.centerx + self.zoom * SPACE_SIZE[0] / 2 * (column - (min(columns) + max(columns)) / 2),
                area.centery + self.zoom * ROW_PITCH * (row - (min(rows) + max(rows)) / 2),
            )
            for space, (column, row) in self.places.items()
        }
        left = _MARGIN
        right = DESIGN_SIZE[0] - _MARGIN - _SIDE
        low = bottom - _MARGIN - _PANEL_HEIGHT
        corners = ((left, _MARGIN), (right, _MARGIN), (right, low), (left, low))
        self.panels = [FRect(x, y, _SIDE, _PANEL_HEIGHT) for x, y in corners]
        middle = min(_MIDDLE_HEIGHT + 50, low - _PANEL_HEIGHT - 4 * _MARGIN)
        self.row = around(left + _SIDE / 2, bottom / 2, _SIDE, middle)
        self.action_board = around(right + _SIDE / 2, bottom / 2, _SIDE, middle)

    def space_area(self, space: SpaceId) -> FRect:
        return around(*self.spaces[space], SPACE_SIZE[0] * self.zoom, ROW_PITCH * self.zoom)

    def offer_area(self, index: int, offers: int) -> FRect:
        pitch = (self.row.height - 8) / max(_FEWEST_ROW_PLACES, offers)
        return FRect(self.row.left + 6, self.row.top + 6 + pitch * index, _SIDE - 12, pitch - 4)

    def zone_area(self, zone: Zone) -> FRect:
        pitch = (self.action_board.height - 52) / len(Zone)
        top = self.action_board.top + 6 + pitch * list(Zone).index(zone)
        return FRect(self.action_board.left + 6, top, _SIDE - 12, pitch - 4)

    @property
    def relent_area(self) -> FRect:
        return FRect(self.action_board.left + 6, self.action_board.bottom - 46, _SIDE - 12, 40)

    def card_area(self, seat: Seat, index: int, cards: int) -> FRect:
        """Place one of the cards at the foot of a seat's panel."""
        panel = self.panels[seat]
        pitch = (_SIDE - 14) / max(HAND_LIMIT + 1, cards)
        return around(panel.left + 7 + pitch * (index + 0.5), panel.bottom - 40, pitch - 2, 58)

    def targets(self, view: State) -> dict[Target, FRect]:
        """Give all that a cursor can be on."""
        areas: dict[Target, FRect] = {SpaceTarget(space): self.space_area(space) for space in view.board.spaces}
        for index, offer in enumerate(view.row if shows_tower(view) else ()):
            areas[CardTarget(offer.card)] = self.offer_area(index, len(view.row))
        for seat, faction in enumerate(view.factions):
            areas[SeatTarget(seat)] = FRect(self.panels[seat].topleft, (_SIDE, _PANEL_HEIGHT - 74))
            for index, card in enumerate(faction.divinations):
                areas[CardTarget(card)] = self.card_area(seat, index, len(faction.divinations) + 1)
        if shows_tower(view):
            areas[ButtonTarget.COMMIT] = self.action_board
        else:
            areas |= {ZoneTarget(zone): self.zone_area(zone) for zone in Zone}
            areas[ButtonTarget.RELENT] = self.relent_area
        return areas


def shows_tower(view: State) -> bool:
    """Whether the Monolith stands on its base, and hides the action board. Only then does the row matter."""
    return view.phase is not Phase.ACTION
