"""The real thinking process."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.arena.bots.bot import plan
from game.arena.files.factions import built_in_factions
from game.arena.rules.checks import why_illegal
from game.arena.rules.interface import RULES
from game.arena.rules.state import Mode, Options
from game.arena.rules.tiles import FACE_DOWN, NO_GIFT, Faction
from game.arena.rules.turns import new_game
from game.arena.rules.view import view_of
from game.core.bots import runner
from game.core.bots.runner import ProcessBotRunner
from game.core.bots.worker import BotRequest
from tests.support.games import position

pytestmark = pytest.mark.slow

TIMEOUT = 60
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")


@pytest.fixture
def question():
    return BotRequest(
        view_of(position(["empire knight pikeman battle-charge", "abyss"], "c3 2 spike"), 0), "easy", "seed"
    )


@pytest.fixture
def hire():
    hired = []
    yield lambda **limits: hired.append(ProcessBotRunner(RULES, plan, **{"seconds": TIMEOUT} | limits)) or hired[-1]
    for bot_runner in hired:
        bot_runner.close()


def is_sound(moves, question):
    return bool(moves) and why_illegal(question.view, moves[0]) is None


def test_a_view_is_sent_without_tables_and_keeps_its_identities(question):
    sent = pickle.dumps(question.view)
    first, second = pickle.loads(sent), pickle.loads(sent)
    assert b"Reach" not in sent
    assert first.hands[0][0] is second.hands[0][0] is second.options.factions[0].kinds["knight"]
    assert first.options.factions[0] is second.options.factions[0]
    assert (first.stacks[0][0], first.auras.gifts[9]) == (FACE_DOWN, NO_GIFT)


def test_the_process_answers_as_the_bot_does_here(hire, question, monkeypatch):
    monkeypatch.delattr(runner, "_STOPGAP_SECONDS")  # so that only the process can answer
    assert hire().ask(question).result(TIMEOUT) == plan(*question)


def test_it_plays_a_faction_that_is_not_built_in(hire, monkeypatch):
    monkeypatch.delattr(runner, "_STOPGAP_SECONDS")  # so that only the process can answer
    empire = built_in_factions()["empire"]
    kinds = {key: replace(kind, faction="rebels", toughness=1) for key, kind in empire.kinds.items()}
    rebels = Faction("rebels", "Rebels", "Rebels", kinds)
    state = new_game(Options(Mode.DUEL, (rebels, empire), monoliths=True), 1)
    (move,) = hire().ask(BotRequest(view_of(state, 0), "easy", "")).result(TIMEOUT)
    assert len(move.kinds) == 2
    assert set(move.kinds) <= set(kinds.values())


@on_linux
@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_a_process_that_dies_or_hangs_is_replaced(hire, question, blow, monkeypatch):
    bot_runner = hire()
    bot_runner.ask(question).result(TIMEOUT)
    first = bot_runner.pid
    with monkeypatch.context() as patch:
        patch.setattr(bot_runner, "_seconds", 0.1)
        patch.setattr(bot_runner, "_grace", 0.1)
        os.kill(first, getattr(signal, blow))
        assert is_sound(bot_runner.ask(question).result(TIMEOUT), question)
    monkeypatch.delattr(runner, "_STOPGAP_SECONDS")  # so that only the process can answer
    assert bot_runner.ask(question).result(TIMEOUT) == plan(*question)
    assert bot_runner.pid not in (None, first)
    assert not Path(f"/proc/{first}").exists()


def test_without_a_process_it_thinks_here(hire, question, monkeypatch):
    def refuse(_process):
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    bot_runner = hire()
    assert is_sound(bot_runner.ask(question).result(TIMEOUT), question)
    assert bot_runner.pid is None


def test_a_bot_that_fails_gives_an_empty_answer_and_the_next_question_is_heard(hire, question):
    bot_runner = hire()
    assert bot_runner.ask(question._replace(bot="nobody")).result(TIMEOUT) == []
    assert is_sound(bot_runner.ask(question).result(TIMEOUT), question)


GAME = """
import sys
from game.arena.bots.bot import plan
from game.arena.rules.interface import RULES
from game.core.bots.runner import ProcessBotRunner
from game.core.bots.worker import BotRequest
from game.arena.rules.view import view_of
from tests.support.games import position
view = view_of(position(["empire knight pikeman battle-charge", "abyss"]), 0)
bots = ProcessBotRunner(RULES, plan)
bots.ask(BotRequest(view, "easy", "")).result()
bots.ask(BotRequest(view, "master", ""))
print(bots.pid, flush=True)
if sys.stdin.readline() == "crash":
    raise RuntimeError
bots.close()
"""


@on_linux
@pytest.mark.parametrize("end", ["quit", "crash", "SIGINT", "SIGKILL"])
def test_no_process_outlives_the_game(end):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    root = Path(__file__).parents[3]
    with subprocess.Popen([sys.executable, "-c", GAME], cwd=root, text=True, **pipes) as game:
        libraries = Path(f"/proc/{int(game.stdout.readline())}/maps").read_text()
        if end.startswith("SIG"):
            game.send_signal(getattr(signal, end))
        # Every process that the game started holds its output open, so this returns only when all have gone.
        game.communicate(end, timeout=TIMEOUT)
    assert "pygame" not in libraries


def test_a_process_that_keeps_failing_is_tried_again_and_the_bot_is_weakened_meanwhile(question, monkeypatch):
    def refuse(_process):
        raise OSError("no more processes")

    with monkeypatch.context() as patch:
        patch.setattr("multiprocessing.context.SpawnProcess.start", refuse)
        bot_runner = ProcessBotRunner(RULES, plan, pause=0)
        for _ in range(5):
            assert is_sound(bot_runner.ask(question).result(TIMEOUT), question)
        assert bot_runner.is_weakened
    try:
        assert is_sound(bot_runner.ask(question).result(TIMEOUT), question)
        assert not bot_runner.is_weakened
    finally:
        bot_runner.close()
