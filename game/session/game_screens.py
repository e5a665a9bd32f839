"""What the shared screens ask of a board game. Each game implements these once."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from game.core.buttons import Button
from game.core.evening.evening import Partners
from game.core.files.level import AnyLevel
from game.core.files.match_info import SavedMatchInfo
from game.core.rules import Seat, Team
from game.session.displays import MatchDisplay, ReplayDisplay
from game.session.match_setup import MatchResult, MatchSetup
from game.session.seating import Seating
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.ui.menu import Row


class Way(NamedTuple):
    """A named way of playing, in the player's language."""

    key: str
    name: str
    line: str
    minutes: int | None
    """About how long a match of four lasts. None if nobody knows."""
    house_rules: Sequence[str] = ()


class GameLobby(Protocol):
    """A game's part of the lobby. A faction is named by its id, and None is a random one."""

    @property
    def difficulties(self) -> Mapping[str, str]:
        """The levels of its bots, weakest first, each with a line about it."""

    @property
    def faction_word(self) -> str:
        """What the game calls a faction."""

    @property
    def factions_are_unique(self) -> bool:
        """Whether no two seats may have the same faction."""

    @property
    def factions_are_drafted(self) -> bool:
        """Whether the chosen way gives the factions out in the match, so that the lobby has no say."""

    @property
    def partners(self) -> Sequence[Partners]:
        """The ways in which an evening's people can form sides. The first is the usual one."""

    @property
    def modes(self) -> Mapping[int, str]:
        """The name of each mode, by its number of seats. The first is the usual one."""

    @property
    def remembered_factions(self) -> list[str]:
        """The factions' ids by seat, as last chosen. The lobby changes this list. An empty id is a random faction."""

    @property
    def way(self) -> str:
        """The key of the way of playing that was last chosen."""

    @property
    def is_brief(self) -> bool:
        """Whether that way opens the lobby with nothing but the seats."""

    def ways(self) -> list[Way]: ...

    def choose_way(self, key: str) -> None: ...

    def draw_way(self, viewport: Viewport, key: str, x: float, y: float) -> None:
        """Draw a picture for a way, about 240 across."""

    def refresh(self) -> None:
        """Read the factions again, as the lobby opens."""

    def factions(self) -> list[str]:
        """List the factions on offer."""

    def faction_name(self, faction: str) -> str: ...

    def side_name(self, seat: Seat) -> str | None:
        """Name a seat's side. None if every seat plays for itself."""

    def option_rows(self) -> list[Row]:
        """Give the rows for the match's options. The first one's `about` sums the options up."""

    def draw_faction(self, viewport: Viewport, faction: str | None, seat: Seat, card: FRect) -> None:
        """Draw a faction in the upper half of a seat's card."""

    def draw_emblem(self, viewport: Viewport, faction: str | None, seat: Seat, x: float, y: float, size: float) -> None:
        """Draw a faction's sign alone."""

    def draw_notes(self, viewport: Viewport, area: FRect) -> None:
        """Draw what players must know about the chosen options, if there is anything."""


class EntryAction(NamedTuple):
    """Something that can be done with a file in a list."""

    label: str
    do: Callable[[], object]


class GameLibrary(Protocol):
    """A game's part of the Workshop. A `view` is the position after a level's actions."""

    @property
    def examples(self) -> Path:
        """The folder of the game's own levels."""

    @property
    def moves_a_step(self) -> int:
        """How many of a level's moves a list can make in one frame."""

    def editor_rows(self) -> list[Row]:
        """Give the row that opens the game's editor, if it has one."""

    def exercises(self, level: AnyLevel, view: Any) -> list[EntryAction]:
        """List the ways to take a level as a lesson or a puzzle."""

    def edits(self, level: AnyLevel) -> list[EntryAction]:
        """List the ways to edit a level."""

    def faction_names(self, view: Any) -> list[str]:
        """Name the factions by seat."""

    def result_in_words(self, winner: Team | None, seating: Seating) -> str: ...

    def draw_preview(self, viewport: Viewport, view: Any, names: Sequence[str], card: FRect, steps: int) -> None:
        """Draw a position and its players on a card. It may grow with `steps`, so that no one frame is slow."""


class GameSolo(Protocol):
    """What a game offers a player who is alone. A run is a row of matches, and knows its present one by a key."""

    def open(self) -> None:
        """Show its own screen."""

    def review(self, replay: MatchSetup) -> Scene:
        """Open the review of the set-up's position, with all its moves."""

    def count(self, setup: MatchSetup, display: MatchDisplay, result: MatchResult) -> MatchResult:
        """Count a match for its players' profiles, once its last move is made. Adds what they gain to the result."""

    def go_on_with_run(self, key: str) -> None: ...

    def give_up_run(self, key: str) -> None: ...


class GameScreens(Protocol):
    """A board game, as the shared screens see it."""

    @property
    def lobby(self) -> GameLobby: ...

    @property
    def library(self) -> GameLibrary: ...

    @property
    def solo(self) -> GameSolo | None:
        """None if the game has no such part."""

    @property
    def button_names(self) -> Mapping[Button, str]:
        """What the game uses the buttons for that menus do not need."""

    @property
    def open_warm_up(self) -> Callable[[Seating, Callable[[], None]], Scene] | None:
        """Opens a minute of practice for all people at once, and calls back after it. None if the game has none."""

    def learn(self) -> Scene: ...

    def learn_advice(self) -> str:
        """Say in a line why a newcomer should begin with the lessons. Empty once the user is new no more."""

    def codex(self) -> Scene: ...

    def how_to_play(self) -> Scene: ...

    def usual_setup(self, seating: Seating) -> MatchSetup:
        """Set a new game up by the options that were last chosen for so many seats."""

    def rules_of(self, start: Any) -> Any:
        """Give the options with which a state was dealt, for `MatchSetup.rules`. None if play has begun in it."""

    def factions_of(self, start: Any) -> list[str]:
        """Give the ids of a state's factions, by seat. One that is yet to be drafted is empty."""

    def points_of(self, view: Any) -> Sequence[int]:
        """Give the points that rank the seats of a free-for-all. A game of two sides has none."""

    def keeps_its_seed(self, level: AnyLevel) -> bool:
        """Whether the bots may use a save's seed, since it tells nothing of the game's secrets."""

    def level_text(
        self, start: Any, moves: Sequence[Any], bots: Sequence[str | None], info: SavedMatchInfo | None
    ) -> str:
        """Write a game as a level file. It is called in the writer's thread."""

    def open_match(self, setup: MatchSetup) -> MatchDisplay: ...

    def open_replay(self, setup: MatchSetup) -> ReplayDisplay:
        """Open the set-up's position, with all its moves made."""

    def warm_up(self, viewport: Viewport) -> None:
        """Make the pictures that are too slow for a frame, and queue the others. It is called as the game opens."""

    def close(self) -> None:
        """Forget the game's pictures, as another game takes over."""

    def draw_backdrop(self, viewport: Viewport, *, lit: bool = True) -> None: ...

    def draw_title(self, viewport: Viewport) -> None:
        """Draw the title screen, but for its menu."""

    def credit(self) -> str:
        """Say whose game this is."""

    def draw_icon(self, viewport: Viewport, name: str, x: float, y: float, size: float) -> None:
        """Draw the icon of an `Award`."""

    def draw_team_icon(self, viewport: Viewport, team: Team, x: float, y: float, size: float) -> None: ...
