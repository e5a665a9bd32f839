"""Playing an example through the real rules, and noting what there is to draw."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from game.arena.files.factions import built_in_factions
from game.arena.files.positions import read_board
from game.arena.rules import events as ev
from game.arena.rules.actions import advance_until_choice, apply
from game.arena.rules.auras import auras_of
from game.arena.rules.battle import begin_battle
from game.arena.rules.hexes import DIRECTION_NAMES, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.notation import CELLS_BY_NAME, FACINGS_BY_NAME, read_move
from game.arena.rules.reasons import RefusedError
from game.arena.rules.state import (
    BattleCause,
    GamePhase,
    Options,
    State,
    Strike,
    Weapon,
    mode_for,
)
from game.arena.rules.tiles import OrderEffect, Tile, TileKind
from game.arena.rules.turns import FIRST_USUAL_TURN, fresh_turn, new_game
from game.arena.screens.codex.topics import BATTLE, Example
from game.core.rules import NotationError
from game.core.toml.errors import FileError
from game.core.toml.table import open_values

_AIMED = (OrderEffect.NET, OrderEffect.ENTRENCHMENT, OrderEffect.PRECISE_SHOT, OrderEffect.FIRE_CONCOCTION)


@dataclass
class DiagramArrow:
    """The attacks of one tile on another."""

    phases: list[int | None] = field(default_factory=list)
    """None is the start of a Battle. Outside a Battle there are none."""
    blocked: bool = True


@dataclass
class Diagram:
    """All that is drawn for one example."""

    before: State
    moved: State
    """As the last tile to be placed, moved or turned left it."""
    after: State
    arrows: defaultdict[tuple[Cell, Cell], DiagramArrow] = field(default_factory=lambda: defaultdict(DiagramArrow))
    """By source and target."""
    arrivals: dict[Cell, tuple[Cell | None, Tile]] = field(default_factory=dict)
    """The tiles that were placed, moved or turned, each with the cell that it came from."""
    wounds: Counter[Cell] = field(default_factory=Counter)
    icons: defaultdict[Cell, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The icons of what else befell a cell."""
    fallen: set[Cell] = field(default_factory=set)
    aimed: set[Cell] = field(default_factory=set)
    discarded: list[TileKind] = field(default_factory=list)

    @property
    def cells(self) -> set[Cell]:
        """All that the picture must show."""
        taken = {cell for state in (self.before, self.after) for cell, tile in enumerate(state.board) if tile}
        segments = {cell for state in (self.before, self.after) for one in state.monoliths for cell in one.segments}
        return taken | segments | self.aimed | set(self.arrivals)

    @property
    def changes(self) -> bool:
        before = self.before
        after = self.after
        return (before.board, before.monoliths, before.hands[0]) != (after.board, after.monoliths, after.hands[0])


@cache
def diagram_of(example: Example) -> Diagram | None:
    """Play an example, and note what to draw of it.

    None if the faction files have changed so that the example no longer shows what its caption says.
    """
    try:
        diagram = play_through(example)
    except (KeyError, FileError, NotationError, RefusedError):
        return None
    claimed = {CELLS_BY_NAME[text.split()[0]] for text in example.tiles.split(",") if "falls" in text.split()}
    return diagram if diagram.fallen == claimed and diagram.after.decision is None else None


def play_through(example: Example) -> Diagram:
    state = _position(example)
    diagram = Diagram(state.copy(), state.copy(), state)
    events: list[ev.Event] = []
    for text in filter(None, example.moves.split(", ")):
        if text == BATTLE:
            state.log = events
            begin_battle(state, BattleCause.ORDER)
            advance_until_choice(state)
            state.log = None
        else:
            events += apply(state, read_move(text, state.options.factions[state.actor or 0]))
    _note(diagram, events)
    return diagram


