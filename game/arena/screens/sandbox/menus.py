"""The sandbox's menus: its own, a tile's, the table's, and who plays on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from pygame import FRect

from game.arena.files.factions import known_factions
from game.arena.files.levels import ArenaLevel
from game.arena.play.text.log_text import TEAM_NAMES
from game.arena.play.text.names import short_name, tile_name
from game.arena.rules.hexes import Cell
from game.arena.rules.state import State
from game.arena.rules.tiles import Tile
from game.arena.screens.lobby.options import MODE_NAMES
from game.arena.screens.sandbox import edits, setups
from game.arena.screens.sandbox.battle import SandboxBattle
from game.arena.screens.sandbox.editor import Editor, Unfolding
from game.arena.screens.sandbox.edits import InMonolith
from game.arena.screens.sandbox.sandbox_file import SandboxFile
from game.arena.screens.sandbox.save_as_level import SaveAsLevel
from game.core.buttons import Button
from game.core.i18n import _, pgettext
from game.core.rules import Seat, Team
from game.screens.replay.takeover import bot_or_person_row
from game.session.session import Session, SessionDialog
from game.shell.draw.colours import GOLD, MUTED
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets
from game.shell.ui.menu import Row, cycled, on_off

_SIDE = FRect(24, 22, 460, 0)
_PITCH = 66


class SandboxHost(Protocol):
    """What the menus need of the sandbox scene beneath them."""

    session: Session
    editor: Editor
    file: SandboxFile

    def attempt(self, action: Callable[[], object]) -> None: ...

    def step_through(self) -> None: ...

    def update(self) -> None: ...


class _OverSandbox(SessionDialog):
    updates_covered = True

    def __init__(self, sandbox: SandboxHost) -> None:
        self.sandbox = sandbox
        self.editor = sandbox.editor
        super().__init__(sandbox.session)

    @property
    def state(self) -> State:
        return self.editor.state

    def update(self) -> None:
        self.sandbox.update()

    def edit(self, edit: Callable[..., State], *arguments: Any, **keywords: Any) -> None:
        self.sandbox.attempt(lambda: self.editor.commit(edit(self.state, *arguments, **keywords)))

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def choose() -> None:
            self.leave()
            self.sandbox.attempt(action)

        return choose

    def health_row(self, label: str, team: Team) -> Row:
        health = self.state.health[team]
        return Row(label, value=str(health), change=lambda step: self.edit(setups.with_health, team, health + step))


class SideMenu(_OverSandbox):
    """A menu in the palette's place, so that the board and the forecast show what each row does."""

    def draw(self, viewport: Viewport, between: float) -> None:
        rows = self.rows()
        width = _SIDE.width - 32
        about = viewport.wrap(self.menu.row.about, 28, width)
        area = FRect(*_SIDE.topleft, _SIDE.width, 92 + _PITCH * len(rows) + 34 * len(about))
        widgets.panel(viewport, area)
        viewport.text(self.title(), area.centerx, area.top + 42, 34, GOLD, align=CENTRE, within=width)
        self.menu.draw(viewport, area.centerx, area.top + 82, width, _PITCH)
        draw_lines(viewport, about, area.centerx, area.bottom + 2 - 34 * len(about), 28, MUTED, pitch=34)
        widgets.draw_button_prompts(
            viewport, self.app.device, [*self.menu.row.button_prompts, widgets.button_prompt(_("Back"), Button.BACK)]
        )


class SandboxMenu(SideMenu):
    """The sandbox's main menu."""

    def title(self) -> str:
        return _("Sandbox")

    def rows(self) -> Sequence[Row]:
        sandbox = self.sandbox
        editor = self.editor
        push = self.app.push
        return [
            Row(_("Resume"), self.leave),
            Row(_("Set up the table"), self.closing(lambda: push(TableSetUp(sandbox)))),
            Row(_("Step through the forecast"), self.closing(sandbox.step_through)),
            Row(
                _("Fight the Battle"),
                self.closing(lambda: push(SandboxBattle(self.session, self.state, editor.commit))),
                about=_("You make its decisions, and its result stays on the board."),
            ),
            Row(_("Play on"), self.closing(lambda: push(PlayOn(sandbox)))),
            Row(_("Save as a level"), self.closing(lambda: push(SaveAsLevel(self.app, sandbox.file, self.state)))),
            Row(pgettext("edit", "Undo"), partial(sandbox.attempt, editor.undo)),
            Row(_("Redo"), partial(sandbox.attempt, editor.redo)),
            Row(_("Clear the board"), self.closing(lambda: editor.commit(setups.empty_table(self.state.options)))),
            Row(_("Leave"), self._leave_the_sandbox, about=_("The position will be here when you come back.")),
        ]

    def _leave_the_sandbox(self) -> None:
        if len(self.app.scenes) <= 2:
            self.session.navigator.title()
        else:
            self.app.pop()
            self.app.pop()


