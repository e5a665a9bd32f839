"""The driver, with ways to look into a match of Monolith Arena."""

from dataclasses import replace

from game.arena.backend import ARENA
from game.arena.play.entities.queries import seat_states
from game.arena.screens.context import arena_settings
from game.cli.frontends import frontend_of
from game.core.i18n import _
from tests.support.driver import GameDriver


class ArenaDriver(GameDriver):
    def __init__(self, pack, level=None, **options):
        super().__init__(frontend_of(ARENA.id), pack, level, **options)

    @property
    def world(self):
        """The world of the uppermost scene that has one."""
        owners = (getattr(scene, "display", scene) for scene in reversed(self.app.scenes))
        return next(owner.world for owner in owners if hasattr(owner, "world"))

    @property
    def context(self):
        return self.world.context

    def open_lobby(self, device, way="own"):
        """Go from the title to the lobby of a way. At first, one's own options are Basic, or for teams By the book."""
        self.arena_settings.way = way
        self.choose(device, _("Play"))
        self.tap(device, "a")

    def set_table(self, **changes):
        """Change the options of the match that is on."""
        self.context.setup.table = replace(self.context.table, **changes)

    @property
    def arena_settings(self):
        return arena_settings(self.session)

    def seat_state(self, seat=None):
        return seat_states(self.world)[self.match.actor if seat is None else seat]

    def settle(self):
        """Wait until all that has happened has been shown."""
        self.until(lambda: self.world.has_caught_up)

    def act(self, device, entry, seat=None):
        """Choose an entry of the action menu."""
        seat_state = seat_states(self.world)[self.context.match.actor if seat is None else seat]
        if not seat_state.draft.menu_open:
            self.tap(device, "y")
        self.tap(device, *["dpdown"] * seat_state.entries.index(entry), "a")
