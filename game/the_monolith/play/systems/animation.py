"""Plays the match's events one after another."""

import random

from game.core.rules import Seat
from game.shell.app import STEP
from game.shell.lifetime import Lifetime
from game.the_monolith.play import tower
from game.the_monolith.play.components import effects
from game.the_monolith.play.components.effects import Skippable
from game.the_monolith.play.components.pieces import Area, Flight, Location, Piece, Tumble
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.play.pieces import FLIGHT_SECONDS, move_pieces
from game.the_monolith.play.progress import is_held_up
from game.the_monolith.play.system import System
from game.the_monolith.rules import events
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.events import Event, FavorSource
from game.the_monolith.rules.moves import ACTIONS, ORDERS, Move, Verb, Zone
from game.the_monolith.rules.state import Phase, State

_SOUNDS = {
    Verb.MARCH: "march", Verb.STEP: "march", Verb.MANEUVER: "march", Verb.TAKE: "march", Verb.SHAMAN: "shaman-step",
    Verb.DEPLOY: "deploy", Verb.PLACE: "deploy", Verb.BID: "bid", Verb.RAISE: "bid", Verb.DRAFT: "bid",
    Verb.COMMIT: "commit", Verb.BOAST: "boast", Verb.SACRIFICE: "sacrifice", Verb.FATE: "fate", Verb.REVIVE: "rise",
}  # fmt: skip
_BEAT = 0.55
"""For one of a bot's moves to be seen, where nothing else takes as long."""
_COUNTING_BEAT = 1.0
_CARD_SECONDS = {Deck.DIVINATION: 2.6, Deck.OBJECTIVE: 3.0, Deck.EVENT: 7.0, None: 2.0}
_BANNER_SECONDS = 1.7
_TRAIL_SECONDS = 1.8
_TOWER_OPENS = 0.7
_BETWEEN_HEARTS = 0.075
_TOWER_STAYS = 1.9
_VICTORY_SECONDS = 4


