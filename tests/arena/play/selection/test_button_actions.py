"""A button's prompt and its effect come from one table. These tests hold them together in real play."""

import random
from copy import copy
from types import SimpleNamespace

from game.arena.files.factions import built_in_factions
from game.arena.play.components.seat import MenuCommand, Role, Suggestion, Zone
from game.arena.play.entities.queries import seat_states
from game.arena.play.picks import Question
from game.arena.play.selection.button_actions import actions_for
from game.arena.rules.state import GamePhase, Mode, Options
from game.arena.rules.turns import new_game
from game.core.buttons import DIRECTIONS, Button
from game.shell.input.bindings import PAD
from tests.support.games import as_level, random_start

PAD_NAMES = {button: name for name, button in reversed(PAD.items())}


def glance(driver, seat):
    """What a player can see of their seat."""
    state = seat_states(driver.world)[seat]
    draft, ally = state.draft, state.ally
    return SimpleNamespace(
        moves=len(driver.match.moves),
        turn=driver.state.turn.number,
        depth=(len(draft.picks), len(draft.pending), draft.menu_open, draft.pinned, draft.inspection is not None),
        facing=draft.facing,
        zone=state.zone,
        cell=state.cursor.cell,
        role=state.choices.role,
        plan=state.plan.moves,
        suggestion=copy(state.suggestion),
        allys=copy(ally.suggestion) if ally else Suggestion(),
        page=draft.inspection and (draft.inspection.what, draft.inspection.page, draft.inspection.pages),
        is_refused=state.error.seconds > 0,
        is_asked_to_discard=state.question is Question.DISCARD,
    )


def goes_on(before, after):
    """The press was taken as a step towards a move, or the seat was told why not."""
    has_moved = (after.moves, after.plan, after.suggestion.moves) != (
        before.moves,
        before.plan,
        before.suggestion.moves,
    )
    return has_moved or after.depth > before.depth or after.is_refused


def is_offer_taken(before, after):
    return after.moves > before.moves or after.is_asked_to_discard or after.is_refused


EFFECTS = {
    "Back": lambda before, after: sum(after.depth) < sum(before.depth) or after.depth < before.depth,
    "Undo": lambda before, after: after.moves < before.moves or len(after.plan) < len(before.plan),
    "Dismiss": lambda before, after: len(after.plan) < len(before.plan) or after.allys != before.allys,
    "Hand": lambda before, after: (before.zone, after.zone) == (Zone.BOARD, Zone.HAND),
    "Board": lambda before, after: (before.zone, after.zone) == (Zone.HAND, Zone.BOARD),
    "Actions": lambda before, after: before.zone is not Zone.MENU and after.zone is Zone.MENU,
    "Forecast": lambda _, after: after.is_refused or after.page[0] is MenuCommand.FORECAST,
    "Next": lambda before, after: after.page[1] == (before.page[1] + 1) % before.page[2],
    "Hold to look": lambda before, after: after.page == before.page,
    "Turn": lambda before, after: (after.moves, after.depth, after.cell) == (before.moves, before.depth, before.cell),
    "Ping": lambda before, after: after.suggestion.ping == before.cell,
    "Go there": lambda before, after: (after.zone, after.cell) == (Zone.BOARD, before.allys.ping),
    "Suggest": lambda before, after: (before.role, after.role) == (Role.PLAN, Role.SUGGEST),
    "Plan": lambda before, after: before.role is Role.SUGGEST and not after.suggestion.suggesting,
    "Accept": is_offer_taken,
    "Play plan": is_offer_taken,
    "End turn": is_offer_taken,
    "Take": goes_on,
    "Choose": lambda before, after: goes_on(before, after) or after.depth != before.depth,
}


def press(driver, pad, button):
    if button is Button.FINISH:
        for position in (1, 0):
            pad.axis("righttrigger", position)
            driver.step()
    else:
        driver.tap(pad, PAD_NAMES[button])


def play_at_random(open_driver, mode, seed, presses):
    """Yield before each press, once all is at rest. The caller presses."""
    driver = open_driver(as_level(random_start(mode, seed)))
    driver.context.setup.split = mode is not Mode.DUEL
    pads, rng = driver.seat_pads(), random.Random(seed)
    while driver.state.game_phase is not GamePhase.TURNS:
        driver.match.submit(driver.match.actor, [rng.choice(driver.match.legal_moves())])
    for _ in range(presses):
        seat = rng.choice([driver.match.actor, *pads])
        if driver.match.actor is None:
            return
        driver.tap(pads[seat], *rng.choices(["dpup", "dpdown", "dpleft", "dpright"], k=rng.randrange(3)))
        driver.settle()
        driver.step(5)
        state = seat_states(driver.world)[seat]
        state.error.seconds = state.inbox.guard.ignore_confirm_for = 0
        yield driver, pads[seat], state, rng


def test_each_prompt_says_what_its_button_does(open_driver):
    tried = set()
    for mode, seed in ((Mode.DUEL, 1), (Mode.TEAMS, 2), (Mode.TEAMS, 5), (Mode.TWO_VS_ONE, 3)):
        for driver, pad, state, rng in play_at_random(open_driver, mode, seed, 500):
            prompts = [prompt for prompt in state.hud.button_prompts if prompt.buttons[0] not in DIRECTIONS]
            rare = [prompt for prompt in prompts if prompt.label not in tried]
            confirm = [prompt for prompt in prompts if Button.CONFIRM in prompt.buttons]
            prompt = rng.choice(rare or prompts + confirm * 2)
            before = glance(driver, state.seat)
            press(driver, pad, prompt.buttons[0])
            driver.step(3)
            assert EFFECTS.get(prompt.label, goes_on)(before, glance(driver, state.seat)), (prompt, before)
            tried.add(prompt.label)
    assert tried >= {*EFFECTS, "Place", "Discard"}


def test_a_button_that_the_table_leaves_out_does_nothing(open_driver):
    idle_presses = 0
    for driver, pad, state, rng in play_at_random(open_driver, Mode.TEAMS, 4, 300):
        listed = [action.button for action in actions_for(state)]
        before = glance(driver, state.seat)
        for button in (Button.CONFIRM, Button.BACK, Button.SWITCH, Button.ACTIONS, Button.FINISH):
            if button not in listed:
                press(driver, pad, button)
                after = glance(driver, state.seat)
                # A ping fades by itself.
                before.suggestion.ping, before.allys.ping = after.suggestion.ping, after.allys.ping
                assert after == before, button
                idle_presses += 1
        press(driver, pad, rng.choice(listed))
    assert idle_presses > 100


def test_escape_takes_back_a_hidden_tile_before_it_pauses(open_driver):
    start = new_game(Options(Mode.DUEL, tuple(built_in_factions().values())[:2], monoliths=True), 0)
    driver = open_driver(as_level(start))
    driver.tap(driver.keyboard, "x", "dpup")
    assert driver.seat_state(0).hiding.typed
    driver.tap(driver.keyboard, "b")
    assert driver.on("MatchScene") and not driver.seat_state(0).hiding.typed
    driver.tap(driver.keyboard, "b")
    assert driver.says("Hide these")
    driver.tap(driver.keyboard, "b")
    assert driver.on("Pause")
