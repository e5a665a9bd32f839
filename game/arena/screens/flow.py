"""Which screen follows which. The screens know only this, not one another."""

from collections.abc import Callable

from game.arena.files.levels import Level
from game.arena.files.settings import MatchOptions
from game.arena.files.sittings import Sitting
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.rules.state import Stage
from game.arena.screens.evening import Evening
from game.arena.screens.keeping import clock_for, hand_out_devices, seating_for
from game.arena.screens.lobby import Lobby
from game.arena.screens.match import MatchScene
from game.arena.screens.store.archive import Save
from game.arena.screens.title import Title
from game.arena.screens.ways import Ways
from game.shell.device import Device
from game.shell.i18n import _


class Flow:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.ways = Ways(self.title, self.lobby, self.play, self.level)

    def title(self) -> None:
        self._evening.app.show(Title(self._evening, self.ways))

    def lobby(self, opener: Device | None) -> None:
        self._evening.app.show(Lobby(self._evening, self.ways, opener))

    def level(self, level: Level) -> None:
        """Play a level. Its people get their devices as they press them. A save is read again, and resumed."""
        archive = self._evening.archive
        if level.path.parent != archive.saves:
            self._open(level, None)
        elif save := archive.open(level.path):
            self._open(save.level, save)
        else:
            self.title()
            self._evening.app.notify(_("That match has gone on in another window."))

    def _open(self, level: Level, save: Save | None) -> None:
        evening, replay, sitting = self._evening, level.replay(), level.sitting
        evening.seating = seating_for(level)
        options = _options_of(level, evening.options)
        is_over = replay.state.actor is None
        # In format 1, and in a level without a `match` table, the only seed is the one that shuffled the stacks.
        has_own_seed = sitting is not None and not level.start.format_1_moves
        seed = sitting.seed if sitting and has_own_seed else evening.lots.getrandbits(32)

        def again() -> Context:
            if sitting and level.start.stage is not Stage.TURNS:
                return evening.new_match(options)
            return evening.context_for(Match(level.start, seed, [] if is_over or sitting else replay.moves), options)

        if sitting:
            evening.split = sitting.split
            hand_out_devices(evening.app, evening.seating, sitting)
        context = evening.context_for(Match(level.start, seed, replay.moves), options)
        clock = clock_for(sitting, replay.state, len(replay.moves)) if sitting else None
        evening.app.show(scene := MatchScene(evening, self.ways, context, again, clock, save))
        if save and context.timer:
            scene.pause()

    def play(self, deal: Callable[[], Context]) -> None:
        self._evening.app.show(MatchScene(self._evening, self.ways, deal(), deal))


def _options_of(level: Level, usual: MatchOptions) -> MatchOptions:
    rules, health = level.start.options, level.start.health
    agreed = level.sitting or Sitting(hints=usual.hints, undo=usual.undo)
    return MatchOptions(
        rules.monoliths,
        rules.reinforcements,
        rules.draw_ahead,
        health[0],
        health[1],
        agreed.timer,
        agreed.sun_forecast,
        agreed.moon_forecast,
        agreed.hints,
        agreed.undo,
    )
