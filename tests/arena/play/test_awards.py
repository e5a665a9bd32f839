"""The feats of a match, and the awards that they earn."""

from game.arena.play.feats import feats_of
from game.arena.play.match import ArenaMatch
from game.arena.play.text.awards import awards_for
from game.arena.rules.events import BattleBegan, ViewChanged
from tests.support.brawl import bout
from tests.support.games import move_in, position


def finish(state, *texts, earlier=None):
    match = ArenaMatch(state)
    for text in texts:
        assert match.submit(match.actor, [move_in(match.view(), text)])
    assert match.actor is None
    feats = feats_of(match.opening, match.events, earlier or {})
    awards = awards_for(feats, match.view(), match.view().leader, [0, 1])
    return feats, {award.title: (award.seats, award.detail) for award in awards}


def test_a_net_and_the_biggest_blow_are_found_in_the_board_game():
    tiles = "c1 1 banner, c5 2 banner, c2 2 dragon-rider w, c3 1 nightmare w, c4 1 demon e"
    _feats, awards = finish(position(["abyss battle", "empire"], tiles, health=[4, 2]), "play battle")
    assert awards == {
        "Saving net": ((0,), "A net spared the Banner 3 health"),
        "Biggest blow": ((0,), "2 Wounds to a Banner at once"),
    }


def test_a_net_on_a_tile_that_would_have_died_first_saves_nothing():
    tiles = "c1 1 banner, c5 2 banner, c2 2 dragon-rider w, c3 1 nightmare w, c4 1 demon e, b2 1 mygalomorph sw"
    feats, awards = finish(position(["abyss battle", "empire"], tiles, health=[4, 2]), "play battle")
    assert feats["net"] == [0, 0] and "Saving net" not in awards


def test_a_net_is_judged_in_a_battle_that_follows_a_kill_at_once():
    tiles = "c1 1 banner, c5 2 banner, c2 2 dragon-rider w, c3 1 nightmare w, a1 1 demon e, a2 2 pikeman e"
    match = ArenaMatch(position(["abyss battle", "empire"], tiles))
    assert match.submit(0, [move_in(match.view(), "play battle")])
    began = next(event for event in match.events if isinstance(event, BattleBegan))
    in_a_step = [event for event in match.events if isinstance(event, ViewChanged) and event.view.step]
    # The Pikeman dies first, and the netted Dragon Rider last.
    assert [feats_of(match.opening, [shown, began], {})["net"][0] for shown in in_a_step] == [3, 3, 3, 0]


def test_a_comeback_is_the_winners_and_pressure_is_nobodys_damage():
    tiles = "c1 1 banner, c5 2 banner, c3 1 crossbowman e"
    state = bout(["guardians", "abyss"], tiles, health=[2, 7], pressure_from=3)
    feats, awards = finish(state, *["end"] * 6)
    assert awards["Comeback"] == ((0,), "Won from 5 health behind")
    assert feats["damage"] == [6, 0]


def test_feats_add_up_over_bouts_and_awards_go_round():
    earlier = {"damage": [10, 20], "kills": [0, 7], "biggest-blow": [5, 1], "comeback": [9, 0], "net": [4, 0]}
    state = bout(["empire", "abyss"], "c1 1 banner, c5 2 banner, c4 1 dragon-rider e", health=[9, 3])
    feats, awards = finish(state, "end", "end", earlier=earlier)
    assert (feats["damage"], feats["biggest-blow"]) == ([13, 20], [5, 1])
    assert [(title, seats) for title, (seats, _) in awards.items()] == [
        ("Comeback", (0,)),
        ("Most kills", (1,)),
        ("Saving net", (0,)),
    ]
