"""Makes a bout's pictures ahead of need. What is drawn here is never painted."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial

from game.arena.art.looks import TileLook
from game.arena.files.brawl_balance import deck_of
from game.arena.play.brawl.render.frame import draw_battle
from game.arena.play.context import MatchContext
from game.arena.play.render.board.pieces import tile_radius
from game.arena.play.render.draw_context import DrawContext
from game.shell.draw.colours import PLAYERS
from game.shell.draw.viewport import Viewport
from game.shell.draw.warm_up import warm_up_drawing
from game.shell.world import World


def warm_up_bout(draw: DrawContext, world: World, context: MatchContext) -> Generator[object, None, None]:
    """Make each seat's ghost and back, the Battle's panels, and the faces and attacks of each deck."""
    radius = draw.viewport.px(tile_radius(0))
    factions = context.match.opening.options.factions
    for seat, faction in enumerate(factions):
        for ghost in (PLAYERS[seat], None):
            yield draw.sprites.face(TileLook(faction.banner, 0, True, seat, ghost=ghost), radius)
            yield draw.sprites.back(faction.id, seat, radius, True, ghost)
    for seat, faction in enumerate(factions):
        for kind in dict.fromkeys(
            (*context.match.opening.hands[seat], *deck_of(faction, context.match.opening.options.mode))
        ):
            for facing in range(kind.distinct_facings):
                look = TileLook(kind, facing, True, seat)
                yield draw.sprites.face(look, radius), draw.sprites.attacks(look, radius)
    yield from warm_up_drawing(draw.viewport, partial(_draw_battle, draw, world, context))


def _draw_battle(draw: DrawContext, world: World, context: MatchContext, viewport: Viewport) -> None:
    draw_battle(replace(draw, viewport=viewport), world, context)
