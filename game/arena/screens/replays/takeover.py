"""Asks who plays each seat, and plays on from a position of a replay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.arena.files.levels import BOT_NAMES, Level
from game.arena.play.names import short_name
from game.arena.play.seating import level_name
from game.arena.rules.tiles import Seat
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.arena.screens.replays.reel import cut
from game.arena.screens.ways import Ways
from game.shell.i18n import _
from game.shell.menu import Row, cycled


class TakeOver(Dialogue):
    def __init__(self, evening: Evening, ways: Ways, level: Level, position: int, actor: Seat) -> None:
        """The seat that must act is a person's, and the others stay as they were."""
        super().__init__(evening)
        self._ways, self._level, self._position, self._actor = ways, level, position, actor
        self._bots = [None if seat == actor else bot for seat, bot in enumerate(level.bots)]

    def title(self) -> str:
        return _("Take over")

    def rows(self) -> Sequence[Row]:
        go = Row(_("Play from here"), self._play, about=_("This begins a new game. The replay stays as it is."))
        return [go, *map(self._row, range(len(self._bots))), Row(_("Back"), self.leave)]

    def _row(self, seat: Seat) -> Row:
        bot, faction = self._bots[seat], self._level.start.options.factions[seat]
        return Row(
            f"{seat + 1} · {short_name(faction)}",
            value=_("{level} bot").format(level=level_name(bot)) if bot else _("Person"),
            change=partial(self._change, seat),
            about=_("This seat acts first.") if seat == self._actor else "",
        )

    def _change(self, seat: Seat, step: int) -> None:
        self._bots[seat] = cycled((None, *BOT_NAMES), self._bots[seat], step)

    def _play(self) -> None:
        self._ways.level(replace(cut(self._level, self._position), bots=tuple(self._bots)))
