"""The Monolith's shamans and options in the shared lobby."""

from pygame import FRect

from game.core.evening.evening import Partners
from game.core.i18n import _
from game.core.rules import Seat
from game.session.game_screens import Way
from game.session.session import Session
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, MUTED, PLAYERS
from game.shell.draw.layout import DESIGN_SIZE
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets
from game.shell.ui.menu import Row
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.files.settings import WAYS
from game.the_monolith.play.text.cards import card_text, epithet
from game.the_monolith.screens.dealer import allowed_shamans
from game.the_monolith.screens.lobby_options import MonolithOptions, monolith_settings, way_row
from game.the_monolith.screens.lobby_ways import draw_picture, draw_way, way_for

_SEATS = (3, 4)
_TEXT = 26
_LINE = 28


class MonolithLobby:
    """Implements `GameLobby`."""

    is_brief = False
    factions_are_unique = True
    partners = (Partners.FOURS, Partners.THREES)

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def difficulties(self) -> dict[str, str]:
        return {
            "easy": _("Overlooks things. Good for a first match."),
            "normal": _("Bids, boasts and pursues its objectives."),
            "hard": _("Looks further ahead."),
        }

    @property
    def faction_word(self) -> str:
        return _("Shaman")

    @property
    def factions_are_drafted(self) -> bool:
        return WAYS[self.way].draft

    @property
    def modes(self) -> dict[int, str]:
        return {seats: _("{count} players").format(count=seats) for seats in _SEATS}

    @property
    def remembered_factions(self) -> list[str]:
        return monolith_settings(self._session).shamans

    @property
    def way(self) -> str:
        return monolith_settings(self._session).way

    def ways(self) -> list[Way]:
        return [way_for(key) for key in WAYS]

    def choose_way(self, key: str) -> None:
        monolith_settings(self._session).way = key
        self._session.settings_store.save()

    def draw_way(self, viewport: Viewport, key: str, x: float, y: float) -> None:
        draw_way(viewport, self._session.pack, key, x, y)

    def refresh(self) -> None:
        """The players of a level may come with shamans that a new game cannot have."""
        players = self._session.seating.players
        for player, shaman in zip(players, allowed_shamans(player.faction for player in players), strict=True):
            player.faction = shaman

    def factions(self) -> list[str]:
        return list(built_in_cards().shamans)

    def faction_name(self, faction: str) -> str:
        return _(built_in_cards().shamans[faction].name)

    def side_name(self, seat: Seat) -> None:
        return None

    def option_rows(self) -> list[Row]:
        session = self._session
        more = Row(
            _("More options"),
            lambda: session.app.push(MonolithOptions(session)),
            about=_("Timer, forecast, hints and undo."),
        )
        return [way_row(session), more]

    def draw_faction(self, viewport: Viewport, faction: str | None, seat: Seat, card: FRect) -> None:
        if self.factions_are_drafted:
            name, byname, text = _("By draft"), "", _("All bid for the shamans as the game begins.")
        elif faction is None:
            name, byname, text = _("A random shaman"), "", _("A new one each match")
        else:
            shaman = built_in_cards().shamans[faction]
            name, byname, text = _(shaman.name), epithet(shaman), card_text(shaman)
        self.draw_emblem(viewport, faction, seat, card.centerx, card.top + 84, 72)
        room = card.width - 28
        viewport.text(name, card.centerx, card.top + 176, 34, IVORY, face=Face.TITLE, align=CENTRE, within=room)
        viewport.text(byname, card.centerx, card.top + 208, _TEXT, PLAYERS[seat], align=CENTRE, within=room)
        _draw_lines(viewport, text, FRect(card.left + 14, card.top + 224, room, 136), IVORY if byname else MUTED)

    def draw_emblem(self, viewport: Viewport, faction: str | None, seat: Seat, x: float, y: float, size: float) -> None:
        name = "icons/bid" if self.factions_are_drafted else f"shamans/{faction or 'fallback'}"
        draw_picture(viewport, self._session.pack, name, x, y, 2 * size, PLAYERS[seat])

    def draw_notes(self, viewport: Viewport, area: FRect) -> None:
        """Draw the game's length and House rule in the area, and opposite it which parts are not the rulebook's."""
        way = way_for(self.way, len(self._session.seating.players))
        room = area.width - 40
        widgets.panel(viewport, area, GOLD, HEADER_TINT)
        length = _("About {count} minutes").format(count=way.minutes)
        viewport.text(length, area.centerx, area.top + 62, 36, GOLD, face=Face.TITLE, align=CENTRE, within=room)
        rule = _("House rule: {name}").format(name=way.house_rules[0]) if way.house_rules else _("No House rules")
        viewport.text(rule, area.centerx, area.top + 134, 32, align=CENTRE, within=room)
        opposite = area.move_to(right=DESIGN_SIZE[0] - area.left)
        widgets.panel(viewport, opposite)
        ours = _("The map, the shamans' abilities and most cards are this adaptation's own.")
        _draw_lines(viewport, ours, opposite.inflate(-50, 0), MUTED)


def _draw_lines(viewport: Viewport, text: str, area: FRect, colour: str) -> None:
    lines = viewport.wrap(text, _TEXT, area.width)
    for row, line in enumerate(lines):
        viewport.text(
            line, area.centerx, area.centery + _LINE * (row - (len(lines) - 1) / 2), _TEXT, colour, align=CENTRE
        )
