"""Bots in the live game, and the hints that they give."""

import itertools

import esper
import pytest

from game.arena.bots.bot import least_harmful
from game.arena.bots.thinkers import Answer, Thinker
from game.arena.files.settings import MatchOptions
from game.arena.play.cursors import Extra, Ghost, Zone
from game.arena.play.rationale import reason_for
from game.arena.rules.actions import apply
from game.arena.rules.hexes import NEIGHBOURS
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode, Options
from game.arena.rules.tiles import FACE_DOWN
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of
from tests.support.games import as_level, at, move_in, play, position
from tests.support.thumbs import Thumbs


class Prompter(Thinker):
    """Answers when a test tells it what."""

    def __init__(self):
        self.asked = []

    def ask(self, question):
        self.asked.append((question, Answer()))
        self.asked[-1][1].set_running_or_notify_cancel()
        return self.asked[-1][1]

    def say(self, *texts, to=-1):
        question, answer = self.asked[to]
        answer.set_result([move_in(question.view, text) for text in texts])


def table(sit, state, *bots):
    thinker = Prompter()
    sofa = sit(as_level(state, *bots), thinker=thinker)
    return sofa, thinker, sofa.seat_pads()


def opening():
    return position(["empire knight pikeman battle-charge", "abyss"])


def with_secrets():
    state = new_game(Options(Mode.DUEL, opening().options.factions, monoliths=True), 1)
    play(state, "hide knight pikeman", "hide spike wraith", "banner c3", "banner a1")
    while Verb.UNFOLD not in {move.verb for move in legal_moves(state)} or state.actor != 0:
        apply(state, least_harmful(view_of(state, state.actor), ""))
    return state


def ghosts():
    return [ghost for _, ghost in esper.get_component(Ghost)]


def ask_for_a_hint(sofa, pad, seat=0):
    sofa.tap(pad, "y")
    Thumbs(sofa, pad, seat).choose_entry(sofa.stance(seat).entries.index(Extra.HINT))


def test_a_bot_takes_its_tile_travels_and_turns_before_it_commits(sit):
    sofa, thinker, _ = table(sit, opening(), 0)
    thinker.say("discard battle-charge", "place knight e2 w", "end")
    pointed, path = [], []
    while len(sofa.match.moves) < 2:
        stance = sofa.stance(0)
        if stance.guide.performing and stance.zone is Zone.HAND:
            pointed.append(stance.hand[stance.cursor.slot].id)
        path += [(ghost.cell, ghost.facing) for ghost in ghosts()]
        sofa.step()
    assert list(dict.fromkeys(pointed)) == ["battle-charge", "knight"]
    cells = list(dict.fromkeys(cell for cell, _ in path))
    assert len(cells) > 2
    assert all(there in NEIGHBOURS[here] for here, there in itertools.pairwise(cells))
    assert path[-1] == (at("e2"), sofa.match.moves[1].facing)
    assert len(thinker.asked) == 1


def test_a_bot_follows_the_animation_speed_and_the_hurry_button(sit):
    def length(speed, *, hurry=False):
        sofa, thinker, pads = table(sit, opening(), 0)
        sofa.evening.set("animation_speed", speed)
        if hurry:
            pads[1].press("a")
        thinker.say("discard battle-charge", "place knight c3 w", "place pikeman d2 e", "end")
        start = sofa.now
        sofa.until(lambda: sofa.match.actor == 1)
        return sofa.now - start

    usual = length(100)
    assert 3 < usual < 5.5
    assert length(200) < 0.6 * usual
    assert length(100, hurry=True) < 0.45 * usual


def test_a_bot_unfolds_face_down(sit):
    sofa, thinker, _ = table(sit, with_secrets(), 0)
    thinker.say("unfold c2 c4")
    seen = set()
    while not sofa.match.moves:
        seen |= {ghost.kind for ghost in ghosts()}
        sofa.step()
    assert (seen, sofa.match.moves[0].verb) == ({FACE_DOWN}, Verb.UNFOLD)


@pytest.mark.parametrize("answers_first", [True, False])
def test_a_person_who_takes_the_seat_is_not_played_for(sit, answers_first):
    sofa, thinker, _ = table(sit, opening(), 0)
    if answers_first:
        thinker.say("discard battle-charge", "end")
        sofa.until(lambda: sofa.stance(0).draft.picks)
    sofa.evening.seating.give(0, None)
    sofa.step()
    if not answers_first:
        thinker.say("discard battle-charge", "end")
    sofa.wait(5)
    assert (sofa.match.moves, sofa.stance(0).draft.picks) == ([], [])


@pytest.mark.parametrize("texts", [(), ("place knight a3 e",)])
def test_the_game_goes_on_after_a_useless_answer(sit, texts):
    sofa, thinker, _ = table(sit, opening(), 0)
    thinker.say(*texts)
    sofa.until(lambda: sofa.match.moves, seconds=10)
    assert sofa.match.moves[0].verb is Verb.END


def test_a_hint_is_a_ghost_with_a_reason_and_one_press_takes_it(sit):
    sofa = sit(as_level(position(["empire knight pikeman battle-charge", "abyss"], health=[20, 1])))
    pad = sofa.seat_pads()[0]
    ask_for_a_hint(sofa, pad)
    assert sofa.says("Wins the game")
    assert ghosts()
    assert sofa.match.moves == []
    sofa.tap(pad, "x")
    assert (sofa.match.actor, sofa.state.leader) == (None, 0)


