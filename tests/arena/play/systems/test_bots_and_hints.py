"""Bots in the live game, and the hints that they give."""

import itertools

import pytest

from game.arena.bots.bot import least_harmful
from game.arena.files.settings import MatchOptions
from game.arena.play.components.board import Ghost
from game.arena.play.components.seat import MenuCommand, Zone
from game.arena.play.text.hint_reason import reason_for
from game.arena.rules.actions import apply
from game.arena.rules.hexes import NEIGHBOURS
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.state import Mode, Options
from game.arena.rules.tiles import FACE_DOWN
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of
from game.core.bots.runner import BotAnswer, BotRunner
from game.core.files.table_options import TableOptions
from tests.support.games import as_level, at, move_in, play, position
from tests.support.move_entry import PadEntry


class Prompter(BotRunner):
    """Answers when a test tells it what."""

    def __init__(self):
        self.asked = []

    def ask(self, question):
        self.asked.append((question, BotAnswer()))
        self.asked[-1][1].set_running_or_notify_cancel()
        return self.asked[-1][1]

    def say(self, *texts, to=-1):
        question, answer = self.asked[to]
        answer.set_result([move_in(question.view, text) for text in texts])


def table(open_driver, state, *bots):
    bot_runner = Prompter()
    driver = open_driver(as_level(state, *bots), bot_runner=bot_runner)
    return driver, bot_runner, driver.seat_pads()


def opening():
    return position(["empire knight pikeman battle-charge", "abyss"])


def with_secrets():
    state = new_game(Options(Mode.DUEL, opening().options.factions, monoliths=True), 1)
    play(state, "hide knight pikeman", "hide spike wraith", "banner c3", "banner a1")
    while Verb.UNFOLD not in {move.verb for move in legal_moves(state)} or state.actor != 0:
        apply(state, least_harmful(view_of(state, state.actor), ""))
    return state


def ghosts(driver):
    return [ghost for _, ghost in driver.world.get_component(Ghost)]


def ask_for_a_hint(driver, pad, seat=0):
    driver.tap(pad, "y")
    PadEntry(driver, pad, seat).choose_entry(driver.seat_state(seat).entries.index(MenuCommand.HINT))


def test_a_bot_takes_its_tile_travels_and_turns_before_it_commits(open_driver):
    driver, bot_runner, _ = table(open_driver, opening(), 0)
    bot_runner.say("discard battle-charge", "place knight e2 w", "end")
    pointed, path = [], []
    while len(driver.match.moves) < 2:
        seat_state = driver.seat_state(0)
        if seat_state.hud.performing and seat_state.zone is Zone.HAND:
            pointed.append(seat_state.hand[seat_state.cursor.slot].id)
        path += [(ghost.cell, ghost.facing) for ghost in ghosts(driver)]
        driver.step()
    assert list(dict.fromkeys(pointed)) == ["battle-charge", "knight"]
    cells = list(dict.fromkeys(cell for cell, _ in path))
    assert len(cells) > 2
    assert all(there in NEIGHBOURS[here] for here, there in itertools.pairwise(cells))
    assert path[-1] == (at("e2"), driver.match.moves[1].facing)
    assert len(bot_runner.asked) == 1


def test_a_bot_follows_the_animation_speed_and_the_hurry_button(open_driver):
    def length(speed, *, hurry=False):
        driver, bot_runner, pads = table(open_driver, opening(), 0)
        driver.session.settings_store.change(animation_speed=speed)
        if hurry:
            pads[1].press("a")
        bot_runner.say("discard battle-charge", "place knight c3 w", "place pikeman d2 e", "end")
        start = driver.now
        driver.until(lambda: driver.match.actor == 1)
        return driver.now - start

    usual = length(100)
    assert 3 < usual < 5.5
    assert length(200) < 0.6 * usual
    assert length(100, hurry=True) < 0.45 * usual


def test_a_bot_unfolds_face_down(open_driver):
    driver, bot_runner, _ = table(open_driver, with_secrets(), 0)
    bot_runner.say("unfold c2 c4")
    seen = set()
    while not driver.match.moves:
        seen |= {ghost.kind for ghost in ghosts(driver)}
        driver.step()
    assert (seen, driver.match.moves[0].verb) == ({FACE_DOWN}, Verb.UNFOLD)


@pytest.mark.parametrize("answers_first", [True, False])
def test_a_person_who_takes_the_seat_is_not_played_for(open_driver, answers_first):
    driver, bot_runner, _ = table(open_driver, opening(), 0)
    if answers_first:
        bot_runner.say("discard battle-charge", "end")
        driver.until(lambda: driver.seat_state(0).draft.picks)
    driver.session.seating.give(0, None)
    driver.step()
    if not answers_first:
        bot_runner.say("discard battle-charge", "end")
    driver.wait(5)
    assert (driver.match.moves, driver.seat_state(0).draft.picks) == ([], [])


@pytest.mark.parametrize("texts", [(), ("place knight a3 e",)])
def test_the_game_goes_on_after_a_useless_answer(open_driver, texts):
    driver, bot_runner, _ = table(open_driver, opening(), 0)
    bot_runner.say(*texts)
    driver.until(lambda: driver.match.moves, seconds=10)
    assert driver.match.moves[0].verb is Verb.END


