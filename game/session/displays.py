"""A game's own part of the match screen and of the replay viewer."""

from collections.abc import Sequence
from typing import Protocol

from pygame import FRect

from game.core.files.match_info import TimeLeft
from game.core.match import AnyMatch
from game.core.rules import Seat
from game.session.match_setup import MatchResult, MatchSetup
from game.session.turn_clock import TurnClock
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.confirm_guard import ConfirmGuard
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.ui.menu import Row


class MatchDisplay(Protocol):
    """Shows one match, and lets its seats make moves. The shared scene round it pauses, saves and ends it."""

    @property
    def match(self) -> AnyMatch: ...

    @property
    def clock(self) -> TurnClock: ...

    @property
    def time_left(self) -> TimeLeft:
        """What a save must hold of the clock."""

    @property
    def seats_in_order(self) -> list[Seat]:
        """All seats, by how soon they act."""

    @property
    def seats_to_act(self) -> list[Seat]:
        """The seats that the game waits for. There are several if all play at once."""

    @property
    def has_begun(self) -> bool:
        """Whether a move has been made. Where all play at once, it must be a person's."""

    @property
    def seconds_to_wind_up(self) -> float:
        """About how long the match goes on after `wind_up`."""

    def wind_up(self) -> str:
        """End the match as soon as that is fair to all seats, with a result. Gives the words that announce it."""

    @property
    def keeps_people_waiting(self) -> bool:
        """Whether a bot is to act, or an animation runs."""

    @property
    def tension(self) -> float:
        """How tense the match is, from 0 to 1, for the music."""

    @property
    def is_over(self) -> bool:
        """Whether the end of the game has begun to be shown."""

    @property
    def result(self) -> MatchResult | None:
        """How the match ended, as soon as its last move is made. None until then, and if another bout follows."""

    @property
    def next_bout(self) -> MatchSetup | None:
        """The bout that follows, as soon as this one's last move is made. It has its position."""

    @property
    def has_shown_the_end(self) -> bool:
        """Whether the end of the game has been shown in full."""

    def post(self, intent: Press | DirectionInput | Pointer) -> bool:
        """Hand an intent to the seat that its device works. False if there is none."""

    def can_cancel(self, device: Device) -> bool:
        """Whether Back on a device would do anything."""

    def confirm_guard(self) -> ConfirmGuard:
        """Give a guard for the next screen, against whoever is still tapping Confirm."""

    def pause_rows(self) -> list[Row]:
        """Give the game's own rows of the pause menu."""

    def how_to_play(self) -> Scene:
        """Open the rules of this match on one card."""

    def codex(self, device: Device) -> Scene:
        """Open the codex at what a device's cursor is on."""

    def faction_name(self, seat: Seat) -> str: ...

    def draw_faction(self, viewport: Viewport, seat: Seat, area: FRect) -> None:
        """Draw a seat's emblem at the left of an area, and its faction's name in the lower half."""

    def step(self) -> None: ...

    def draw(self, viewport: Viewport, between: float) -> None: ...

    def close(self) -> None: ...


class ReplayDisplay(Protocol):
    """Shows a match whose moves the shared replay player makes and takes back."""

    @property
    def match(self) -> AnyMatch: ...

    @property
    def highlights(self) -> Sequence[int]:
        """The positions that the viewer can jump between, such as those before a Battle."""

    @property
    def has_caught_up(self) -> bool:
        """Whether all moves that are made have been shown."""

    def highlights_label(self, *, by_stick: bool) -> str:
        """Name the highlights for a button prompt."""

    def reset(self) -> None:
        """Show the match as it stands, with nothing under way."""

    def step(self, speed: float, *, playing: bool, halted: bool) -> None:
        """Advance by one fixed step. While `halted`, an animation stays where it is."""

    def draw(self, viewport: Viewport, between: float) -> None:
        """Draw all but the timeline."""

    def draw_graph(self, viewport: Viewport, panel: FRect, graph: FRect) -> list[tuple[FRect, int]]:
        """Draw the course of the whole game in the timeline. Returns each highlight's icon with its position."""

    def close(self) -> None: ...
