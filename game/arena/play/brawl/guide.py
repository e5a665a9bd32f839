"""The guide of a first bout: slower rounds, one lesson before each, and advice that follows a player's tile."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arena.play.brawl.components import Advice
from game.arena.rules.aiming import aim_score, best_facing, victims
from game.arena.rules.auras import Board
from game.arena.rules.brawl import deal
from game.arena.rules.claims import Claim
from game.arena.rules.hexes import NEIGHBOURS, Cell
from game.arena.rules.state import FULL_HAND, State
from game.arena.rules.tiles import team_of
from game.core.i18n import N_, _

_NEARLY = 0.75


class GuidedRound(NamedTuple):
    """One of a guided bout's first rounds."""

    seconds: int
    lesson: str


GUIDED_ROUNDS = {
    1: GuidedRound(40, N_("Hit the Banner!")),
    2: GuidedRound(24, N_("Tiles stay, and strike again")),
    3: GuidedRound(18, N_("The higher number strikes first")),
    4: GuidedRound(16, N_("Finish first, for a shield")),
}
LATER_SECONDS = 16


def deal_plain_hands(start: State) -> None:
    """Give each seat two hands of tiles that simply strike or shoot."""
    for seat, stack in enumerate(start.stacks):
        plain = [n for n, kind in enumerate(stack) if any(kind.melee + kind.ranged)][: 2 * FULL_HAND]
        start.stacks[seat] = tuple(stack[n] for n in sorted(range(len(stack)), key=lambda n: n not in plain))
        deal(start, seat)


def good_cells(board: Board, claim: Claim, open_cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """List the cells from which a tile, once turned, hits the most, or hits a Banner from afar.

    A cell at which a Banner strikes back counts half.
    """
    team = team_of(claim.seat)
    banners = [cell for cell, tile in enumerate(board) if tile and tile.team != team and tile.kind.is_banner]
    struck = {cell for banner in banners for cell in NEIGHBOURS[banner]}
    scores = {}
    far_shots = set()
    for cell in open_cells:
        facing = best_facing(board, team, claim.kind, cell)
        if hit := victims(board, team, claim.kind, cell, facing):
            scores[cell] = aim_score(board, team, claim.kind, cell, facing) / (2 if cell in struck else 1)
        if cell not in struck and any(tile.kind.is_banner for tile in hit):
            far_shots.add(cell)
    return tuple(cell for cell, score in scores.items() if cell in far_shots or score >= _NEARLY * max(scores.values()))


def advice_for(board: Board, claim: Claim, open_cells: Sequence[Cell]) -> Advice:
    """Say what to do next with a tile that is held."""
    cells = good_cells(board, claim, open_cells)
    hit = victims(board, team_of(claim.seat), claim.kind, claim.cell, claim.facing) if claim.cell in open_cells else []
    if any(tile.kind.is_banner for tile in hit):
        return Advice(_("It hits the Banner. Place it!"), cells)
    if hit:
        return Advice(_("It hits a tile. Place it!"), cells)
    if claim.cell in cells:
        return Advice(_("Turn it towards an enemy"), cells)
    return Advice(_("Move it to a green cell") if cells else _("Place it anywhere"), cells)