def test_a_hint_is_a_ghost_with_a_reason_and_one_press_takes_it(open_driver):
    driver = open_driver(as_level(position(["empire knight pikeman battle-charge", "abyss"], health=[20, 1])))
    pad = driver.seat_pads()[0]
    ask_for_a_hint(driver, pad)
    assert driver.says("Wins the game")
    assert ghosts(driver)
    assert driver.match.moves == []
    driver.tap(pad, "x")
    assert (driver.match.actor, driver.state.leader) == (None, 0)


def test_confirm_alone_follows_a_hint_to_its_tile_cell_facing_and_discard(open_driver):
    state = position(["empire | knight pikeman battle-charge knight", "abyss"], stage="draw")
    driver, bot_runner, pads = table(open_driver, state)
    hinted = ["discard battle-charge", "place pikeman e2 sw"]
    ask_for_a_hint(driver, pads[0])
    bot_runner.say(*hinted)
    driver.step(2)
    driver.tap(pads[0], "a", "a", "a")
    assert driver.match.moves == [move_in(state, text) for text in hinted]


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
def test_confirm_alone_follows_a_whole_hint_whatever_it_begins_with(open_driver, seat, tiles, stage, hinted):
    state = position([seat, "abyss"], tiles, stage=stage)
    driver, bot_runner, pads = table(open_driver, state)
    driver.step(2)
    if driver.seat_state(0).draft.menu_open:
        driver.tap(pads[0], "b")
    ask_for_a_hint(driver, pads[0])
    bot_runner.say(*hinted)
    for _ in range(12):
        if len(driver.match.moves) < len(hinted):
            driver.settle()
            driver.step(3)
            driver.tap(pads[0], "a")
    assert driver.match.moves == [move_in(state, text) for text in hinted]


def test_back_dismisses_a_hint_that_begins_on_the_board(open_driver):
    driver, bot_runner, pads = table(open_driver, position(["abyss battle", "abyss"], "e1 1 wraith w"))
    ask_for_a_hint(driver, pads[0])
    bot_runner.say("teleport e1 c4 e", "play battle")
    driver.step(2)
    assert (driver.seat_state(0).zone, driver.says("Hint")) == (Zone.BOARD, True)
    driver.tap(pads[0], "b")
    assert (ghosts(driver), driver.says("Hint")) == ([], False)


def test_a_hint_that_comes_too_late_is_dropped(open_driver):
    driver, bot_runner, pads = table(open_driver, opening())
    ask_for_a_hint(driver, pads[0])
    assert driver.says("Looking for a hint")
    PadEntry(driver, pads[0], 0).enter(move_in(driver.state, "discard battle-charge"))
    bot_runner.say("place knight c3 e")
    driver.wait(2)
    assert (ghosts(driver), driver.says("int")) == ([], False)


def test_a_hint_to_unfold_shows_no_secret(open_driver):
    driver, bot_runner, pads = table(open_driver, with_secrets())
    ask_for_a_hint(driver, pads[0])
    own, other = bot_runner.asked[0][0].view.monoliths
    assert (own.hidden[0].kind.id, other.hidden[0].kind) == ("knight", FACE_DOWN)
    bot_runner.say("unfold c2 c4", "face c2 e")
    driver.step(2)
    assert [ghost.kind for ghost in ghosts(driver)] == [FACE_DOWN] * 2
    assert driver.says("Hint: Brings your hidden tiles")


@pytest.mark.parametrize("text", ["banner e3", "face c2 w"])
def test_in_a_decision_the_hint_moves_the_cursor(open_driver, text):
    fresh = new_game(Options(Mode.DUEL, opening().options.factions), 1)
    driver, bot_runner, pads = table(open_driver, fresh if "banner" in text else play(with_secrets(), "unfold c2 c4"))
    ask_for_a_hint(driver, pads[0])
    bot_runner.say(text)
    driver.step(2)
    assert driver.says("Hint: ")
    driver.tap(pads[0], "a")
    assert driver.match.moves == bot_runner.asked[0][1].result()


def test_the_match_options_can_forbid_hints(open_driver):
    driver = open_driver()
    pad = driver.plug()
    driver.open_lobby(pad)
    driver.tap(pad, "dpup", "a")
    driver.choose(pad, "Hints")
    driver.tap(pad, "b", "start")
    driver.until(lambda: driver.match.actor == 0)
    driver.settle()
    driver.step(2)
    assert MenuCommand.HINT not in driver.seat_state(0).entries
    assert open_driver().arena_settings.duel == MatchOptions(table=TableOptions(hints=False))


def test_the_level_is_easy_at_first_and_then_remembered(open_driver):
    driver = open_driver()
    pad = driver.plug()
    driver.open_lobby(pad)
    assert driver.says("Easy")
    driver.tap(pad, "x", "dpdown", "dpright", "dpright", "start")
    assert driver.says("Hard bot")
    driver.tap(pad, "start")
    driver.choose(pad, "Seats")
    driver.tap(pad, "dpright")
    assert [player.bot for player in driver.session.seating.players] == ["hard", "hard"]
    assert open_driver().session.seating.players[1].bot == "hard"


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
