"""Which screen follows which. The screens know only this, not one another."""

import itertools
from collections.abc import Callable

from game.arena.files.levels import Level
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.seating import Player, Seating
from game.arena.screens.evening import Evening
from game.arena.screens.lobby import Lobby
from game.arena.screens.match import MatchScene
from game.arena.screens.title import Title
from game.arena.screens.ways import Ways
from game.shell.device import Device


class Flow:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.ways = Ways(self.title, self.lobby, self.play, self.level)

    def title(self) -> None:
        self._evening.app.show(Title(self._evening, self.ways))

    def lobby(self, opener: Device | None) -> None:
        self._evening.app.show(Lobby(self._evening, self.ways, opener))

    def level(self, level: Level) -> None:
        """Its people get their devices as they press them. A rematch of a finished game is from its start."""
        evening, replay = self._evening, level.replay()
        seats = zip(level.start.options.factions, level.bots, strict=True)
        evening.seating = Seating([Player("", faction, bot) for faction, bot in seats])
        openings = itertools.chain([replay.moves], itertools.repeat([] if replay.state.actor is None else replay.moves))

        def deal() -> Context:
            match, hints = Match(level.start, 0, next(openings)), evening.options.hints
            return Context(evening.app, match, evening.seating, evening.thinker, evening.split, hints=hints)

        self.play(deal)

    def play(self, deal: Callable[[], Context]) -> None:
        self._evening.app.show(MatchScene(self._evening, self.ways, deal))
