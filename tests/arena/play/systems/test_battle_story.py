"""A Battle tells who killed whom, and a victory is played out."""

import pytest

from game.arena.play.components.board import TileInfo
from game.arena.play.components.effects import Blow, Fallen, Finale, FinaleStage
from game.arena.play.components.match import Playback
from game.arena.play.deciding_blow import deciding_blow
from game.arena.play.entities.effects import TRAVEL
from game.arena.play.render.panels.initiative import phases_on_track
from game.arena.rules.actions import apply
from game.arena.rules.state import Mode
from tests.support.games import as_level, at, move_in, position, random_game, random_start

SEATS = ["empire battle-charge", "abyss", "guardians", "harbingers"]
THREE_KILLS = (
    "c1 1 arquebusier e, c4 2 spike e, d1 1 pikeman ne, d2 2 rune-teleportation, b1 1 swordsman se,"
    "b2 2 rune-minor-acceleration, e3 2 banner"
)
WINNING = "d1 1 knight se, e1 2 banner"


def begin(open_driver, tiles, seats=2, **keys):
    driver = open_driver(as_level(position(SEATS[:seats], tiles, **keys)))
    pads = driver.seat_pads()
    for player, name in zip(driver.session.seating.players, ("Ann", "Bo", "Cy", "Di"), strict=False):
        player.name = name
    driver.match.submit(0, [move_in(driver.state, "play battle-charge")])
    driver.step()
    return driver, pads


def all_of(driver, kind):
    return [component for _, component in driver.world.get_component(kind)]


def test_blows_land_one_after_another_and_then_their_dead_fall_together(open_driver):
    driver, _ = begin(open_driver, THREE_KILLS)
    driver.until(lambda: driver.world.displayed.phase == 2)
    story = []
    while driver.world.displayed.phase == 2 and all_of(driver, Blow):
        now = sum(blow.has_landed for blow in all_of(driver, Blow)), len(all_of(driver, Fallen))
        story += [now] if now not in story else []
        driver.step()
    assert story == [(0, 1), (1, 1), (2, 1), (2, 3)]


def test_the_report_and_the_board_name_each_killer_until_the_battle_ends(open_driver):
    driver, _ = begin(open_driver, THREE_KILLS)
    driver.until(lambda: len(all_of(driver, Fallen)) == 3 and not all_of(driver, Blow))
    assert driver.says("Arquebusier kills Spike") and driver.says("Pikeman kills a Rune")
    assert {(fallen.killers[0][0], fallen.cell) for fallen in all_of(driver, Fallen)} == {
        (at(killer), at(victim)) for killer, victim in (("c1", "c4"), ("d1", "d2"), ("b1", "b2"))
    }
    driver.settle()
    assert not all_of(driver, Fallen) and not driver.says("kills")


def test_the_track_keeps_the_phases_played_and_drops_those_of_the_dead(open_driver):
    driver, _ = begin(open_driver, THREE_KILLS)
    assert phases_on_track(driver.world.displayed) == [3, 2, 1, 0]
    driver.until(lambda: len(all_of(driver, Fallen)) == 3 and not all_of(driver, Blow))
    assert phases_on_track(driver.world.displayed) == [3, 2, 0]


def test_a_blow_to_a_banner_stops_time_and_rumbles_its_teams_pads(open_driver):
    driver, _ = begin(open_driver, WINNING, seats=4)
    rumbled = []
    for seat, player in enumerate(driver.session.seating.players):
        player.device.motor = lambda *_, seat=seat: rumbled.append(seat)
    driver.until(lambda: driver.world.singleton(Playback).hit_stop > 0)
    age = all_of(driver, Blow)[0].age
    driver.step(4)
    assert (sorted(rumbled), all_of(driver, Blow)[0].age) == ([1, 3], age)
    driver.wait(0.15)
    assert all_of(driver, Blow)[0].age > age


def stage(driver):
    return next((finale.stage for finale in all_of(driver, Finale)), None)


def test_a_victory_replays_the_blow_slowly_fells_the_banner_and_names_the_winners(open_driver):
    driver, _ = begin(open_driver, WINNING, seats=4, health=[20, 1])
    driver.until(lambda: stage(driver) is FinaleStage.BLOW)
    assert driver.says("The deciding blow") and driver.says("Knight hits Abyss Banner for 2")
    driver.until(lambda: all_of(driver, Blow)[0].age > 0)
    began = driver.now
    driver.until(lambda: all_of(driver, Blow)[0].has_landed)
    assert driver.now - began > 2.5 * TRAVEL
    driver.until(lambda: stage(driver) is FinaleStage.FALL)
    assert sorted(fallen.tile.seat for fallen in all_of(driver, Fallen)) == [1, 3]
    driver.until(lambda: stage(driver) is FinaleStage.WINNERS)
    assert {"Ann", "Cy"} < set(driver.words()) and not driver.says("Bo")
    driver.until(lambda: driver.on("Results"), 3)
    assert driver.says("Ann and Cy win")
    assert len(all_of(driver, TileInfo)) == sum(map(bool, driver.state.board))


def test_alone_one_press_skips_the_victory(open_driver):
    driver, pads = begin(open_driver, WINNING, health=[20, 1])
    driver.session.seating.give(1, None, bot="easy")
    driver.until(lambda: stage(driver) is FinaleStage.BLOW)
    driver.tap(pads[0], "b")
    driver.until(lambda: driver.on("Results"), 0.2)
    assert driver.says("Ann wins")


@pytest.mark.parametrize("mode", Mode)
def test_the_deciding_blow_is_always_one_on_a_losers_banner(mode):
    found = 0
    for seed in range(12):
        events = []
        for state, _moves, move in random_game(mode, seed):
            after = state.copy()
            events += apply(after, move)
        if after.leader is not None and (blow := deciding_blow(random_start(mode, seed), events, after.leader)):
            victim = blow.view.tile_at(blow.strike.target)
            assert victim.kind.is_banner and victim.team != after.leader and blow.strike.wounds
            found += 1
    assert found >= 8
