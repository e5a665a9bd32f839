"""Works out what each seat is shown: its instruction, its button prompts, its lit cells and its ghosts."""

from game.arena.play.components.board import Ghost
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.components.seat import Role, Zone
from game.arena.play.components.seat_state import SeatState, discards_for
from game.arena.play.entities.queries import may_be_skipped, seat_states, seat_worked_by
from game.arena.play.picks import AIMED, Pick, Question
from game.arena.play.selection.button_prompts import battle_prompts, hiding_prompts, prompts_for
from game.arena.play.selection.ghosts import aimed_ghosts, laid_out_ghosts
from game.arena.play.system import System
from game.arena.play.text.instructions import entry_label, hiding_instruction, instruction_for
from game.arena.rules.state import GamePhase, State
from game.core.i18n import _, catalogue_in_use
from game.shell.input.bindings import Family
from game.shell.input.device import Device

_ATTENTION_SECONDS = 6


class HudSystem(System):
    """Fills each seat's `SeatHud`, and makes the ghosts. The costly parts are only worked out after a change."""

    def process(self) -> None:
        displayed = self.world.singleton(DisplayedState)
        view = displayed.view
        watching = self.world.singleton(Playback).busy and (displayed.in_battle or displayed.actor is None)
        players = [(player.name, player.bot, player.device) for player in self.context.seating.players]
        table = view, displayed.in_battle, watching, may_be_skipped(self.world), catalogue_in_use(), players
        ghosts = set[Ghost]()
        for seat_state in seat_states(self.world):
            device = self._fill_hud(seat_state, view, watching=watching)
            if (table, _basis(seat_state)) != seat_state.told:
                self._tell(seat_state, view, device, watching=watching)
                seat_state.ghosts = self._ghosts(seat_state, displayed)
                seat_state.told = table, _basis(seat_state)
            ghosts |= seat_state.ghosts
        # Making or deleting an entity empties esper's caches, so only do it on a change.
        if ghosts != {ghost for _, ghost in self.world.get_component(Ghost)}:
            self.world.delete_all(Ghost)
            for ghost in ghosts:
                self.world.create_entity(ghost)

    def _ghosts(self, seat_state: SeatState, displayed: DisplayedState) -> frozenset[Ghost]:
        aimed = aimed_ghosts(seat_state) if seat_state.hud.visible or seat_state.hud.performing else ()
        known = self.context.with_own_secrets(displayed.view)
        return frozenset((*aimed, *(() if displayed.in_battle else laid_out_ghosts(seat_state, known))))

    def _fill_hud(self, seat_state: SeatState, view: State, *, watching: bool) -> Device:
        """Say who has the seat, and whether it is in play. Returns the device whose buttons it is shown."""
        context = self.context
        hud = seat_state.hud
        seat = seat_state.seat
        seating = context.seating
        device = self._device(seat_state)
        is_person = seat in seating.people
        hud.name = seating.name(seat)
        hud.device = device
        hud.holder = self._holder(seat_state, device) if is_person else ""
        player = seating.players[seat]
        hud.has_own_pad = bool(player.name) and player.device is device and device.is_pad and device.connected
        hud.visible = is_person and not watching and seat_worked_by(self.world, device, seating, view) == seat
        hud.is_attentive = hud.visible and _is_attentive(seat_state, context.app.seconds)
        hud.difficulty = seating.difficulty(seat)
        hud.opponent = seating.players[seat].opponent
        hud.performing = seat_state.choices.role is Role.PERFORM and (
            seat_state.cursor.awake or bool(seat_state.draft.picks)
        )
        return device

    def _tell(self, seat_state: SeatState, view: State, device: Device, *, watching: bool) -> None:
        """Work out the seat's instruction, prompts and choices."""
        hud = seat_state.hud
        seating = self.context.seating
        hud.zone = seat_state.zone
        hud.may_end = seat_state.may_end and hud.visible and seat_state.zone is not Zone.INSPECTION
        hud.refused = seat_state.error.seconds > 0
        hiding = view.game_phase is GamePhase.HIDING
        instruction = (
            hiding_instruction(seat_state.hiding, watched=seating.has_rivals)
            if hiding
            else instruction_for(seat_state, view, seating)
        )
        hud.instruction = seat_state.error.text if hud.refused else instruction
        hud.entries = []
        hud.lit = frozenset()
        hud.usable = None
        hud.compass = False
        if watching:
            is_alone = len(seating.devices) <= 1
            hud.button_prompts = battle_prompts(is_alone=is_alone) if may_be_skipped(self.world) else []
        elif not hud.visible:
            hud.button_prompts = []
            if hud.performing and hud.zone is Zone.BOARD:
                hud.lit = frozenset(pick.cell for pick in seat_state.node.children if pick.cell is not None)
        elif hiding:
            hud.button_prompts = hiding_prompts(seat_state.hiding, device.family)
        else:
            hud.button_prompts = prompts_for(seat_state, device)
            if hud.is_attentive:
                _show_choices(seat_state, device)

    def _device(self, seat_state: SeatState) -> Device:
        """The one whose buttons the seat is shown."""
        seating = self.context.seating
        used = seat_state.cursor.device
        latest = self.context.app.device
        candidates = [latest, used or latest, *seating.devices_of(seat_state.seat)]
        own = seating.players[seat_state.seat].device
        if own is not None and not own.connected:
            return own
        return next((one for one in candidates if one.connected and seating.works(one, seat_state.seat)), latest)

    def _holder(self, seat_state: SeatState, device: Device) -> str:
        shares = self.context.seating.players[seat_state.seat].device is None and device in self.context.seating.devices
        return _("{device}, shared").format(device=device.label) if shares else device.label