class TileMenu(SideMenu):
    """Changes one tile's markers."""

    def __init__(self, sandbox: SandboxHost, place: Cell | InMonolith) -> None:
        self._place = place
        super().__init__(sandbox)

    @property
    def _tile(self) -> Tile:
        tile = edits.tile_in(self.state, self._place)
        assert tile is not None, "the menu closes before its tile goes"
        return tile

    def title(self) -> str:
        return tile_name(self._tile.kind)

    def rows(self) -> Sequence[Row]:
        tile = self._tile
        hidden = isinstance(self._place, InMonolith)
        markers = [
            self._count(_("Poison"), "poison"),
            self._switch(_("Net marker"), "net"),
            self._switch(_("Entrenched"), "entrenched"),
        ]
        if tile.kind.is_banner:
            rows = [self.health_row(_("Health"), tile.team), *markers, *self._monolith_rows(tile.seat)]
        else:
            remove = Row(_("Remove"), self.closing(partial(self.edit, edits.remove, self._place)))
            rows = [self._count(_("Wounds"), "wounds"), *markers]
            if hidden:
                rows.append(self._switch(_("Secret"), "secret"))
            rows.append(remove)
        return [*rows, Row(_("Done"), self.leave)]

    def _count(self, label: str, name: str) -> Row:
        count = getattr(self._tile, name)
        return Row(label, value=str(count), change=lambda step: self._alter(name, count + step))

    def _switch(self, label: str, name: str) -> Row:
        value = getattr(self._tile, name)
        return Row(label, value=on_off(value), change=lambda _step: self._alter(name, not value))

    def _alter(self, name: str, value: int) -> None:
        self.edit(edits.alter, self._place, **{name: value})

    def _monolith_rows(self, seat: Seat) -> list[Row]:
        if not self.state.monoliths:
            return []
        if self.state.monoliths[seat].segments:
            return [Row(_("Fold the Monolith"), self.closing(partial(self.edit, edits.fold, seat)))]
        return [Row(_("Unfold the Monolith"), self.closing(partial(self._unfold, seat)))]

    def _unfold(self, seat: Seat) -> None:
        self.editor.unfolding = Unfolding(seat)
        self.editor.seat = seat


class TableSetUp(_OverSandbox):
    """Changes the mode, the factions and the options."""

    def __init__(self, sandbox: SandboxHost) -> None:
        # A level may have brought factions of its own.
        self._factions = known_factions() | {one.id: one for one in sandbox.editor.state.options.factions}
        super().__init__(sandbox)

    def title(self) -> str:
        return _("Set up the table")

    def rows(self) -> Sequence[Row]:
        options = self.state.options
        turn = self.state.turn.seat
        return [
            Row(
                _("Mode"),
                value=_(MODE_NAMES[options.mode]),
                change=lambda step: self.edit(setups.with_mode, cycled(list(MODE_NAMES), options.mode, step)),
            ),
            *map(self._faction_row, options.seats),
            *(self.health_row(_("Health: {team}").format(team=_(TEAM_NAMES[team])), team) for team in (0, 1)),
            Row(
                _("To move"),
                value=_seat_name(turn),
                change=lambda step: self.edit(setups.with_turn, cycled(options.seats, turn, step)),
            ),
            self._switch(_("Monoliths"), "monoliths"),
            self._switch(_("Reinforcements"), "reinforcements"),
            Row(_("Done"), self.leave),
        ]

    def _faction_row(self, seat: Seat) -> Row:
        faction = self.state.options.factions[seat]

        def change(step: int) -> None:
            self.edit(setups.with_faction, seat, self._factions[cycled(list(self._factions), faction.id, step)])

        about = _("Another faction clears this seat's tiles. Undo brings them back.")
        return Row(_seat_name(seat), value=short_name(faction), change=change, about=about)

    def _switch(self, label: str, name: str) -> Row:
        value = getattr(self.state.options, name)
        changes: dict[str, Any] = {name: not value}
        other = replace(self.state.options, **changes)
        return Row(label, value=on_off(value), change=lambda _step: self.edit(setups.with_options, other))


class PlayOn(_OverSandbox):
    """Asks who plays each seat, and begins a match from the position."""

    def __init__(self, sandbox: SandboxHost) -> None:
        state = sandbox.editor.state
        bot = sandbox.session.settings.bot
        self._bots = [None if seat == state.turn.seat else bot for seat in state.options.seats]
        super().__init__(sandbox)

    def title(self) -> str:
        return _("Play on")

    def rows(self) -> Sequence[Row]:
        start = Row(_("Start"), self._start, about=_("The position will be here when you come back."))
        factions = enumerate(self.state.options.factions)
        return [
            start,
            *(bot_or_person_row(self.session, self._bots, seat, short_name(faction)) for seat, faction in factions),
        ]

    def _start(self) -> None:
        level = ArenaLevel(self.sandbox.file.path, _("Sandbox"), self.state, actions=(), bots=tuple(self._bots))
        self.session.navigator.play_level(level)


def _seat_name(seat: Seat) -> str:
    return _("Seat {number}").format(number=seat + 1)
