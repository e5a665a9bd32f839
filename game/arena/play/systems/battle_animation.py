"""The battle animation system: it plays events one after another. What the rules do at once is shown at once."""

from game.arena.art import palette
from game.arena.play.components.effects import (
    Announcement,
    Blow,
    Deed,
    Fallen,
    Finale,
    PopupKind,
)
from game.arena.play.components.match import DisplayedState, Log, Playback
from game.arena.play.entities.board import rebuild_board, remove_tile, sync_board, tile_entities
from game.arena.play.entities.effects import (
    announce,
    clear_effects,
    launch_blows,
    pop_up,
    show_landed_blows,
    spawn_effects,
    spawn_fireworks,
)
from game.arena.play.entities.report import report_damage, report_loss
from game.arena.play.system import System
from game.arena.play.text.log_text import BATTLE_NAMES, IMPASSE, lines_for, result_of
from game.arena.play.text.names import tile_name
from game.arena.play.text.twist_text import board_change
from game.arena.rules import events as ev
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import OrderEffect
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw.colours import GOLD, IVORY, PLAYERS

_MOVE_SOUNDS = {
    Verb.HIDE: "fold",
    Verb.BANNER: "plant",
    Verb.REDRAW: "redraw",
    Verb.DISCARD: "discard",
    Verb.PLACE: "place",
    Verb.ENTRENCH: "place",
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
    OrderEffect.BATTLE: "order",
    OrderEffect.CHARGE: "charge",
    OrderEffect.MOVE: "slide",
    OrderEffect.FALSE_ORDER: "false-order",
    OrderEffect.PUSH: "push",
    OrderEffect.ROTATION: "rotate",
    OrderEffect.NET: "net",
    OrderEffect.ENTRENCHMENT: "entrench",
    OrderEffect.PRECISE_SHOT: "order",
    OrderEffect.FIRE_CONCOCTION: "order",
}
_AFTER_THE_LAST_BLOW = 0.08
_A_LOOK_AT_THE_NEW_TILES = 1.3
_AFTER_A_BOUT = 3.5
_LAST_LOOK = 0.45
"""At the board, with all who fell in the Battle."""