def _basis(seat_state: SeatState) -> object:
    """All of a seat that its instruction, prompts and ghosts depend on."""
    parts = [tuple(vars(part).values()) for part in (seat_state.hint, seat_state.hiding)]
    error = seat_state.error.seconds > 0 and seat_state.error.text
    offered = seat_state.ally and (seat_state.ally.suggestion.moves, seat_state.ally.suggestion.ping)
    return seat_state.stamp, parts, error, len(seat_state.hiding.chosen), offered


def _is_attentive(seat_state: SeatState, now: float) -> bool:
    draft = seat_state.draft
    is_busy = bool(draft.picks or draft.pending or draft.menu_open or draft.inspection)
    return seat_state.choices.role is Role.ACT or is_busy or now - seat_state.cursor.used_at < _ATTENTION_SECONDS


def _show_choices(seat_state: SeatState, device: Device) -> None:
    hud = seat_state.hud
    picks = seat_state.node.children
    question = seat_state.question
    if hud.zone is Zone.INSPECTION:
        return
    if hud.zone is Zone.MENU:
        hud.entries = [entry_label(seat_state, entry) for entry in seat_state.entries]
        focused = seat_state.entries[seat_state.cursor.entry : seat_state.cursor.entry + 1]
        options = (entry.option for entry in focused if isinstance(entry, Pick) and entry.option)
        hud.lit = frozenset(option.via for option in options if option.via is not None)
    elif seat_state.draft.pending:
        hud.usable = frozenset(discards_for(seat_state))
    elif question is not Question.FIRE and seat_state.choices.role is not Role.WATCH:
        hud.lit = frozenset(pick.cell for pick in picks if pick.cell is not None)
        if question in (None, Question.DISCARD) and seat_state.choices.cache_key is not None:
            hud.usable = frozenset(pick.kind for pick in picks if pick.kind is not None)
    if hud.zone is Zone.BOARD:
        hud.compass = (
            device.family is Family.MOUSE
            and question in AIMED
            and (seat_state.draft.pinned or question is Question.TURN)
        )
