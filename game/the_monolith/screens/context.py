"""How The Monolith's screens get its sprites and a match's world from the session."""

from game.session.match_setup import MatchSetup
from game.session.session import Session
from game.shell.app import STEP
from game.shell.draw.viewport import Viewport
from game.the_monolith.art.sprites import sprites_of
from game.the_monolith.play.context import MatchContext, MonolithMatch
from game.the_monolith.play.layout import Layout
from game.the_monolith.play.match_world import MatchWorld
from game.the_monolith.play.render.draw_context import DrawContext


def draw_context(session: Session, viewport: Viewport, between: float = 0, speed: float = 1) -> DrawContext:
    app = session.app
    is_still = app.accessibility.reduced_motion
    seconds = 0 if is_still else app.covered_at if viewport.is_covered else app.seconds
    return DrawContext(viewport, sprites_of(session.pack), seconds, between * STEP * speed, is_still)


def open_world(session: Session, setup: MatchSetup, match: MonolithMatch) -> MatchWorld:
    return MatchWorld(MatchContext(session.app, match, setup, session.bot_runner, Layout(match.opening.board)))