class AnimationSystem(System):
    """Shows each event, and brings the entities into line with each view."""

    def process(self) -> None:
        playback = self.playback
        if playback.halted:
            return
        playback.wait = max(0, playback.wait - STEP * playback.speed)
        event: Event | None = None
        while playback.wait <= 0 and playback.played < len(self.match.events):
            # The view that follows these is shown behind their banner or their question.
            if is_held_up(self.world) and not isinstance(event, events.PhaseBegan | events.ObjectivesAsked):
                return
            event = self.match.events[playback.played]
            playback.played += 1
            self._play(event)

    def _play(self, event: Event) -> None:
        playback = self.playback
        match event:
            case events.ViewChanged(view):
                self._show(view)
            case events.TurnBegan(seat):
                playback.turn = seat
                playback.turns += 1
                playback.recent.pop(seat, None)
            case events.Acted(seat, move):
                playback.caption = event
                self._act(seat, move)
            case events.Killed():
                self._kill(event)
            case events.Scored():
                self._score(event)
            case events.CardTaken(seat, card):
                playback.caption = event
                self._take(seat, card)
            case events.CardUsed(seat, card):
                self.audio.play("card-used")
                self.world.create_entity(effects.UsedCard(seat, card), Lifetime(1.8))
            case events.ObjectivesAsked(seat):
                playback.caption = event
                self._ask(seat)
            case events.PhaseBegan():
                playback.caption = event
                self._begin(event)
            case events.GameEnded(winner):
                playback.is_over = True
                self.audio.play("victory")
                self._rumble(winner, 0.9, 0.8)
                self.world.create_entity(effects.Victory(winner), Lifetime(_VICTORY_SECONDS), Skippable())

    def _show(self, view: State) -> None:
        playback = self.playback
        before, playback.view = playback.view, view
        moved = move_pieces(self.world, self.context.layout, before, view)
        if before.phase is Phase.ORDER and view.phase is Phase.ACTION:
            self._drop([entity for entity, origin in moved if origin.area is Area.TOWER])
            return
        steps = set()
        for entity, origin in moved:
            area, at = self.world.component_for_entity(entity, Location)
            seat = self.world.component_for_entity(entity, Piece).owner
            if origin.area is area is Area.STANDING and seat is not None:
                steps.add(effects.Trail(seat, str(origin.at), str(at)))
            elif (origin.area, area) == (Area.DEAD, Area.ANGER):
                self.audio.play("cremate")
        for trail in steps:
            self.world.create_entity(trail, Lifetime(_TRAIL_SECONDS))
        if moved:
            playback.wait = FLIGHT_SECONDS

    def _act(self, seat: Seat, move: Move) -> None:
        if sound := _SOUNDS.get(move.verb):
            self.audio.play("shaman-step" if move.verb is Verb.STEP and not move.count else sound)
        if move.verb in ORDERS | ACTIONS:
            self.playback.recent.setdefault(seat, []).append(move)
        if move.verb is Verb.COMMIT:
            self._rumble(seat, 0.5, 0.4)
        self.playback.turn = seat if self.playback.view.phase in (Phase.SET_UP, Phase.REST) else self.playback.turn
        is_plain = move.verb in (Verb.STEP, Verb.DEPLOY, Verb.SLAY, Verb.KILL, Verb.SCORE, Verb.SHAMAN)
        if not is_plain and not self.context.is_person(seat):
            self.playback.wait = _BEAT / 2 if move.spaces else _BEAT

    def _kill(self, killed: events.Killed) -> None:
        self.audio.play("slay-shaman" if killed.shaman else "slay")
        self._rumble(killed.victim, 1 if killed.shaman else 0.6, 0.5 if killed.shaman else 0.2)
        self.world.create_entity(effects.Slash(killed), Lifetime(0.5))
        self.playback.wait = 0.25

    def _score(self, scored: events.Scored) -> None:
        playback = self.playback
        is_counted_out = playback.view.phase is Phase.REST and scored.source is not FavorSource.KILL
        self.world.create_entity(effects.FavorNumber(scored, is_counted_out), Lifetime(_COUNTING_BEAT + 0.2))
        self.audio.play("favor")
        if scored.source is not FavorSource.KILL:
            playback.caption = scored
        if scored.source is FavorSource.OBJECTIVE and scored.card:
            self.audio.play("objective")
            self._hold_up(scored.seat, scored.card)
        elif is_counted_out:
            playback.turn = scored.seat
            playback.wait = _COUNTING_BEAT - FLIGHT_SECONDS

    def _take(self, seat: Seat, card: Card) -> None:
        self.audio.play("event" if card.deck is Deck.EVENT else "card-won")
        if self.playback.view.phase is not Phase.ORDER:
            self.playback.turn = seat
        if card.effect is not None:
            self._hold_up(seat, card)
        elif self.playback.view.phase is Phase.REST:
            self.playback.wait = _BEAT

    def _hold_up(self, seat: Seat, card: Card) -> None:
        self.world.create_entity(effects.ShownCard(seat, card), Lifetime(_CARD_SECONDS[card.deck]), Skippable())

    def _ask(self, seat: Seat) -> None:
        """Every holder gets the same: a person the question, and a bot a beat."""
        playback = self.playback
        playback.turn = seat
        playback.turns += 1
        if not self.context.is_person(seat) or self.context.script is not None:
            playback.wait = _BEAT
            return
        # The rules may be far ahead by now, so the cards are those from before the move that is being shown.
        seen = 0
        for entry in self.match.history:
            seen += len(entry.events)
            if seen >= playback.played:
                revealed = playback.view.discards[Deck.OBJECTIVE]
                cards = tuple(card for card in entry.before.factions[seat].objectives if card not in revealed)
                self.seats[seat].kept.clear()
                self.world.create_entity(Asking(seat, cards))
                return

    def _begin(self, began: events.PhaseBegan) -> None:
        self.playback.turn = None
        self.playback.recent.clear()
        self.world.delete_all(effects.Trail, effects.Call)
        if began.phase is not Phase.ACTION:
            self.audio.play("day" if began.phase is Phase.ORDER else "rest")
            self.world.create_entity(effects.PhaseBanner(began), Lifetime(_BANNER_SECONDS), Skippable())

    def _drop(self, hearts: list[int]) -> None:
        """Open the tower, and let the hearts fall one by one into the zones that the rules have drawn."""
        rng = random.Random(self.playback.played)
        rng.shuffle(hearts)
        piles: dict[tuple[Zone, Seat], int] = {}
        for number, heart in enumerate(hearts):
            seat = self.world.component_for_entity(heart, Piece).owner or 0
            zone = Zone(str(self.world.component_for_entity(heart, Location).at))
            points = tower.fall(zone, seat, len(self.seats), piles.get((zone, seat), 0), rng)
            piles[zone, seat] = piles.get((zone, seat), 0) + 1
            self.world.remove_component(heart, Flight)
            self.world.add_components(heart, Tumble(points, -_TOWER_OPENS - _BETWEEN_HEARTS * number))
        if hearts:
            seconds = _TOWER_OPENS + _BETWEEN_HEARTS * len(hearts) + tower.FALL_SECONDS + _TOWER_STAYS
            self.world.create_entity(
                effects.OpenTower(), Lifetime(seconds), Skippable(_TOWER_OPENS + tower.FALL_SECONDS)
            )
            self.audio.play("tower-open")
            for seat_state in self.seats:
                self._rumble(seat_state.seat, 0.7, _TOWER_OPENS)

    def _rumble(self, seat: Seat, strength: float, seconds: float) -> None:
        for device in self.context.seating.devices_of(seat):
            device.rumble(strength, seconds)
