"""Moves blows towards their victims, and lands them."""

from game.arena.play.components.effects import Blow, PopupKind
from game.arena.play.components.match import Playback
from game.arena.play.entities.effects import HEAVY_BLOW, TRAVEL, pop_up, spawn_impact
from game.arena.play.system import System
from game.arena.rules.state import Weapon
from game.core.i18n import _
from game.core.rules import Team
from game.shell.app import STEP
from game.shell.draw.colours import IVORY

_HIT_STOP = 0.1
_HEAVY_HIT_STOP = 0.16
_WEAPON_SOUNDS = {
    Weapon.MELEE: "melee",
    Weapon.RANGED: "shot",
    Weapon.ASSASSINATION: "assassin",
    Weapon.BOLT: "bolt",
    Weapon.POISON: "poison",
    Weapon.FIRE: "fire",
    Weapon.PRECISE_SHOT: "precise-shot",
    Weapon.PRESSURE: "fire",
}


class BlowSystem(System):
    """Lands each blow with its sound and burst. One on a Banner stops time, and rumbles its team's pads."""

    def process(self) -> None:
        playback = self.world.singleton(Playback)
        seconds = playback.seconds
        playback.hit_stop = max(0, playback.hit_stop - STEP * playback.speed)
        for _entity, blow in self.world.get_component(Blow):
            blow.age += seconds
            if blow.age >= TRAVEL and not blow.has_landed:
                blow.has_landed = True
                self._land(blow)

    def _land(self, blow: Blow) -> None:
        strike = blow.strike
        banner = blow.victim if blow.victim and blow.victim.kind.is_banner and strike.wounds else None
        spawn_impact(self.world, strike, on_a_banner=banner is not None)
        self.audio.play(_WEAPON_SOUNDS[strike.weapon])
        if strike.armored:
            pop_up(self.world, PopupKind.WORD, strike.target, _("Armor"), IVORY)
            self.audio.play("armor")
        if banner is not None:
            self._hit_banner(banner.team, strike.wounds)

    def _hit_banner(self, team: Team, wounds: int) -> None:
        is_heavy = wounds >= HEAVY_BLOW
        seating = self.context.seating
        self.world.singleton(Playback).hit_stop = _HEAVY_HIT_STOP if is_heavy else _HIT_STOP
        self.audio.play("banner-crash" if is_heavy else "banner-hit")
        for device in {device for seat in seating.teams[team] for device in seating.devices_of(seat)}:
            device.rumble(min(1, 0.25 + 0.25 * wounds), 0.2)