def _level_values(example: Example, seats: int) -> dict[str, Any]:
    """Spell an example's tiles and Monolith out as a level file has them."""
    tiles = [_tile_values(*text.split()) for text in example.tiles.split(",")]
    parts = example.monolith.split()
    if not parts:
        return {"tiles": tiles}
    own = {"segments": parts} if parts[0] in CELLS_BY_NAME else {"hidden": [_hidden_values(part) for part in parts]}
    others = [{"seat": seat + 1, "hidden": [{}, {}]} for seat in range(1, seats)]
    return {"tiles": tiles, "monoliths": [{"seat": 1, **own}, *others]}


def _tile_values(cell: str, seat: str, kind: str, *marks: str) -> dict[str, Any]:
    return {
        "at": cell,
        "seat": int(seat),
        "kind": kind,
        "facing": next((mark for mark in marks if mark in FACINGS_BY_NAME), DIRECTION_NAMES[0]),
        "wounds": marks.count("wounded"),
        "poison": marks.count("poisoned"),
        "net": "net" in marks,
        "entrenched": "entrenched" in marks,
    }


def _hidden_values(kind: str) -> dict[str, Any]:
    return {"seat": 1, "kind": kind, "revealed": True}


def _position(example: Example) -> State:
    factions = tuple(built_in_factions()[name] for name in example.factions.split())
    mode = mode_for(len(factions))
    state = new_game(Options(mode, factions, monoliths=bool(example.monolith)), 0)
    own = factions[0]
    with open_values(_level_values(example, seats=len(factions)), Path("codex")) as table:
        read_board(table, state)
    played = [text.split()[1] for text in example.moves.split(", ") if text.startswith(("play ", "place "))]
    hand = state.hands[0] = tuple(own.kinds[name] for name in example.hand.split() or played)
    state.game_phase = GamePhase.TURNS
    state.waiting = None
    state.auras = auras_of(state.board)
    turn = fresh_turn(state, 0, FIRST_USUAL_TURN)
    state.turn = turn._replace(drawn=len(hand), may_redraw=all(kind.is_order for kind in hand))
    return state


def _note(diagram: Diagram, events: list[ev.Event]) -> None:
    phases: list[int | None] = []
    for event in events:
        match event:
            case ev.Acted(move=move):
                _note_move(diagram, move)
            case ev.ViewChanged(view):
                _note_arrivals(diagram, view)
            case ev.PhaseBegan(phase):
                phases = [phase]
            case ev.Struck(strikes):
                _note_strikes(diagram, strikes, phases)
            case ev.Regenerated(target=cell):
                diagram.icons[cell].append("regeneration")
            case ev.Poisoned(cell):
                diagram.icons[cell].append("poison")
            case ev.Wounded(hurts):
                diagram.wounds += Counter({hurt.cell: hurt.wounds for hurt in hurts})
            case ev.Removed(losses):
                diagram.fallen |= {loss.cell for loss in losses}


def _note_move(diagram: Diagram, move: Move) -> None:
    if move.effect in _AIMED:
        diagram.aimed |= set(move.cells)
    if move.effect in (OrderEffect.NET, OrderEffect.ENTRENCHMENT):
        diagram.icons[move.cells[0]].append("net" if move.effect is OrderEffect.NET else "entrenched")
    if move.verb in (Verb.DISCARD, Verb.REDRAW):
        diagram.discarded += move.kinds or diagram.before.hands[0]


def _note_arrivals(diagram: Diagram, view: State) -> None:
    homes = {tile.id: (cell, tile.facing) for cell, tile in enumerate(diagram.before.board) if tile}
    homes |= {tile.id: (cell, tile.facing) for cell, (_, tile) in diagram.arrivals.items()}
    for cell, tile in enumerate(view.board):
        if tile is not None and (home := homes.get(tile.id)) != (cell, tile.facing):
            diagram.arrivals[cell] = (home[0] if home else None, tile)
            diagram.moved = view.copy()
            diagram.moved.auras = auras_of(view.board)


def _note_strikes(diagram: Diagram, strikes: tuple[Strike, ...], phases: list[int | None]) -> None:
    for strike in strikes:
        if strike.source >= 0:
            arrow = diagram.arrows[strike.source, strike.target]
            arrow.phases += phases
            arrow.blocked &= not strike.wounds and strike.weapon is not Weapon.BOLT
