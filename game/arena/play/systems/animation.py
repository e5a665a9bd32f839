"""The battle animation system: it plays events in beats. What is simultaneous in the rules is one beat."""

import math
from collections.abc import Iterable

import esper

from game.arena.art import palette
from game.arena.play import spectacle, world
from game.arena.play.components import (
    Announcement,
    Arrow,
    Burst,
    Flourish,
    Jolt,
    Lifetime,
    Log,
    Playback,
    Popup,
    Quake,
    Table,
)
from game.arena.play.context import Context
from game.arena.play.names import tile_name
from game.arena.play.telling import BATTLE_NAMES, IMPASSE, lines_for, result_of
from game.arena.play.world import the
from game.arena.rules import events as ev
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State, Strike, Weapon
from game.arena.rules.tiles import Effect
from game.shell.app import STEP
from game.shell.colours import GOLD, IVORY, PLAYERS
from game.shell.i18n import _

_MOVE_SOUNDS = {
    Verb.HIDE: "fold",
    Verb.BANNER: "plant",
    Verb.REDRAW: "redraw",
    Verb.DISCARD: "discard",
    Verb.PLACE: "place",
    Verb.MANEUVER: "slide",
    Verb.TELEPORT: "teleport",
    Verb.ROTATE: "rotate",
    Verb.CHARGE: "charge",
    Verb.UNFOLD: "unfold",
    Verb.END: "end-turn",
    Verb.RETREAT: "slide",
    Verb.FACE: "rotate",
    Verb.TARGET: "confirm",
    Verb.REGENERATE: "confirm",
    Verb.POISON: "confirm",
    Effect.BATTLE: "order",
    Effect.CHARGE: "charge",
    Effect.MOVE: "slide",
    Effect.FALSE_ORDER: "false-order",
    Effect.PUSH: "push",
    Effect.ROTATION: "rotate",
    Effect.NET: "net",
    Effect.ENTRENCHMENT: "entrench",
    Effect.PRECISE_SHOT: "order",
    Effect.FIRE_CONCOCTION: "order",
}
_WEAPON_SOUNDS = {
    Weapon.MELEE: "melee",
    Weapon.RANGED: "shot",
    Weapon.ASSASSINATION: "assassin",
    Weapon.BOLT: "bolt",
    Weapon.POISON: "poison",
    Weapon.FIRE: "fire",
    Weapon.PRECISE_SHOT: "precise-shot",
}


class BattleAnimationSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context, self._audio = context, context.app.audio

    def process(self) -> None:
        playback, table, events = the(Playback), the(Table), self._context.match.events
        skipping = bool(playback.holds) and min(playback.holds.values()) >= 1
        playback.wait = 0 if skipping else max(0, playback.wait - STEP * playback.speed)
        was_busy = playback.busy
        while playback.wait <= 0 and playback.heard < len(events):
            event, was_busy = events[playback.heard], True
            playback.heard += 1
            playback.played.append(event)
            the(Log).lines.extend(lines_for(event, table.view, self._context.seating))
            before = table.view
            note(table, event)
            if not skipping:
                spectacle.cue(event, before)
                playback.wait = self._play(event)
            elif isinstance(event, ev.BattleEnded) or playback.heard == len(events):
                skipping, playback.holds = False, {}
                for component in (Arrow, Popup, Announcement, Burst, Jolt, Quake):
                    world.delete_all(component)
                world.rebuild(table.view)
                self._audio.play("skip")
        playback.busy = playback.wait > 0
        if was_busy and not playback.busy:
            # A decision in the middle of a step is made with that step's attacks in view.
            show_arrows(table.view.step.strikes if table.view.step else [], age=math.inf)

    def _play(self, event: ev.Event) -> float:
        """Returns the seconds until the next event."""
        playback = the(Playback)
        match event:
            case ev.Shown(view):
                world.show(view)
                wait, playback.after_shown = playback.after_shown, 0
                return wait
            case ev.Acted(seat, move):
                return self._acted(seat, move)
            case ev.Drew():
                self._audio.play("draw")
            case ev.TurnBegan() | ev.BattleEnded():
                world.delete_all(Arrow)
            case ev.LastTileDrawn():
                return self._announce(_("The last round"), "omen", 1.6)
            case ev.Tied():
                return self._announce(_("A tie: one more turn each"), "omen", 2.2)
            case ev.Impasse():
                return self._announce(_(IMPASSE), "omen", 2.6)
            case ev.BattleBegan(cause):
                return self._announce(_(BATTLE_NAMES[cause]), "battle", 0.8)
            case ev.GameEnded(winner):
                sound = "stalemate" if winner is None else "victory"
                return self._announce(result_of(winner, self._context.seating), sound, 2)
            case ev.PhaseBegan():
                world.delete_all(Arrow)
                self._audio.play("phase")
                return 0.25
            case ev.Struck(strikes):
                return self._struck(strikes)
            case ev.Regenerated(rune, target, source):
                return self._regenerated(rune, target, source)
            case ev.Wounded(hurts):
                return self._wounded(hurts)
            case ev.Removed(losses):
                return self._removed(losses)
            case ev.Poisoned(cell):
                _pop(Flourish.WORD, cell, _("Poisoned"), palette.POISON)
                self._audio.play("poison")
                playback.after_shown = 0.3
            case ev.Folded():
                self._audio.play("fold")
                playback.after_shown = 0.6
        return 0

    def _acted(self, seat: int, move: Move) -> float:
        self._audio.play(_MOVE_SOUNDS.get(move.effect or move.verb, "order"))
        if move.verb is Verb.UNFOLD:
            the(Playback).after_shown = 0.5
        if move.verb is Verb.CHARGE or move.effect is Effect.CHARGE:
            announce(Announcement(_("Charge!"), PLAYERS[seat]), 0.9)
            return 0.5
        if move.verb is Verb.PLAY and move.effect is not Effect.BATTLE:
            announce(Announcement(tile_name(move.kinds[0]), PLAYERS[seat], order=move.kinds[0]), 1.2)
        return 0

    def _announce(self, text: str, sound: str, seconds: float) -> float:
        announce(Announcement(text, GOLD, grand=True), seconds)
        self._audio.play(sound)
        return seconds

    def _struck(self, strikes: tuple[Strike, ...]) -> float:
        show_arrows(list(strikes), age=0)
        for strike in strikes:
            self._audio.play(_WEAPON_SOUNDS[strike.weapon])
            if strike.armored:
                _pop(Flourish.WORD, strike.target, _("Armor"), IVORY)
                self._audio.play("armor")
        return spectacle.IMPACT + 0.12

    def _regenerated(self, rune: Cell, target: Cell, source: Cell) -> float:
        for entity, arrow in esper.get_component(Arrow):
            if (arrow.strike.target, arrow.strike.source) == (target, source):
                esper.delete_entity(entity, immediate=True)
        _pop(Flourish.RING, rune, colour=palette.LINK)
        _pop(Flourish.WORD, target, _("Regenerated"), palette.LINK)
        self._audio.play("regenerate")
        return 0.5

    def _wounded(self, hurts: tuple[ev.Hurt, ...]) -> float:
        for hurt in hurts:
            if hurt.shielded:
                _pop(Flourish.WORD, hurt.cell, _("Entrenched"), IVORY)
                self._audio.play("shielded")
            if hurt.wounds:
                _pop(Flourish.WOUNDS, hurt.cell, f"-{hurt.wounds}")
            if hurt.wounds and not hurt.tile.kind.is_banner:
                self._audio.play("wound")
            if hurt.wounds and hurt.tile.kind.is_banner:
                self._audio.play("banner-crash" if hurt.wounds >= spectacle.HEAVY_BLOW else "banner-hit")
                for device in self._context.seating.devices_of(hurt.tile.seat):
                    device.rumble(min(1, 0.25 * hurt.wounds), 0.2)
        the(Playback).after_shown = 0.42
        return 0

    def _removed(self, losses: tuple[ev.Loss, ...]) -> float:
        entities = world.tile_entities()
        for loss in losses:
            world.dismiss(entities[loss.tile.id], 0.45)
            _pop(Flourish.DEATH, loss.cell)
            self._audio.play("transform" if loss.fate is ev.Fate.TRANSFORMED else "death")
        return 0.32


def announce(announcement: Announcement, seconds: float) -> None:
    world.delete_all(Announcement)
    esper.create_entity(announcement, Lifetime(seconds))


def note(table: Table, event: ev.Event) -> None:
    """What must be kept track of even while skipping."""
    match event:
        case ev.Shown(view):
            table.view = view
        case ev.Acted(_, move) if move.cells and move.verb not in (Verb.TARGET, Verb.REGENERATE, Verb.POISON):
            table.last_cell = move.cells[-1]
        case ev.BattleBegan() | ev.BattleEnded():
            table.in_battle, table.phase, table.last_cell = isinstance(event, ev.BattleBegan), None, None
        case ev.PhaseBegan(phase):
            table.phase = phase


def last_cell_of(opening: State, events: Iterable[ev.Event]) -> Cell | None:
    """Where the last move of these events ended, unless a Battle has followed it."""
    table = Table(opening)
    for event in events:
        note(table, event)
    return table.last_cell


def show_arrows(strikes: list[Strike], age: float) -> None:
    world.delete_all(Arrow)
    for strike in strikes:
        esper.create_entity(Arrow(strike, age))


def _pop(flourish: Flourish, cell: Cell, text: str = "", colour: str = "") -> None:
    esper.create_entity(Popup(flourish, cell, text, colour), Lifetime(0.95 if text else 0.7))
