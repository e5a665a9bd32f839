"""The screens that stop a match: the pause menu, the seats, and a pad that has dropped out."""

from collections.abc import Callable, Sequence

from game.arena.play.context import Context
from game.arena.play.names import short_name
from game.arena.rules.tiles import Kind, Seat
from game.arena.screens.codex.scene import Codex
from game.arena.screens.controls import Controls
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.arena.screens.how_to_play import HowToPlay
from game.arena.screens.live import greet
from game.arena.screens.options import screen_row
from game.arena.screens.ways import Ways
from game.shell.bindings import Button, Family
from game.shell.i18n import _
from game.shell.intents import Intent, Press
from game.shell.menu import Row


class Pause(Dialogue):
    def __init__(
        self, evening: Evening, ways: Ways, context: Context, start_again: Callable[[], None], tile: Kind | None
    ) -> None:
        """`tile` is the one under the cursor of whoever paused."""
        super().__init__(evening)
        self._tile = tile
        self._ways, self._context, self._start_again = ways, context, start_again
        # A pad without a seat has opened the menu to take one.
        self.menu.index = int(self.app.device.is_pad and bool(self._bots_to_relieve()))

    def title(self) -> str:
        return _("Paused")

    def rows(self) -> Sequence[Row]:
        evening, app = self.evening, self.app
        return [
            Row(_("Resume"), self.leave),
            *(self._take_over_row(seat) for seat in self._bots_to_relieve()),
            Row(_("How to play"), lambda: app.push(HowToPlay(evening))),
            Row(_("Seats"), lambda: app.push(Seats(evening))),
            screen_row(evening),
            Row(_("Settings"), lambda: app.push(Controls(evening))),
            Row(_("Codex"), lambda: app.push(Codex(evening, self._tile))),
            Row(_("Start again"), lambda: app.push(GiveUp(evening, self._start_again))),
            Row(_("Leave the match"), lambda: app.push(GiveUp(evening, self._ways.title)))
            if evening.archive.failing
            else Row(_("Save and leave"), self._ways.title),
        ]

    def _bots_to_relieve(self) -> list[Seat]:
        seating = self.evening.seating
        latecomer = self.app.device not in seating.devices and (bool(seating.devices) or not seating.people)
        return [seat for seat, player in enumerate(seating.players) if player.bot and latecomer]

    def _take_over_row(self, seat: Seat) -> Row:
        def take_over() -> None:
            self.evening.seating.give(seat, self.app.device)
            self.leave()

        faction = short_name(self._context.match.opening.options.factions[seat])
        return Row(_("Take over from bot {number} ({faction})").format(number=seat + 1, faction=faction), take_over)

    def update(self) -> None:
        if self._context.split != self.evening.split:
            self._context.split = self.evening.split
            self.evening.keep_settings()


class GiveUp(Dialogue):
    def __init__(self, evening: Evening, then: Callable[[], None]) -> None:
        super().__init__(evening)
        self._then = then

    def title(self) -> str:
        return _("Give this match up?")

    def rows(self) -> Sequence[Row]:
        return [Row(_("No, keep it"), self.leave), Row(_("Yes, give it up"), self._then)]


class Seats(Dialogue):
    def title(self) -> str:
        return _("Seats")

    def rows(self) -> Sequence[Row]:
        return [*map(self._row, range(len(self.evening.seating.players))), Row(_("Done"), self.leave)]

    def _row(self, seat: Seat) -> Row:
        seating, device = self.evening.seating, self.app.device
        player = seating.players[seat]
        return Row(
            player.name or _("Player {number}").format(number=seat + 1),
            lambda: seating.give(seat, device),
            seating.name(seat) if player.bot else seating.holder(seat),
            lambda _step: seating.give(seat, None, bot=None if player.bot else self.evening.settings.bot),
            _("Choose a seat to play it with {device}. Left and right give it to a bot, or back.").format(
                device=device.label
            ),
        )


class Dropout(Dialogue):
    """The match waits until the seat has a device again, or the others have decided without it."""

    may_leave = False

    def __init__(self, evening: Evening, seat: Seat) -> None:
        super().__init__(evening)
        lost = evening.seating.players[seat].device
        self._seat, self._lost = seat, lost
        self._title = _("{name}: {device} dropped out").format(
            name=evening.seating.name(seat), device=lost.name if lost else ""
        )

    def title(self) -> str:
        return self._title

    def rows(self) -> Sequence[Row]:
        about = _("Press a button on this pad, or on a free one, and play goes on.")
        return [
            Row(_("Keep waiting"), lambda: None, about=about),
            Row(_("Share another device"), lambda: self._give(None), about=about),
            Row(_("Let a bot play"), lambda: self._give(self.evening.settings.bot), about=about),
        ]

    def handle(self, intent: Intent) -> None:
        device = intent.device
        if isinstance(intent, Press) and (device is self._lost or device not in self.evening.seating.devices):
            # The keyboard may also be the host's, who is only working this menu.
            by_desk = intent.button is Button.CONFIRM and self.menu.index == 0 and device.family is Family.KEYBOARD
            if device.is_pad or by_desk:
                self.evening.seating.give(self._seat, device)
                greet(self.app, self.evening.seating, device, self._seat)
                self.app.pop()
                return
        super().handle(intent)

    def _give(self, bot: str | None) -> None:
        self.evening.seating.give(self._seat, None, bot=bot)
        self.app.pop()
