"""Moves pieces along, and ages effects."""

from game.core.buttons import Button
from game.shell.app import STEP
from game.shell.lifetime import Lifetime
from game.the_monolith.play import tower
from game.the_monolith.play.components.effects import OpenTower, Skippable
from game.the_monolith.play.components.pieces import Arrived, Flight, Location, Piece, Tumble
from game.the_monolith.play.system import System

_HURRIED = 3
_PEG_SOUNDS = 3


class PaceSystem(System):
    """Speeds the showing up while a person holds Confirm, and ends what a press has skipped."""

    def process(self) -> None:
        playback = self.playback
        waiting = (one.seat for one in self.seats if one.prompt is None)
        devices = (device for seat in waiting for device in self.context.seating.devices_of(seat))
        is_hurried = any(device.holds(Button.CONFIRM) for device in devices)
        playback.speed = self.context.app.accessibility.speed * (_HURRIED if is_hurried else 1)
        for entity, (skippable, lifetime) in self.world.get_components(Skippable, Lifetime) if playback.skips else ():
            if lifetime.age >= skippable.after:
                self.world.delete_entity(entity)
        playback.skips = False


class MotionSystem(System):
    """Lets pieces glide and tumble, and counts each when it arrives."""

    def process(self) -> None:
        seconds = 0 if self.playback.halted else STEP * self.playback.speed
        for entity, lifetime in self.world.get_component(Lifetime):
            lifetime.age += seconds
            if lifetime.age >= lifetime.seconds:
                self.world.delete_entity(entity)
        for entity, flight in self.world.get_component(Flight):
            flight.age += seconds
            if flight.age >= flight.seconds:
                self.world.remove_component(entity, Flight)
                self._arrive(entity)
        is_open = bool(self.world.get_component(OpenTower))
        for entity, tumble in self.world.get_component(Tumble):
            if is_open:
                self._tumble(entity, tumble, seconds)
                continue
            self.world.remove_component(entity, Tumble)
            if not tumble.has_landed:
                self._arrive(entity)

    def _tumble(self, entity: int, tumble: Tumble, seconds: float) -> None:
        hops_before = tumble.age // tower.HOP_SECONDS
        tumble.age += seconds
        if tumble.has_landed or tumble.age < tower.HOP_SECONDS or tumble.age // tower.HOP_SECONDS == hops_before:
            return
        if tumble.age < tower.FALL_SECONDS:
            self.audio.play(f"peg-{(entity + int(hops_before)) % _PEG_SOUNDS + 1}")
            return
        tumble.has_landed = True
        self._arrive(entity)
        self.audio.play("land")
        for device in self.context.seating.devices_of(self.world.component_for_entity(entity, Piece).owner or 0):
            device.rumble(0.5, 0.06)

    def _arrive(self, entity: int) -> None:
        piece = self.world.component_for_entity(entity, Piece)
        self.world.singleton(Arrived).add(piece, self.world.component_for_entity(entity, Location))
