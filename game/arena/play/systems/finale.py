"""Plays a victory: the deciding blow again in slow motion, the fall of the Banner, and the winners."""

from game.arena.play.components.board import OnCell, Owner, TileInfo
from game.arena.play.components.effects import Fallen, Finale, FinaleStage
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.deciding_blow import deciding_blow
from game.arena.play.entities.board import put_up_board, remove_tile
from game.arena.play.entities.effects import clear_effects, launch_blows, spawn_fall_of_banner, spawn_fireworks
from game.arena.play.system import System
from game.arena.rules.tiles import Tile, team_of
from game.shell.app import STEP

_SLOW_MOTION = 0.33


class FinaleSystem(System):
    """Takes a finale through its stages. The buttons that hurry or skip a Battle work here too."""

    def process(self) -> None:
        playback = self.world.singleton(Playback)
        for entity, finale in self.world.get_component(Finale):
            finale.age += STEP * playback.speed
            if playback.is_skipped or (finale.stage is FinaleStage.WINNERS and finale.age >= finale.stage.value):
                self._end(entity)
            elif finale.stage is None:
                self._replay(finale)
            elif finale.age >= finale.stage.value:
                (self._fell if finale.stage is FinaleStage.BLOW else self._name_winners)(finale)

    def _enter(self, finale: Finale, stage: FinaleStage) -> None:
        finale.stage = stage
        finale.age = 0
        self.world.singleton(Playback).slow_motion = _SLOW_MOTION if stage is FinaleStage.BLOW else 1
        clear_effects(self.world)

    def _replay(self, finale: Finale) -> None:
        match = self.context.match
        blow = finale.blow = deciding_blow(match.opening, match.events, finale.winner)
        if blow is None:
            self._fell(finale)
            return
        self._enter(finale, FinaleStage.BLOW)
        put_up_board(self.world, blow.view)
        launch_blows(self.world, [blow.strike], blow.view)
        self.audio.play("omen")

    def _fell(self, finale: Finale) -> None:
        self._enter(finale, FinaleStage.FALL)
        for entity, (tile, cell) in self.world.get_components(TileInfo, OnCell):
            seat = self.world.component_for_entity(entity, Owner).seat
            if tile.kind.is_banner and team_of(seat) != finale.winner:
                remove_tile(self.world, entity)
                banner = Tile(tile.id, seat, team_of(seat), tile.kind)
                self.world.create_entity(Fallen(banner, cell.index, seconds=FinaleStage.FALL.value))
                spawn_fall_of_banner(self.world, cell.index, seat)
        self.audio.play("banner-crash")

    def _name_winners(self, finale: Finale) -> None:
        self._enter(finale, FinaleStage.WINNERS)
        spawn_fireworks(self.world, self.context.seating.teams[finale.winner])
        self.audio.play("victory")

    def _end(self, entity: int) -> None:
        playback = self.world.singleton(Playback)
        playback.slow_motion = 1
        playback.holds = {}
        self.world.delete_entity(entity)
        clear_effects(self.world)
        put_up_board(self.world, self.world.singleton(DisplayedState).view)
