"""The sofa test: `python -m tests.sofa make FOLDER SEED`, and then `python -m tests.sofa mark FOLDER READINGS`.

A reading is a line such as `3 c2 sun e,nw`: the picture, the cell, the team, and the sides attacked or `-`.
`make` also films each position's Battle in six frames, and lists who killed whom in `kills.json`.
"""

import argparse
import json
import os
import random
import tempfile
from pathlib import Path

import pygame

from game.arena.art.pack import ARENA_PACK
from game.arena.art.palette import TEAM_ICONS
from game.arena.files.factions import built_in_factions
from game.arena.play.components.effects import Fallen
from game.arena.rules.actions import apply
from game.arena.rules.hexes import CELL_NAMES, DIRECTION_NAMES
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.state import GamePhase, Mode, Options
from game.arena.rules.tiles import Category, OrderEffect
from game.arena.rules.turns import new_game
from game.shell.pack.cache import ensure_pack
from tests.support.arena_driver import ArenaDriver
from tests.support.games import as_level, move_in, random_move
from tests.support.move_entry import PadEntry

POSITIONS = 6
TILES = 15
FROM_THE_SOFA = (640, 360)


def crowded_position(rng):
    """Play random 2v2 games of four factions, until a turn begins with fifteen tiles on the board."""
    while True:
        factions = tuple(rng.sample(list(built_in_factions().values()), 4))
        state = new_game(Options(Mode.TEAMS, factions, monoliths=True), rng.getrandbits(32), first=rng.randrange(4))
        while state.actor is not None:
            move = random_move(legal_moves(state), rng)
            apply(state, move)
            begins = move.verb is Verb.END and state.game_phase is GamePhase.TURNS and state.decision is None
            if begins and not state.last_round and sum(tile is not None for tile in state.board) == TILES:
                return state


def answers(state):
    """By cell: the team, and for a Champion the sides on which it strikes or shoots."""
    found = {}
    for cell, tile in enumerate(state.board):
        if tile is not None:
            kind = tile.kind
            edges = [edge for edge in range(6) if kind.melee[edge] or kind.ranged[edge]]
            sides = sorted(DIRECTION_NAMES[(edge + tile.facing) % 6] for edge in edges)
            found[CELL_NAMES[cell]] = TEAM_ICONS[tile.team], sides if kind.category is Category.CHAMPION else []
    return found


def picture_of(pack, state, rng, size=(1920, 1080)):
    """With the forecast on, and the acting seat's cursor on a tile, so that its arrows show."""
    driver = ArenaDriver(pack, as_level(state), size=size)
    pads = driver.seat_pads()
    driver.context.setup.split = True
    driver.wait(2)
    entry = PadEntry(driver, pads[state.actor], state.actor)
    if entry.seat_state.draft.menu_open:
        entry.back()
    entry.steer_to(CELL_NAMES.index(rng.choice(list(answers(state)))))
    driver.wait(1)
    picture = driver.frame().copy()
    driver.close()
    return picture


def film_of_a_battle(pack, state):
    """Six frames, evenly spread over a Battle, and its kills as (killer's cell, victim's cell)."""
    state = state.copy()
    order = next(k for k in state.options.factions[state.actor].kinds.values() if OrderEffect.BATTLE in k.effects)
    state.hands[state.actor] = (order,)
    state.turn = state.turn._replace(owes_discard=False)
    driver = ArenaDriver(pack, as_level(state), size=(1920, 1080))
    driver.match.submit(state.actor, [move_in(state, f"play {order.id}")])
    driver.until(lambda: driver.world.displayed.in_battle)
    frames, kills = [], set()
    while driver.world.displayed.in_battle:
        if driver.world.has_caught_up:
            driver.match.submit(driver.state.actor, [driver.state.decision.options[-1]])
        frames.append(pygame.transform.smoothscale(driver.frame(), FROM_THE_SOFA))
        fallen = (one for _, one in driver.world.get_component(Fallen))
        kills |= {(CELL_NAMES[cell], CELL_NAMES[one.cell]) for one in fallen for cell, _seat in one.killers}
        driver.step(3)
    driver.close()
    sheet = pygame.Surface((2 * FROM_THE_SOFA[0], 3 * FROM_THE_SOFA[1]))
    for n in range(6):
        sheet.blit(frames[(n + 1) * len(frames) // 6 - 1], (FROM_THE_SOFA[0] * (n % 2), FROM_THE_SOFA[1] * (n // 2)))
    return sheet, sorted(kills)


def make(folder, seed):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    pack = ensure_pack(ARENA_PACK, lambda _: None)
    rng = random.Random(seed)
    (folder / "sofa").mkdir(parents=True, exist_ok=True)
    (folder / "battles").mkdir(exist_ok=True)
    key, kills = {}, {}
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONOLITH_ARENA_HOME"] = home
        Path(home, "settings.toml").write_text("format = 1\ntips = false\n")
        for number in range(1, POSITIONS + 1):
            state = crowded_position(rng)
            key[number] = answers(state)
            picture = picture_of(pack, state, rng)
            pygame.image.save(picture, folder / f"{number}.png")
            pygame.image.save(pygame.transform.smoothscale(picture, FROM_THE_SOFA), folder / f"sofa/{number}.png")
            sheet, kills[number] = film_of_a_battle(pack, state)
            pygame.image.save(sheet, folder / f"battles/{number}.png")
    (folder / "answers.json").write_text(json.dumps(key))
    (folder / "kills.json").write_text(json.dumps(kills))


def mark(folder, readings):
    read = {}
    for line in filter(str.strip, readings.read_text().splitlines()):
        number, cell, team, sides = line.split()
        read[number, cell] = team, sorted(set(sides.split(",")) - {"-"})
    teams, attacks = [], []
    for number, tiles in json.loads((folder / "answers.json").read_text()).items():
        for cell, (team, sides) in tiles.items():
            read_team, read_sides = read.get((number, cell), (None, None))
            teams.append(read_team == team)
            attacks += [read_sides == sides] if sides else []
            if read_team != team or (sides and read_sides != sides):
                print(f"{number} {cell}: {team} {sides}, read as {read_team} {read_sides}")
    print(f"Teams: {sum(teams)} of {len(teams)}. Attack sides: {sum(attacks)} of {len(attacks)} armed Champions.")


def run_command(description, make, mark):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("command", choices=("make", "mark"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("seed_or_readings")
    arguments = parser.parse_args()
    if arguments.command == "make":
        make(arguments.folder, arguments.seed_or_readings)
    else:
        mark(arguments.folder, Path(arguments.seed_or_readings))


if __name__ == "__main__":
    run_command(__doc__, make, mark)
