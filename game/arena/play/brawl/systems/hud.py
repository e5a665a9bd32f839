"""Works out what each seat is shown in Brawl: its button prompts, its cursor and its team's ghosts."""

from collections.abc import Iterator, Sequence

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Aim, Audience, Round, RoundStage, Status
from game.arena.play.components.board import Ghost, GhostStyle, TileValues
from game.arena.play.components.seat import Zone
from game.arena.play.system import System
from game.arena.play.text.tile_text import tile_in_a_line
from game.arena.rules.auras import givers_of
from game.arena.rules.claims import Claim
from game.arena.rules.reasons import Reason
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, team_of
from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Team
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.ui.glyphs import glyph_for
from game.shell.ui.widgets import ButtonPrompt, button_prompt


class BrawlHudSystem(System):
    """Fills each seat's `SeatHud`, and makes the ghosts of each team's viewport when they have changed."""

    def process(self) -> None:
        seats = aiming.aims(self.world)
        for aim in seats:
            self._fill_hud(aim)
        current = self.world.singleton(Round)
        aimed = [aiming.aimed_claim(self.world, aim) for aim in seats]
        shown = current.claims, aimed, self.context.split, self.context.seating.people
        if shown != current.shown:
            current.shown = shown
            self.world.delete_all(Ghost)
            for team in (0, 1):
                for ghost in self._ghosts(team, seats):
                    self.world.create_entity(ghost, Audience(team))

    def _fill_hud(self, aim: Aim) -> None:
        seating = self.context.seating
        hud = aim.seat_state.hud
        is_person = aim.seat in seating.people
        hud.name = seating.name(aim.seat)
        hud.difficulty = seating.difficulty(aim.seat)
        hud.device = self._device(aim) if is_person else None
        hud.visible = is_person
        hud.is_attentive = aim.seat_state.cursor.awake = aim.is_on
        hud.zone = Zone.HAND if aim.held is None else Zone.BOARD
        hud.refused = is_person and aim.is_on and aim.seat_state.error.seconds > 0
        hud.instruction = aim.seat_state.error.text if hud.refused else self._instruction(aim)
        aim.status = self._status(aim)
        hud.button_prompts = _prompts(aim, hud.device) if hud.device and aim.is_on else []

    def _instruction(self, aim: Aim) -> str:
        """Choose the line under a seat's hand. From the second round on, it says what the chosen tile does."""
        if aim.is_on and aim.has_waited and aim.held is None and not aim.placed:
            return _("Your turn")
        if aim.waits_for is not None:
            return _("After {name}").format(name=self.context.seating.name(aim.waits_for))
        if aim.is_on and aim.held is not None and aim.seat_state.hud.visible and not self._is_on_an_open_cell(aim):
            return _(Reason.TAKEN.value)
        if aim.advice.words and self.context.split:
            return aim.advice.words
        bouts = self.context.setup.bouts
        is_the_very_first = aiming.view_of_round(self.world).turn.number == 1 and not (bouts and bouts.played)
        if is_the_very_first or not (aim.is_on and aim.seat_state.hud.visible):
            return ""
        return tile_in_a_line(aiming.hand_of(self.world, aim)[aim.seat_state.cursor.slot])

    def _is_on_an_open_cell(self, aim: Aim) -> bool:
        return aim.seat_state.cursor.cell in aiming.open_cells(self.world, aim.seat)

    def _status(self, aim: Aim) -> Status:
        current = self.world.singleton(Round)
        if current.stage is RoundStage.GETTING_READY or not aiming.is_done(self.world, aim):
            return Status.WAITING
        if any(claim.seat == aim.seat and claim.is_entrenched for claim in current.claims):
            return Status.FIRST
        return Status.LATE if aim.seconds_left <= 0 and not aim.placed else Status.READY

    def _device(self, aim: Aim) -> Device:
        """The one whose buttons the seat is shown."""
        seating = self.context.seating
        latest = self.context.app.device
        candidates = [aim.seat_state.cursor.device, *seating.devices_of(aim.seat)]
        return next((one for one in candidates if one and one.connected and seating.works(one, aim.seat)), latest)

    def _ghosts(self, team: Team, seats: Sequence[Aim]) -> Iterator[Ghost]:
        """Make a team's ghosts. A team of bots has its own tiles face down too, or people would see them."""
        current = self.world.singleton(Round)
        people = self.context.seating.people
        knows = any(team_of(seat) == team for seat in people)
        allies = seats if current.is_warm_up else seats[team::2]
        # On one board, a bot is seen to carry its tile. The people's ghosts come first.
        bots = [] if self.context.split else [aim for aim in seats if aim not in allies]
        tried = list(aiming.tried_claims(self.world, [*allies, *bots]))
        table = aiming.table_of(self.world, team if knows else None, tried)
        for claim in current.claims:
            yield _standing_in(table, claim, GhostStyle.CLAIMED)
        for claim in tried:
            yield _standing_in(table, claim, GhostStyle.AIMED)
        for aim in allies:
            blocked = aiming.aimed_claim(self.world, aim)
            if blocked is not None and blocked not in tried and aim.seat in people:
                is_open = self._is_on_an_open_cell(aim)
                style = GhostStyle.AIMED if is_open else GhostStyle.REFUSED
                yield Ghost(aim.seat, blocked.cell, style, blocked.kind, aim.seat, blocked.facing, is_small=is_open)


def _standing_in(table: State, claim: Claim, style: GhostStyle) -> Ghost:
    kind = table.tile_at(claim.cell).kind
    return Ghost(
        seat=claim.seat,
        cell=claim.cell,
        style=style,
        kind=kind,
        owner=claim.seat,
        facing=0 if kind is FACE_DOWN else claim.facing,
        is_entrenched=claim.is_entrenched,
        values=TileValues.at(table, claim.cell),
        givers=frozenset(source for source, _gift in givers_of(table.board, table.auras, claim.cell)),
    )


def _prompts(aim: Aim, device: Device) -> list[ButtonPrompt]:
    confirm = (Button.CONFIRM,) if device.family is Family.MOUSE else (Button.LEFT, Button.CONFIRM)
    if aim.held is None:
        return [button_prompt(_("Take"), *confirm)]
    turning = Button.NEXT if glyph_for(device, Button.NEXT) else Button.SWITCH
    return [
        button_prompt(_("Place"), *confirm),
        button_prompt(_("Turn"), turning),
        button_prompt(_("Back"), Button.BACK),
    ]
