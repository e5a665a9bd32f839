"""What a viewport shows in the middle: the live board with its forecast, or an inspection in its place."""

from game.arena.play.components.board import Ghost
from game.arena.play.components.match import LogLine
from game.arena.play.components.seat import Inspection, MenuCommand
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.render.board.battle import draw_fallen
from game.arena.play.render.board.cursors import cells_under
from game.arena.play.render.board.effects import draw_effects
from game.arena.play.render.board.forecast import draw_forecast
from game.arena.play.render.board.ghosts import ghosts_of
from game.arena.play.render.board.inspection import draw_inspection
from game.arena.play.render.board.tiles import draw_board
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.log_text import lines_for
from game.arena.rules.events import Acted, BattleBegan, PhaseBegan
from game.core.rules import Team
from game.shell.world import World


def inspection_among(seats: list[SeatState]) -> Inspection | None:
    """The one that takes the place of these seats' board."""
    inspections = (seat_state.draft.inspection for seat_state in seats if seat_state.hud.visible)
    return next(
        (
            inspection
            for inspection in inspections
            if inspection is not None and inspection.what is not MenuCommand.PEEK
        ),
        None,
    )


def draw_board_or_inspection(
    draw: DrawContext, world: World, seats: list[SeatState], team: Team | None
) -> Inspection | None:
    if inspection := inspection_among(seats):
        draw_inspection(draw, world, inspection)
    else:
        draw_live_board(draw, world, seats, team, ghosts_of(world, seats))
    return inspection


def draw_live_board(
    draw: DrawContext, world: World, seats: list[SeatState], team: Team | None, ghosts: list[Ghost]
) -> None:
    def under_attacks() -> None:
        draw_fallen(draw, world)
        draw_forecast(draw, world, team, cells_under(seats))

    draw_board(draw, world, seats, ghosts, under_attacks)
    draw_effects(draw, world, team)


def step_lines_in(inspection: Inspection | None, context: MatchContext) -> list[LogLine] | None:
    if inspection is None or not inspection.steps:
        return None
    step = inspection.steps[inspection.page]
    events = (event for event in step.events if not isinstance(event, Acted | PhaseBegan | BattleBegan))
    return [line for event in events for line in lines_for(event, step.view, context.seating)]
