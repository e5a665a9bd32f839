"""Held buttons speed up a Battle or a bot, or skip a Battle, and split viewports merge for it."""

from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.entities.queries import may_be_skipped, seat_states
from game.arena.play.selection.button_actions import HURRY_BUTTON, SKIP_BUTTON
from game.arena.play.system import System
from game.arena.rules.tiles import team_of
from game.core.rules import Team
from game.shell.app import STEP
from game.shell.input.device import Device

_FASTER = 3.0
_GUIDED = 0.75
"""Newcomers cannot follow a Battle at the usual speed."""
_HOLD_SECONDS = 0.4
_MERGE_SECONDS = 0.4


class PlaybackSpeedSystem(System):
    """Speeds up or skips the animation while buttons are held."""

    def process(self) -> None:
        playback = self.world.singleton(Playback)
        displayed = self.world.singleton(DisplayedState)
        accessibility = self.context.app.accessibility
        pace = 1 if accessibility.reduced_motion else STEP / _MERGE_SECONDS
        displayed.merged = min(1, max(0, displayed.merged + (pace if displayed.merging else -pace)))
        teams = self._teams()
        devices = {device for devices in teams.values() for device in devices}
        waiting = playback.busy or displayed.view.actor not in self.context.seating.people
        hurried = waiting and any(device.holds(HURRY_BUTTON) for device in devices)
        usual = accessibility.speed * (_GUIDED if self.context.setup.is_guided else 1)
        playback.speed = (self.context.speed or usual) * (_FASTER if hurried else 1)
        if not may_be_skipped(self.world):
            playback.holds = {}
            return
        # Where one device works all seats there is nobody to ask, so a press is enough.
        alone = len(self.context.seating.devices) <= 1
        tapped = alone and any(seat_state.inbox.press is SKIP_BUTTON for seat_state in seat_states(self.world))
        playback.holds = {team: playback.holds.get(team, 0) for team in teams}
        for team, voters in teams.items():
            done = playback.holds[team]
            if tapped or any(device.holds(SKIP_BUTTON) for device in voters):
                done += 1 if alone else STEP / _HOLD_SECONDS
            elif done < 1:
                done = 0
            playback.holds[team] = min(1, done)

    def _teams(self) -> dict[Team, list[Device]]:
        """The devices of each team that has a person. If bots play alone, anybody may hurry them."""
        seating = self.context.seating
        devices = self.context.app.devices
        plugged = [devices.keyboard, *devices.pads]
        teams: dict[Team, list[Device]] = {}
        for seat in seating.people:
            teams.setdefault(team_of(seat), []).extend(device for device in plugged if seating.works(device, seat))
        return teams or {0: plugged}
