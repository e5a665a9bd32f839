"""Arena's profiles, review and runs, as the shared screens see them."""

from dataclasses import replace
from functools import partial

from game.arena.screens.display_base import DisplayBase
from game.arena.screens.review.scene import Review
from game.arena.screens.solo.counting import count_match
from game.arena.screens.solo.gauntlet import Gauntlet
from game.arena.screens.solo.scene import Solo
from game.arena.solo.runs import can_go_on, keep_run, run_with
from game.session.displays import MatchDisplay
from game.session.match_setup import MatchResult, MatchSetup
from game.session.session import Session
from game.shell.app import Scene


class ArenaSolo:
    """Implements `GameSolo`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def open(self) -> None:
        self._session.app.show(Solo(self._session))

    def review(self, replay: MatchSetup) -> Scene:
        return Review(self._session, replay)

    def count(self, setup: MatchSetup, display: MatchDisplay, result: MatchResult) -> MatchResult:
        assert isinstance(display, DisplayBase)
        return count_match(self._session.profiles, setup, display, result)

    def go_on_with_run(self, key: str) -> None:
        profile = self._session.profiles.current
        runs = (run for run in (profile.run, profile.daily_run) if run and key.startswith(f"{run.key}/"))
        if (run := next(runs, None)) and can_go_on(run):
            self._session.app.show(Gauntlet(self._session, run, self.open))
        else:
            self.open()

    def give_up_run(self, key: str) -> None:
        profiles = self._session.profiles
        for profile in profiles.progress.profiles:
            if run := run_with(profile, key):
                profiles.change(partial(keep_run, replace(run, is_lost=True)), profile.name)
                profiles.choose(profile.name)
        self.go_on_with_run(key)
