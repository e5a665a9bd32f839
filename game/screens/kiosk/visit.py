"""One visit to a kiosk: its clock, and what is counted of it."""

from collections import Counter
from dataclasses import dataclass, field, replace

from game.core.kiosk.days import AT_A_RESULT, AT_THE_START, IN_A_GAME, LONGEST_VISIT, Slot, Tally
from game.core.kiosk.modes import NO_MODE
from game.screens.kiosk.records import KioskRecords


@dataclass
class Visit:
    """It lasts from a first press to the next reset."""

    records: KioskRecords
    slot: Slot | None = None
    """Where it is counted. None until somebody has come."""
    seconds: float = 0
    idle: float = 0
    """The seconds in which the visitors could have done something, and have not."""
    active_for: float = 0
    """The seconds until the last press or result."""
    people: int = 0
    """The most who were there at once."""
    exit: str = AT_THE_START
    """Where the visitors would be leaving, if they left now."""
    bots: dict[str, str] = field(default_factory=dict)
    """By mode, the level that they have chosen or earned."""
    has_brawled: bool = False
    """Whether they have finished a bout, so that the next needs no guide."""
    mode: str = NO_MODE
    """What was chosen last."""
    _game: Slot | None = None
    """Where the game that is on is counted. None before its first move."""
    _is_finished: bool = False

    @property
    def has_played(self) -> bool:
        return self.exit != AT_THE_START

    def step(self, seconds: float, people: int) -> None:
        if people and self.slot is None:
            self.slot = self.records.slot(NO_MODE)
        if self.slot is not None:
            self.seconds += seconds
            self.people = max(self.people, people)

    def note_activity(self) -> None:
        self.idle = 0
        self.active_for = self.seconds

    def choose(self, mode: str) -> None:
        self.mode = mode
        self._game = None
        self._is_finished = False

    def count_game(self) -> None:
        """Count the game that is on, unless it has been."""
        if self._game is None:
            self._game = self.records.slot(self.mode)
            self.records.count(self._game, Tally(games=1))
            self.exit = IN_A_GAME
            if self.slot is not None and self.slot.mode == NO_MODE:
                self.slot = self.slot._replace(mode=self.mode)

    def finish_game(self) -> None:
        if self._game is not None and not self._is_finished:
            self.records.count(self._game, Tally(finished=1))
            self._is_finished = True
            self.exit = AT_A_RESULT
            self.active_for = self.seconds

    def end(self, language: str) -> None:
        if self.slot is None:
            return
        people = self.people
        tally = Tally(visitors=people, languages=Counter({language: people}), exits=Counter({self.exit: people}))
        if self.has_played:
            tally = replace(tally, seconds=(min(LONGEST_VISIT, round(self.active_for)),))
        self.records.count(self.slot, tally)
        self.slot = None
