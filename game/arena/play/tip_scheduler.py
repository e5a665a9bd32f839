"""Decides which tip to show in a match, and when."""

from game.arena.play.components.effects import Announcement
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.match_world import MatchWorld
from game.arena.play.text.log_text import ending_of
from game.arena.play.text.tips import TIPS, relevant_tips
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import TileKind
from game.core.storage.profiles import ProfileStore
from game.shell.app import STEP

_SECONDS = 9
_READ_AFTER = 3
_PAUSE = 4


class TipScheduler:
    """Shows one tip at a time. Its time runs only while the tip can be seen."""

    def __init__(self, world: MatchWorld, profiles: ProfileStore) -> None:
        self.world = world
        self._profiles = profiles
        self._tip: tuple[str, TileKind | None] | None = None
        self._age = 0.0
        self._looked_at: State | None = None
        self.shown: tuple[str, TileKind | None] | None = None

    def step(self, *, wanted: bool) -> None:
        displayed = self.world.singleton(DisplayedState)
        seen = self._profiles.current.tips
        is_quiet = (
            not (displayed.in_battle or self.world.get_component(Announcement))
            and displayed.view.game_phase is GamePhase.TURNS
        )
        self.shown = None
        # A tip would cover the word that the game is ending.
        if ending_of(displayed.view) or not (wanted and is_quiet and self.world.context.seating.people):
            return
        if self._tip is None and self._looked_at is not displayed.view and not self.world.singleton(Playback).busy:
            self._looked_at = displayed.view
            found = dict(relevant_tips(displayed.view))
            fresh = ((name, found[name]) for name in TIPS if name in found and name not in seen)
            self._tip = next(fresh, None)
            self._age = 0
        if self._tip is not None:
            self._age += STEP
            self.shown = self._tip if self._age < _SECONDS else None
            if self._age > _READ_AFTER:
                self._profiles.note_tip(self._tip[0])
            if self._age > _SECONDS + _PAUSE:
                self._tip = self._looked_at = None