class BattleAnimationSystem(System):
    """Plays the match's events one after another, with their effects and sounds."""

    def process(self) -> None:
        playback = self.world.singleton(Playback)
        displayed = self.world.singleton(DisplayedState)
        events = self.context.match.events
        if playback.halted:
            return
        skipping = playback.is_skipped
        playback.wait = 0 if skipping else max(0, playback.wait - playback.seconds)
        was_busy = playback.busy
        while playback.wait <= 0 and playback.events_played < len(events):
            event = events[playback.events_played]
            if isinstance(event, ev.BattleEnded) and not skipping and self.world.get_component(Blow):
                self.world.delete_all(Blow)
                playback.wait = _LAST_LOOK
                break
            was_busy = True
            playback.events_played += 1
            playback.to_score.append(event)
            self.world.singleton(Log).lines.extend(lines_for(event, displayed.view, self.context.seating))
            before = displayed.view
            displayed.apply_event(event)
            if not skipping:
                spawn_effects(self.world, event, before)
                playback.wait = self._play(event, before)
            elif isinstance(event, ev.BattleEnded) or playback.events_played == len(events):
                skipping = False
                playback.holds = {}
                clear_effects(self.world)
                rebuild_board(self.world, displayed.view)
                self.audio.play("skip")
        playback.busy = playback.wait > 0 or bool(self.world.get_component(Finale))
        if was_busy and not playback.busy:
            # A decision in the middle of a step is made with that step's attacks in view.
            show_landed_blows(self.world, displayed.view)
            if not displayed.in_battle:
                self.world.delete_all(Fallen, Deed)

    def _play(self, event: ev.Event, before: State) -> float:
        """Play an event that follows a view. Returns the seconds until the next."""
        playback = self.world.singleton(Playback)
        match event:
            case ev.ViewChanged(view):
                sync_board(self.world, view)
                wait = playback.after_shown
                playback.after_shown = 0
                return wait
            case ev.Acted(seat, move):
                return self._acted(seat, move)
            case ev.Drew():
                self.audio.play("draw")
            case ev.TurnBegan() | ev.BattleEnded():
                self.world.delete_all(Blow, Fallen, Deed)
            case ev.Revealed():
                return _A_LOOK_AT_THE_NEW_TILES
            case ev.LastTileDrawn():
                return self._announce(_("The last round"), "omen", 1.6)
            case ev.Tied():
                return self._announce(_("A tie: one more turn each"), "omen", 2.2)
            case ev.BoardChanged():
                playback.after_shown = 0.7
                return self._announce(board_change(before), "omen", 1.2)
            case ev.Impasse():
                return self._announce(_(IMPASSE), "omen", 2.6)
            case ev.BattleBegan(cause):
                self.world.delete_all(Blow, Fallen, Deed)
                return self._announce(_(BATTLE_NAMES[cause]), "battle", 0.7)
            case ev.GameEnded(winner):
                return self._ended(winner, before)
            case ev.PhaseBegan():
                self.world.delete_all(Blow)
                self.audio.play("phase")
            case ev.Struck(strikes):
                return launch_blows(self.world, strikes, before) + _AFTER_THE_LAST_BLOW
            case ev.Regenerated(rune, target, source):
                return self._regenerated(rune, target, source)
            case ev.Wounded(hurts):
                return self._wounded(hurts, before)
            case ev.Removed(losses):
                return self._removed(losses, before)
            case ev.Poisoned(cell):
                pop_up(self.world, PopupKind.WORD, cell, _("Poisoned"), palette.POISON)
                self.audio.play("poison")
                playback.after_shown = 0.3
            case ev.Folded():
                self.audio.play("fold")
                playback.after_shown = 0.6
        return 0

    def _acted(self, seat: int, move: Move) -> float:
        self.audio.play(_MOVE_SOUNDS.get(move.effect or move.verb, "order"))
        if move.verb is Verb.UNFOLD:
            self.world.singleton(Playback).after_shown = 0.5
        if move.verb is Verb.CHARGE or move.effect is OrderEffect.CHARGE:
            announce(self.world, Announcement(_("Charge!"), PLAYERS[seat]), 0.9)
            return 0.5
        if move.verb is Verb.PLAY and move.effect is not OrderEffect.BATTLE:
            announce(
                self.world, Announcement(tile_name(move.kinds[0]), PLAYERS[seat], order=move.kinds[0], seat=seat), 1.2
            )
        return 0

    def _announce(self, text: str, sound: str, seconds: float) -> float:
        announce(self.world, Announcement(text, GOLD, is_major=True), seconds)
        self.audio.play(sound)
        return seconds

    def _regenerated(self, rune: Cell, target: Cell, source: Cell) -> float:
        for entity, blow in self.world.get_component(Blow):
            if (blow.strike.target, blow.strike.source) == (target, source):
                self.world.delete_entity(entity)
        pop_up(self.world, PopupKind.RING, rune, colour=palette.LINK)
        pop_up(self.world, PopupKind.WORD, target, _("Regenerated"), palette.LINK)
        self.audio.play("regenerate")
        return 0.5

    def _wounded(self, hurts: tuple[ev.Hurt, ...], view: State) -> float:
        for hurt in hurts:
            if hurt.was_entrenched:
                pop_up(self.world, PopupKind.WORD, hurt.cell, _("Entrenched"), IVORY)
                self.audio.play("shielded")
            if hurt.wounds:
                pop_up(self.world, PopupKind.WOUNDS, hurt.cell, f"-{hurt.wounds}")
            if hurt.wounds and not hurt.tile.kind.is_banner:
                self.audio.play("wound")
            if hurt.wounds and hurt.tile.kind.is_banner:
                report_damage(self.world, hurt, view)
        self.world.singleton(Playback).after_shown = 0.3
        return 0

    def _removed(self, losses: tuple[ev.Loss, ...], view: State) -> float:
        """The dead of a step fall together."""
        entities = tile_entities(self.world)
        for loss in losses:
            remove_tile(self.world, entities[loss.tile.id])
            report_loss(self.world, loss, view)
            self.audio.play("transform" if loss.fate is ev.Fate.TRANSFORMED else "death")
        return 0.45

    def _ended(self, winner: Team | None, view: State) -> float:
        if winner is not None and self.context.has_finale:
            self.world.create_entity(Finale(winner))
            return 0
        if winner is not None:
            spawn_fireworks(self.world, view.options.seats[winner::2])
        seating = self.context.seating
        if winner is not None and self.context.setup.bouts is not None:
            names = " & ".join(map(seating.name, seating.teams[winner]))
            return self._announce(_("A star for {names}").format(names=names), "victory", _AFTER_A_BOUT)
        return self._announce(result_of(winner, seating), "stalemate" if winner is None else "victory", 2)
