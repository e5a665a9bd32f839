"""Arena's factions and options in the shared lobby."""

from pygame import FRect

from game.arena.files.factions import faction_errors, known_factions
from game.arena.files.settings import BRAWL
from game.arena.play.text.log_text import TEAM_NAMES
from game.arena.play.text.names import faction_name, short_name
from game.arena.rules.state import seat_count
from game.arena.rules.tiles import Category, team_of
from game.arena.screens.context import arena_settings, draw_context
from game.arena.screens.dealer import Dealer
from game.arena.screens.lobby.faction_errors import FactionErrors
from game.arena.screens.lobby.options import (
    MODE_NAMES,
    MoreOptions,
    brawl_rows,
    chosen_options,
    even_health_row,
    rule_row,
    way_row,
)
from game.arena.screens.lobby.ways import draw_way, ways
from game.core.evening.evening import Partners
from game.core.i18n import N_, _, ngettext
from game.core.rules import Seat
from game.core.toml.errors import FileError
from game.core.words import escaped
from game.session.game_screens import Way
from game.session.session import Session
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, MUTED, PLAYERS
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets
from game.shell.ui.menu import Row

_STYLES = {
    "empire": N_("Armored Cavalry that Charges"),
    "abyss": N_("Poison, nets and Teleports"),
    "guardians": N_("Tough, and hard to shift"),
    "harbingers": N_("Swift shots and Assassins"),
}


class ArenaLobby:
    """Implements `GameLobby`."""

    factions_are_unique = False
    factions_are_drafted = False
    partners = (Partners.ROTATING, Partners.PAIRS, Partners.SINGLES)

    def __init__(self, session: Session, dealer: Dealer) -> None:
        self._session = session
        self._dealer = dealer
        self._errors: list[FileError] = []

    @property
    def difficulties(self) -> dict[str, str]:
        return {
            "easy": _("Overlooks things. Good for a first match."),
            "normal": _("Plans its whole turn."),
            "hard": _("Plans with care, and seldom slips."),
            "master": _("Punishes every mistake."),
        }

    @property
    def faction_word(self) -> str:
        return _("Faction")

    @property
    def modes(self) -> dict[int, str]:
        return {seat_count(mode): _(name) for mode, name in MODE_NAMES.items()}

    @property
    def remembered_factions(self) -> list[str]:
        return arena_settings(self._session).factions

    @property
    def way(self) -> str:
        return arena_settings(self._session).way

    @property
    def is_brief(self) -> bool:
        return self.way == BRAWL

    def ways(self) -> list[Way]:
        return ways(arena_settings(self._session))

    def choose_way(self, key: str) -> None:
        arena_settings(self._session).way = key
        self._session.settings_store.save()

    def draw_way(self, viewport: Viewport, key: str, x: float, y: float) -> None:
        draw_way(draw_context(self._session, viewport), key, x, y)

    def refresh(self) -> None:
        self._dealer.refresh()
        self._errors = faction_errors()

    def factions(self) -> list[str]:
        self._dealer.refresh()
        return list(known_factions())

    def faction_name(self, faction: str) -> str:
        return short_name(self._dealer.factions[faction])

    def side_name(self, seat: Seat) -> str:
        if self._session.seating.has_allies:
            return _(TEAM_NAMES[team_of(seat)])
        return _("Right") if seat else _("Left")

    def option_rows(self) -> list[Row]:
        session = self._session
        more = Row(
            _("More options"),
            lambda: session.app.push(MoreOptions(session)),
            about=_("Timer, health and split screen."),
        )
        of_the_book = [
            rule_row(session, "monoliths"),
            rule_row(session, "reinforcements"),
            even_health_row(session),
            more,
        ]
        rows = [way_row(session), *(brawl_rows(session) if self.way == BRAWL else of_the_book)]
        if count := len(self._errors):
            label = ngettext("{count} faction file has errors", "{count} faction files have errors", count)
            files = ", ".join(escaped(error.path.name) for error in self._errors[:4])
            rows.append(Row(label.format(count=count), lambda: session.app.push(FactionErrors(session)), about=files))
        return rows

    def draw_faction(self, viewport: Viewport, faction: str | None, seat: Seat, card: FRect) -> None:
        draw = draw_context(self._session, viewport)
        y = card.top + 118
        if faction is None:
            self.draw_emblem(viewport, faction, seat, card.centerx, y, 84)
            _draw_caption(viewport, card, _("A random faction"), _("A new one each match"), MUTED)
            return
        chosen = self._dealer.factions[faction]
        champions = [kind for kind in chosen.kinds.values() if kind.category is Category.CHAMPION]
        for side, kind in zip((-1, 1), champions, strict=False):
            draw.kind(kind, seat, card.centerx + 136 * side, y + 38, 50)
        self.draw_emblem(viewport, faction, seat, card.centerx, y, 84)
        style = _(_STYLES.get(faction, N_("A faction of your own")))
        _draw_caption(viewport, card, faction_name(chosen), style, PLAYERS[seat])

    def draw_emblem(self, viewport: Viewport, faction: str | None, seat: Seat, x: float, y: float, size: float) -> None:
        draw = draw_context(self._session, viewport)
        if faction is None:
            draw.back("", seat, x, y, size)
        else:
            draw.kind(self._dealer.factions[faction].banner, seat, x, y, size)

    def draw_notes(self, viewport: Viewport, area: FRect) -> None:
        if self.way == BRAWL or not chosen_options(self._session).rules.draw_ahead:
            return
        widgets.panel(viewport, area, GOLD, HEADER_TINT)
        viewport.text(_("House rule"), area.centerx, area.top + 34, 28, MUTED, align=CENTRE, within=400)
        viewport.text(_("Draw Ahead"), area.centerx, area.top + 76, 36, GOLD, face=Face.TITLE, align=CENTRE, within=400)
        lines = viewport.wrap(_("All see each player's next tiles."), 28, 400)
        draw_lines(viewport, lines, area.centerx, area.top + 124, 28, pitch=34)


def _draw_caption(viewport: Viewport, card: FRect, name: str, style: str, colour: str) -> None:
    viewport.text(name, card.centerx, card.top + 238, 32, IVORY, face=Face.TITLE, align=CENTRE, within=card.width - 24)
    viewport.text(style, card.centerx, card.top + 275, 27, colour, align=CENTRE)
