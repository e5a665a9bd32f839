"""Works out what each seat is shown: its prompt, its buttons, its lit cells and its ghosts."""

import esper

from game.arena.play import prompts
from game.arena.play.components import Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Ghost, Role, Zone
from game.arena.play.ghosts import aimed_ghosts, laid_out_ghosts
from game.arena.play.picks import AIMED, Ask, Pick
from game.arena.play.stance import Stance, discards_for, seat_worked_by, stances
from game.arena.play.systems.choices import may_suggest
from game.arena.play.world import delete_all, the
from game.arena.rules.state import Stage, State
from game.shell.bindings import Button, Family
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.widgets import hint


class GuidanceSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        table, ghosts = the(Table), set[Ghost]()
        known = self._context.with_own_secrets(table.view)
        watching = the(Playback).busy and (table.in_battle or table.view.actor is None)
        for stance in stances():
            self._guide(stance, table.view, watching=watching)
            if stance.guide.visible or stance.guide.performing:
                ghosts.update(aimed_ghosts(stance))
            if not table.in_battle:
                ghosts.update(laid_out_ghosts(stance, known))
        # Making or deleting an entity empties esper's caches, so only do it on a change.
        if ghosts != {ghost for _, ghost in esper.get_component(Ghost)}:
            delete_all(Ghost)
            for ghost in ghosts:
                esper.create_entity(ghost)

    def _guide(self, stance: Stance, view: State, *, watching: bool) -> None:
        context, guide, seat = self._context, stance.guide, stance.seat
        seating, device = context.seating, self._device(stance)
        is_person = seat in seating.people
        guide.name, guide.device = seating.name(seat), device
        guide.holder = self._holder(stance, device) if is_person else ""
        player = seating.players[seat]
        guide.has_own_pad = bool(player.name) and player.device is device and device.is_pad and device.connected
        guide.visible = is_person and not watching and seat_worked_by(device, seating, view) == seat
        guide.level = seating.level(seat)
        guide.performing = stance.choices.role is Role.PERFORM and (stance.cursor.awake or bool(stance.draft.picks))
        guide.zone, guide.may_end = stance.zone, stance.may_end and guide.visible and stance.zone is not Zone.LOOK
        guide.refused = stance.complaint.seconds > 0
        hiding = view.stage is Stage.HIDING
        prompt = (
            stance.hiding.prompt(watched=seating.has_rivals) if hiding else prompts.prompt_for(stance, view, seating)
        )
        guide.prompt = stance.complaint.text if guide.refused else prompt
        guide.entries, guide.lit, guide.usable, guide.compass = [], frozenset(), None, False
        if watching:
            skip = _("Skip") if len(seating.devices) <= 1 else _("Hold to skip")
            guide.hints = [hint(_("Hold: faster"), Button.CONFIRM), hint(skip, Button.BACK)] * the(Table).in_battle
        elif not guide.visible:
            guide.hints = []
            if guide.performing and guide.zone is Zone.BOARD:
                guide.lit = frozenset(pick.cell for pick in stance.node.children if pick.cell is not None)
        elif hiding:
            guide.hints = stance.hiding.hints(device.family)
        else:
            swaps = context.split and may_suggest(context, seat, view)
            guide.hints = prompts.hints_for(stance, device, may_swap_roles=swaps)
            _show_choices(stance, device)

    def _device(self, stance: Stance) -> Device:
        """The one whose buttons the seat is shown."""
        seating, used = self._context.seating, stance.cursor.device
        latest = self._context.app.device
        candidates = [latest, *([used] if used else []), *seating.devices_of(stance.seat)]
        own = seating.players[stance.seat].device
        if own is not None and not own.connected:
            return own
        return next((one for one in candidates if one.connected and seating.works(one, stance.seat)), latest)

    def _holder(self, stance: Stance, device: Device) -> str:
        shares = self._context.seating.players[stance.seat].device is None and device in self._context.seating.devices
        return _("{device}, shared").format(device=device.label) if shares else device.label


def _show_choices(stance: Stance, device: Device) -> None:
    guide, picks, ask = stance.guide, stance.node.children, stance.ask
    if guide.zone is Zone.LOOK:
        return
    if guide.zone is Zone.MENU:
        guide.entries = [prompts.entry_label(stance, entry) for entry in stance.entries]
        focused = stance.entries[stance.cursor.entry : stance.cursor.entry + 1]
        options = (entry.option for entry in focused if isinstance(entry, Pick) and entry.option)
        guide.lit = frozenset(option.via for option in options if option.via is not None)
    elif stance.draft.pending:
        guide.usable = frozenset(discards_for(stance))
    elif ask is not Ask.FIRE and stance.choices.role is not Role.WATCH:
        guide.lit = frozenset(pick.cell for pick in picks if pick.cell is not None)
        if ask in (None, Ask.DISCARD) and stance.choices.made_for is not None:
            guide.usable = frozenset(pick.kind for pick in picks if pick.kind is not None)
    if guide.zone is Zone.BOARD:
        guide.compass = device.family is Family.MOUSE and ask in AIMED and (stance.draft.pinned or ask is Ask.TURN)
