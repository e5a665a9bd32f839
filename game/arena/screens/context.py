"""How Arena's screens get its sprites, settings and seating from the session."""

from collections.abc import Iterable
from functools import lru_cache

from game.arena.art.sprites import Sprites
from game.arena.files.settings import ArenaSettings
from game.arena.play.context import MatchContext
from game.arena.play.match import ArenaMatch
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.state import Mode, mode_for
from game.arena.rules.tiles import team_of
from game.core.files.table_options import TableOptions
from game.session.match_setup import MatchSetup
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.draw.viewport import Viewport

sprites_of = lru_cache(maxsize=1)(Sprites)


def draw_context(session: Session, viewport: Viewport, between: float = 1) -> DrawContext:
    app = session.app
    seconds = app.covered_at if viewport.is_covered else app.seconds
    return DrawContext(
        viewport, sprites_of(session.pack), seconds, between, reduced_motion=app.accessibility.reduced_motion
    )


def arena_settings(session: Session) -> ArenaSettings:
    return session.settings.section(ArenaSettings)


def mode_of(seating: Seating) -> Mode:
    return mode_for(len(seating.players))


def match_context(session: Session, match: ArenaMatch, players: Iterable[Player]) -> MatchContext:
    """Make a context without hints, for a match that nobody has set up: a lesson, the sandbox or the attract loop."""
    setup = MatchSetup(Seating(list(players), team_of), TableOptions(hints=False))
    return MatchContext(session.app, match, setup, session.bot_runner)
