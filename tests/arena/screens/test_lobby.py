"""The lobby and the rematch, with several people pressing at once."""

import pickle

from game.arena.files.settings import PRESETS, MatchOptions
from game.arena.play.names import faction_name, tile_name
from game.arena.rules.turns import new_game
from game.shell.catalogues import speak
from tests.arena.screens.test_evenings import gather
from tests.support.factions import BATTLE, champion, faction, install
from tests.support.virtual_pad import VirtualPad


def factions(sofa):
    return [player.faction and player.faction.id for player in sofa.evening.seating.players]


def own_faction(initiative):
    install(
        "mine", faction("Done", pawn=champion("Knight", 20, initiative=[initiative]), battle=BATTLE | {"copies": 14})
    )


def test_two_against_two_is_the_rulebooks_game_and_a_house_rule_is_named(sit):
    sofa = sit()
    gather(sofa, 4)
    assert sofa.evening.options == MatchOptions(monoliths=True) and not sofa.says("House rule")
    sofa.evening.options = PRESETS["party"]
    assert sofa.says("House rule Draw Ahead")


def test_a_fifth_pad_is_told_that_the_lobby_is_full(sit):
    sofa = sit()
    gather(sofa, 4)
    sofa.tap(sofa.plug(), "a", "start")
    assert sofa.on("Lobby") and sofa.says("Lobby full")


def test_start_waits_for_a_name(sit):
    sofa = sit()
    first, second = gather(sofa, 2)
    sofa.tap(second, "dpdown", "a")
    sofa.tap(first, "start")
    assert sofa.on("Lobby") and sofa.says("Waiting for")
    sofa.tap(second, "x", "a")
    assert sofa.on("MatchScene") and sofa.evening.seating.players[1].name == "Aa"


def test_one_step_each_gives_four_factions_and_they_are_remembered(sit):
    sofa = sit()
    for pad, way in zip(gather(sofa, 4), ("dpright", "dpleft") * 2, strict=True):
        sofa.tap(pad, way)
    chosen = factions(sofa)
    assert len(set(chosen) - {None}) == 4
    sofa = sit()
    gather(sofa, 4)
    assert factions(sofa) == chosen


def test_wins_stay_with_a_name(sit):
    sofa = sit()
    (pad,) = gather(sofa, 1)
    player = sofa.evening.seating.players[0]
    player.win()
    sofa.tap(pad, "dpdown", "dpright")
    assert player.wins == 0
    sofa.tap(pad, "dpleft")
    assert player.wins == 1


def test_pads_that_sleep_get_their_seats_back_in_the_lobby_and_in_a_match(sit):
    sofa = sit()
    pads = [sofa.plug(VirtualPad(name)) for name in ("One", "Other")]
    for pad in pads:
        sofa.tap(pad, "a")
    before = sofa.evening.seating.devices
    for scene in ("Lobby", "MatchScene"):
        for pad in pads:
            pad.detach()
        sofa.wait(1)
        for pad in reversed(pads):
            pad.attach()
            sofa.wait(0.5)
            sofa.tap(pad, "a")
        assert sofa.on(scene) and sofa.evening.seating.devices == before
        sofa.tap(pads[0], "start")


def test_all_see_the_teams_of_a_rematch_while_they_agree(sit):
    sofa = sit()
    pads = gather(sofa, 4)
    sofa.evening.options = PRESETS["basic"]
    sofa.tap(pads[0], "start")
    while sofa.match.actor is not None:
        sofa.match.submit(sofa.match.actor, sofa.match.legal_moves()[-1:])
    sofa.until(lambda: sofa.on("Results"), seconds=600)
    sofa.choose(pads[0], "Rematch, teams shuffled")
    (line_up,) = [words for words in sofa.words() if " against " in words]
    assert sofa.says("Waiting for")
    for pad in pads[1:]:
        sofa.tap(pad, "a")
    assert sofa.on("MatchScene") and sofa.evening.seating.line_up == line_up


def test_a_corrected_faction_reaches_every_seat(sit):
    sofa = sit()
    own_faction(2)
    first, second = gather(sofa, 2)
    sofa.tap(first, "dpleft")
    own_faction(9)
    install("other", "")  # so that the folder differs, however coarse the clock
    sofa.tap(second, *["dpright"] * 5, "start")
    assert [one.kinds["pawn"].initiatives for one in sofa.state.options.factions] == [(9,), (9,)]


def test_peoples_names_are_never_translated(sit):
    sofa = sit()
    own_faction(2)
    sofa.tap(gather(sofa, 1)[0], "dpleft", "start")
    mine, theirs = sofa.state.options.factions
    speak("de")
    try:
        assert (faction_name(mine), tile_name(mine.kinds["pawn"])) == ("Done", "Knight")
        assert faction_name(theirs) != theirs.name
    finally:
        speak("en")


def test_a_bot_is_sent_nothing_from_which_the_stacks_follow(sit):
    sofa, asked = sit(), []
    real = sofa.evening.thinker.ask
    sofa.evening.thinker.ask = lambda question: asked.append(question) or real(question)
    sofa.tap(gather(sofa, 1)[0], "start")
    sofa.match.submit(0, sofa.match.legal_moves()[:1])
    sofa.until(lambda: asked)
    view, _bot, seed = pickle.loads(pickle.dumps(asked[0]))
    assert not view.reshuffles and {kind.id for stack in view.stacks for kind in stack} == {"face-down"}
    assert new_game(view.options, int(seed.split("/")[0])).stacks != sofa.match.start.stacks
