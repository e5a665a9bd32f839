"""Enters any move of The Monolith as a player would, with a pad, the keyboard or the mouse."""

from collections import deque
from dataclasses import replace

from game.session.match_setup import MatchSetup, Position
from game.session.seating import Player, Seating
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.play.components.seat import seat_states
from game.the_monolith.play.prompts.guiding import way_to
from game.the_monolith.play.prompts.prompt import Style
from game.the_monolith.play.steering import steer
from game.the_monolith.play.targets import CountMouseTarget, OptionMouseTarget
from game.the_monolith.rules.interface import RULES

WAYS = {"dpleft": (-1, 0), "dpright": (1, 0), "dpup": (0, -1), "dpdown": (0, 1)}
MOUSE = "mouse"


def world_of(driver):
    owners = (getattr(scene, "display", scene) for scene in reversed(driver.app.scenes))
    return next(owner.world for owner in owners if hasattr(owner, "world"))


def match_of(driver):
    return world_of(driver).context.match


def seat_state_of(driver, seat):
    return seat_states(world_of(driver))[seat]


def start_match(driver, start, bots=None, moves=(), **options):
    """Open a match with a new pad for each person. Returns the pads by seat."""
    names = ("Ember", "Comet", "Raven", "Thorn")
    bots = bots or [None] * len(start.seats)
    seating = Seating([Player(name, bot=bot) for name, bot in zip(names, bots, strict=False)], RULES.team_of)
    driver.session.navigator.play(MatchSetup(seating, position=Position(start, tuple(moves), 1), **options))
    return driver.seat_pads()


def until_prompted(driver):
    """Wait until a person is asked something, and may answer. Returns their state, or None once the game is over."""
    world = world_of(driver)
    driver.until(lambda: world.playback.is_over or (world.acting and world.acting.guard.ignore_confirm_for <= 0), 600)
    return world.acting


def steps_to(world, seat_state, goal):
    """Find the fewest presses of the d-pad that take a cursor to a target."""
    areas = world.context.layout.targets(world.playback.view)
    queue, seen = deque([(seat_state.cursor, ())]), set()
    while queue:
        cursor, presses = queue.popleft()
        if cursor.target == goal:
            return presses
        for name, way in WAYS.items():
            moved = replace(cursor)
            steer(moved, seat_state.prompt, areas, *way)
            if (moved.target, moved.column) not in seen:
                seen.add((moved.target, moved.column))
                queue.append((moved, (*presses, name)))
    raise AssertionError(f"no way from {seat_state.cursor.target} to {goal}")


def _place_of(option, options):
    return next(n for n, one in enumerate(options) if one is option)


def choose(driver, device, seat_state, option, count):
    """Choose one option of the open prompt, without any shoulder button or trigger."""
    prompt, world = seat_state.prompt, world_of(driver)
    by_mouse = device is MOUSE
    if prompt.style is Style.TRAY:
        _choose_entry(driver, device, seat_state, _place_of(option, prompt.options))
        return
    if seat_state.pop_up and option not in seat_state.pop_up:
        driver.click((5, 5), 3) if by_mouse else driver.tap(device, "b")
    while seat_state.count != count and not seat_state.pop_up:
        step = 1 if count > seat_state.count else -1
        if by_mouse and prompt.style is Style.COUNTING:
            driver.click_target(CountMouseTarget(step))
        elif by_mouse:
            driver.click_text("Fewer, more")
        else:
            driver.tap(device, "x" if prompt.style is not Style.COUNTING else "dpright" if step > 0 else "dpleft")
    if option not in prompt.options:
        driver.click_text("Actions") if by_mouse else driver.tap(device, "y")
    elif not seat_state.pop_up and by_mouse:
        driver.click_target(option.target)
    elif not seat_state.pop_up:
        driver.tap(device, *steps_to(world, seat_state, option.target), "a")
    if seat_state.prompt is prompt and seat_state.pop_up:
        _choose_entry(driver, device, seat_state, _place_of(option, seat_state.pop_up))


def _choose_entry(driver, device, seat_state, index):
    if device is MOUSE:
        while not driver.frame() or OptionMouseTarget(index) not in (
            spot.target for spot in driver.app.viewport.hotspots
        ):
            spots = [spot for spot in driver.app.viewport.hotspots if isinstance(spot.target, OptionMouseTarget)]
            driver.hover(spots[-1 if index > seat_state.index else 0].area.center)
        driver.click_target(OptionMouseTarget(index))
    else:
        driver.tap(device, *["dpdown"] * (index - seat_state.index), *["dpup"] * (seat_state.index - index), "a")


def enter(driver, device, moves):
    """Enter moves of the acting seat, for as long as they are its own. Returns how many were made."""
    match = match_of(driver)
    before, seat = len(match.moves), match.actor
    while (made := len(match.moves) - before) < len(moves) and match.moves[before:] == list(moves[:made]):
        seat_state = until_prompted(driver)
        if seat_state is None or seat_state.seat != seat or world_of(driver).get_component(Asking):
            break
        way = way_to(seat_state.prompt, moves[len(match.moves) - before :])
        if way is None:
            break
        choose(driver, device, seat_state, way.option, way.number)
        assert not seat_state.refusal, (seat_state.refusal, moves)
    return len(match.moves) - before


def answer_if_asked(driver, pads):
    """Reveal all objectives that score, if that is the question. True if it was."""
    asked = world_of(driver).get_component(Asking)
    if asked:
        pad = pads[asked[0][1].seat]
        driver.click_target(OptionMouseTarget(0)) if pad is MOUSE else driver.tap(pad, "a")
    return bool(asked)


def follow_the_lesson(driver, device, at_each_step=lambda: None):
    """Do what the lesson on the screen asks, up to its end."""
    lesson = driver.scene
    world, seen = lesson.world, -1
    while driver.scene is lesson:
        driver.until(lambda: lesson.is_step_over or world.acting)
        driver.wait(0.7)
        if lesson.step != seen:
            seen = lesson.step
            at_each_step()
        if answer_if_asked(driver, {0: device}):
            driver.step(2)
        elif world.acting:
            choose(driver, device, world.acting, *world.acting.guide)
        elif lesson.is_step_over:
            driver.click((5, 5)) if device is MOUSE else driver.tap(device, "a")