def test_confirm_alone_follows_a_hint_to_its_tile_cell_facing_and_discard(sit):
    state = position(["empire | knight pikeman battle-charge knight", "abyss"], stage="draw")
    sofa, thinker, pads = table(sit, state)
    hinted = ["discard battle-charge", "place pikeman e2 sw"]
    ask_for_a_hint(sofa, pads[0])
    thinker.say(*hinted)
    sofa.step(2)
    sofa.tap(pads[0], "a", "a", "a")
    assert sofa.match.moves == [move_in(state, text) for text in hinted]


@pytest.mark.parametrize(
    ("seat", "tiles", "stage", "hinted"),
    [
        ("abyss battle", "e1 1 wraith w", "act", ["teleport e1 c4 e", "play battle"]),
        ("empire knight pikeman", "", "act", ["place pikeman e2 sw", "place knight b2 e", "end"]),
        ("guardians | battle entrenchment battle veteran axeman golem pupil", "", "draw", ["redraw"]),
        ("empire knight pikeman", "", "act", ["discard pikeman", "end"]),
        ("empire knight pikeman", "", "act", ["end"]),
    ],
)
def test_confirm_alone_follows_a_whole_hint_whatever_it_begins_with(sit, seat, tiles, stage, hinted):
    state = position([seat, "abyss"], tiles, stage=stage)
    sofa, thinker, pads = table(sit, state)
    sofa.step(2)
    if sofa.stance(0).draft.menu_open:
        sofa.tap(pads[0], "b")
    ask_for_a_hint(sofa, pads[0])
    thinker.say(*hinted)
    for _ in range(12):
        if len(sofa.match.moves) < len(hinted):
            sofa.settle()
            sofa.step(3)
            sofa.tap(pads[0], "a")
    assert sofa.match.moves == [move_in(state, text) for text in hinted]


def test_back_dismisses_a_hint_that_begins_on_the_board(sit):
    sofa, thinker, pads = table(sit, position(["abyss battle", "abyss"], "e1 1 wraith w"))
    ask_for_a_hint(sofa, pads[0])
    thinker.say("teleport e1 c4 e", "play battle")
    sofa.step(2)
    assert (sofa.stance(0).zone, sofa.says("Hint")) == (Zone.BOARD, True)
    sofa.tap(pads[0], "b")
    assert (ghosts(), sofa.says("Hint")) == ([], False)


def test_a_hint_that_comes_too_late_is_dropped(sit):
    sofa, thinker, pads = table(sit, opening())
    ask_for_a_hint(sofa, pads[0])
    assert sofa.says("Looking for a hint")
    Thumbs(sofa, pads[0], 0).enter(move_in(sofa.state, "discard battle-charge"))
    thinker.say("place knight c3 e")
    sofa.wait(2)
    assert (ghosts(), sofa.says("int")) == ([], False)


def test_a_hint_to_unfold_shows_no_secret(sit):
    sofa, thinker, pads = table(sit, with_secrets())
    ask_for_a_hint(sofa, pads[0])
    own, other = thinker.asked[0][0].view.monoliths
    assert (own.hidden[0].kind.id, other.hidden[0].kind) == ("knight", FACE_DOWN)
    thinker.say("unfold c2 c4", "face c2 e")
    sofa.step(2)
    assert [ghost.kind for ghost in ghosts()] == [FACE_DOWN] * 2
    assert sofa.says("Hint: Brings your hidden tiles")


@pytest.mark.parametrize("text", ["banner e3", "face c2 w"])
def test_in_a_decision_the_hint_moves_the_cursor(sit, text):
    fresh = new_game(Options(Mode.DUEL, opening().options.factions), 1)
    sofa, thinker, pads = table(sit, fresh if "banner" in text else play(with_secrets(), "unfold c2 c4"))
    ask_for_a_hint(sofa, pads[0])
    thinker.say(text)
    sofa.step(2)
    assert sofa.says("Hint: ")
    sofa.tap(pads[0], "a")
    assert sofa.match.moves == thinker.asked[0][1].result()


def test_the_match_options_can_forbid_hints(sit):
    sofa = sit()
    pad = sofa.plug()
    sofa.tap(pad, "a", "dpup", "a")
    sofa.choose(pad, "Hints")
    sofa.tap(pad, "b", "start")
    sofa.until(lambda: sofa.match.actor == 0)
    sofa.settle()
    sofa.step(2)
    assert Extra.HINT not in sofa.stance(0).entries
    assert sit().evening.settings.duel == MatchOptions(hints=False)


def test_the_level_is_easy_at_first_and_then_remembered(sit):
    sofa = sit()
    pad = sofa.plug()
    sofa.tap(pad, "a")
    assert sofa.says("Easy")
    sofa.tap(pad, "x", "dpdown", "dpright", "dpright", "start")
    assert sofa.says("Hard bot")
    sofa.tap(pad, "start")
    sofa.choose(pad, "Seats")
    sofa.tap(pad, "dpright")
    assert [player.bot for player in sofa.evening.seating.players] == ["hard", "hard"]
    assert sit().evening.seating.players[1].bot == "hard"


@pytest.mark.parametrize(
    ("tiles", "texts", "reason"),
    [
        ("", ["place pikeman d2 se"], "A Battle would then take"),
        ("d2 1 pikeman se", ["play battle-charge"], "Takes"),
        ("c3 2 spike, c2 1 knight e", ["play battle-charge"], "Kills their Spike"),
        ("", ["place pikeman c3 w"], "Prepares for the next Battle"),
        ("c3 2 spike w, c2 1 arquebusier w", ["play move c2 b1 w"], "Saves your Arquebusier"),
        ("", ["end"], "Nothing here would gain more"),
    ],
)
def test_the_reason_is_what_would_happen(tiles, texts, reason):
    state = position(["empire pikeman battle-charge move", "abyss"], tiles)
    assert reason_for(view_of(state), [move_in(state, text) for text in texts]).startswith(reason)
