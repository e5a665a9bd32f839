"""A recorded match of The Monolith inside the shared replay viewer."""

import itertools

from pygame import FRect

from game.core.i18n import _
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.session.session import Session
from game.shell.draw.colours import EDGE, MUTED
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.ui import widgets
from game.the_monolith.play.context import MatchContext, MonolithMatch
from game.the_monolith.play.layout import Layout
from game.the_monolith.play.match_world import MatchWorld
from game.the_monolith.play.render.announcements import draw_announcements
from game.the_monolith.play.render.draw_context import SEATS
from game.the_monolith.play.render.effects import draw_effects
from game.the_monolith.play.render.foot import draw_headline
from game.the_monolith.play.render.table import draw_table
from game.the_monolith.play.text.captions import caption
from game.the_monolith.rules.events import PhaseBegan
from game.the_monolith.rules.state import Phase
from game.the_monolith.screens.context import draw_context

_TIMELINE_TOP = 838
_MAP = FRect(270, 66, 1380, 726)
"""It leaves a line free for the caption."""
_PHASE_ICONS = {Phase.ORDER: "icons/day", Phase.ACTION: "buildings/monolith", Phase.REST: "icons/favor"}


class MonolithReplayDisplay:
    """Implements `ReplayDisplay`, with the match's own world and those of its systems that take no input."""

    def __init__(self, session: Session, seating: Seating, match: MonolithMatch) -> None:
        self._session = session
        self.match = match
        self._phases = {
            position: began[0].phase
            for position, entry in enumerate(match.history)
            if (began := [event for event in entry.events if isinstance(event, PhaseBegan)])
        }
        self.highlights = list(self._phases)
        states = (match.start, *(entry.after for entry in match.history))
        self._favor = [[faction.favor for faction in state.factions] for state in states]
        layout = Layout(match.opening.board, _MAP, _TIMELINE_TOP)
        context = MatchContext(session.app, match, MatchSetup(seating), session.bot_runner, layout, is_watched=True)
        self.world = MatchWorld(context)

    @property
    def has_caught_up(self) -> bool:
        return self.world.has_caught_up

    def highlights_label(self, *, by_stick: bool) -> str:
        return _("Up, down: phases") if by_stick else _("Phases")

    def reset(self) -> None:
        self.world.reset()

    def step(self, speed: float, *, playing: bool, halted: bool) -> None:
        self.world.playback.speed = speed
        self.world.playback.halted = halted
        self.world.step()

    def draw(self, viewport: Viewport, between: float) -> None:
        world, playback = self.world, self.world.playback
        draw = draw_context(self._session, viewport, between, 0 if playback.halted else playback.speed)
        names = world.context.names
        draw_table(draw, world)
        draw_effects(draw, world, world.context.layout)
        seat, words = caption(playback.caption, names)
        if seat is not None:
            words = f"{names[seat]} · {words}"
            area = around(
                MIDDLE_X, _TIMELINE_TOP - 20, min(1360, viewport.width_of(words, 38 * viewport.text_scale) + 110), 46
            )
            widgets.panel(viewport, area, SEATS[seat])
            draw_headline(draw, seat, words, area.centery)
        draw_announcements(draw, world, playback.view, names)
        widgets.shade_foot(viewport)

    def draw_graph(self, viewport: Viewport, panel: FRect, graph: FRect) -> list[tuple[FRect, int]]:
        """Draw each seat's favor as a line."""
        draw = draw_context(self._session, viewport)
        most = max(1, *map(max, self._favor))
        last = max(1, len(self._favor) - 1)
        viewport.text(_("Favor"), panel.left + 64, graph.centery, 28, MUTED, align=CENTRE, within=110)
        for value, y in ((most, graph.top + 4), (0, graph.bottom - 4)):
            viewport.text(str(value), graph.left - 12, y, 26, MUTED, align=RIGHT)
        icons = []
        for position, phase in self._phases.items():
            x = graph.left + graph.width * position / last
            viewport.fill(FRect(x - 1, graph.top, 2, graph.height), EDGE)
            draw.icon(_PHASE_ICONS[phase], x, graph.top - 22, 34)
            icons.append((around(x, graph.top - 22, 34, 34), position))
        for seat, favor in enumerate(zip(*self._favor, strict=True)):
            start = 0
            low = graph.bottom + 2 * seat - 4
            for value, run in itertools.groupby(favor):
                end = start + len(list(run))
                left, right = (graph.left + graph.width * min(n, last) / last for n in (start, end))
                y = graph.bottom - (graph.height - 8) * value / most + 2 * seat - 4
                viewport.fill(FRect(left - 2, min(y, low) - 2, 4, abs(low - y) + 4), SEATS[seat])
                viewport.fill(FRect(left, y - 2, right - left, 4), SEATS[seat])
                start, low = end, y
        return icons

    def close(self) -> None:
        self.world.close()
