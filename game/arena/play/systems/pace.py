"""Held buttons speed up a Battle or a bot, or skip a Battle, and split viewports merge for it."""

import esper

from game.arena.play.components import Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Inbox
from game.arena.play.world import the
from game.arena.rules.tiles import Team, team_of
from game.shell.app import STEP
from game.shell.bindings import Button
from game.shell.device import Device

_FASTER = 3.0
_HOLD_SECONDS = 0.4
_MERGE_SECONDS = 0.4


class PaceSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        playback, table = the(Playback), the(Table)
        comfort = self._context.app.comfort
        pace = 1 if comfort.calm else STEP / _MERGE_SECONDS
        table.merged = min(1, max(0, table.merged + (pace if table.merging else -pace)))
        teams = self._teams()
        devices = {device for devices in teams.values() for device in devices}
        waiting = playback.busy or table.view.actor not in self._context.seating.people
        hurried = waiting and any(device.holds(Button.CONFIRM) for device in devices)
        playback.speed = comfort.speed * (_FASTER if hurried else 1)
        if not (table.in_battle and playback.busy):
            playback.holds = {}
            return
        # Where one device works all seats there is nobody to ask, so a press is enough.
        alone = len(self._context.seating.devices) <= 1
        tapped = alone and any(inbox.press is Button.BACK for _, inbox in esper.get_component(Inbox))
        playback.holds = {team: playback.holds.get(team, 0) for team in teams}
        for team, voters in teams.items():
            done = playback.holds[team]
            if tapped or any(device.holds(Button.BACK) for device in voters):
                done += 1 if alone else STEP / _HOLD_SECONDS
            elif done < 1:
                done = 0
            playback.holds[team] = min(1, done)

    def _teams(self) -> dict[Team, list[Device]]:
        """The devices of each team that has a person. If bots play alone, anybody may hurry them."""
        seating, devices = self._context.seating, self._context.app.devices
        plugged = [devices.desk, *devices.pads]
        teams: dict[Team, list[Device]] = {}
        for seat in seating.people:
            teams.setdefault(team_of(seat), []).extend(device for device in plugged if seating.works(device, seat))
        return teams or {0: plugged}
