"""The course of a run, and the files that it is made from."""

import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.arena.bots.bot import plan
from game.arena.bots.selfplay import play_out
from game.arena.files.factions import TILES_IN_A_FACTION, built_in_factions
from game.arena.files.gauntlet import face_icon, fight_level, gauntlet_rules, opponent, opponent_paths
from game.arena.files.levels import read_level
from game.arena.files.opponent_keys import BOSS_TIER
from game.arena.files.saves import level_text, level_values
from game.arena.rules.state import GamePhase
from game.arena.screens.learning.built_in import paths_in
from game.arena.solo import daily, runs
from game.arena.solo.fights import fight_start, opponent_bot, opponent_health
from game.core.files.progress import Streak
from game.core.paths import ASSETS
from tests.support.games import position
from tests.support.starts.solo import run_after


def after(run, own, enemy):
    return runs.after_fight(run, replace(position(["empire", "abyss"]), health=[own, enemy]))


def test_every_opponent_has_a_face_and_a_twist_and_every_boss_changes_the_board():
    assert Counter(opponent(one).tier for one in opponent_paths()) == {1: 4, 2: 4, 3: 4, BOSS_TIER: 2}
    for one in opponent_paths():
        start, who = fight_level(one).start, opponent(one)
        twist = start.options.twist
        is_prepared = any(tile and (tile.poison or not tile.kind.is_banner) for tile in start.board)
        assert (ASSETS / "art" / f"{face_icon(one)}.svg").exists()
        assert twist or is_prepared or who.faction is not start.options.factions[1], one
        assert bool(twist and (twist.wheel or twist.raises)) == (who.tier == BOSS_TIER)


def test_a_seed_repeats_a_run_and_another_gives_another():
    def course(seed):
        runs.stages_of.cache_clear()
        run = run_after(6, seed=seed)
        return runs.stages_of(seed), run.rewards, [kind.id for kind in fight_start(run, "aurel").stacks[0]]

    assert course(7) == course(7)
    assert all(first != second for first, second in zip(course(7), course(8), strict=True))
    assert [len(stage) for stage in runs.stages_of(7)] == [2] * (runs.FIGHTS - 1) + [1]


@pytest.mark.parametrize("faction", built_in_factions())
def test_any_rewards_give_three_offers_and_a_faction_that_a_save_can_carry(faction):
    rng, offered = random.Random(0), set()
    for seed in range(6):
        run = runs.new_run(seed, faction)
        for _ in range(runs.FIGHTS - 1):
            offers = runs.offers_of(run)
            offered |= {offer.reward.id for offer in offers}
            assert len({offer.reward.id for offer in offers}) == 3
            run = runs.with_reward(run, rng.choice(offers))
        kinds = fight_start(run, "pip").options.factions[0].kinds
        assert sum(kind.copies for kind in kinds.values()) == TILES_IN_A_FACTION
        assert [kind.__reduce__()[1][:-2] for kind in kinds.values()] == [
            kind.__reduce__()[1][:-2] for kind in runs.faction_of(run).kinds.values()
        ]
    assert len(offered) > len(gauntlet_rules().rewards) - 3


def test_a_reward_changes_all_copies_or_swaps_some():
    run = replace(runs.new_run(0, "empire"), rewards=("spurs knight", "hired-bows move", "frenzy crossbowman"))
    kinds = runs.faction_of(run).kinds
    assert (kinds["knight"].initiatives, kinds["knight"].copies, kinds["move"].copies) == ((2,), 4, 2)
    bows = kinds["crossbowman"]
    assert (bows.initiatives, bows.copies, bows.faction) == ((2, 1), 2, "guardians")


@pytest.mark.slow
@pytest.mark.parametrize("one", opponent_paths())
def test_a_fight_is_played_to_its_end_and_its_replay_gives_the_same(one, tmp_path):
    start = fight_start(run_after(3, faction=opponent(one).faction.id), one)
    bots = ["easy", f"easy {opponent(one).style.value}"]
    game = play_out(start, [lambda view, seed, bot=bot: plan(view, bot, seed) for bot in bots], "0")
    (tmp_path / "fight.toml").write_text(level_text(level_values(start, game.moves, [None, "easy"])))
    end = read_level(tmp_path / "fight.toml").replay().state
    assert (end.game_phase, end.health) == (GamePhase.OVER, game.end.health)


def test_health_carries_over_in_part_and_a_loss_ends_the_run():
    run = run_after(0, fighting="pip")
    won = after(run, 8, 0)
    assert (won.beaten, won.fighting, runs.owes_a_reward(won)) == (("pip",), "", True)
    assert 8 < won.health < runs.most_health(run)
    assert fight_start(won, "nyx").health[0] == won.health
    assert after(run, 5, 5).beaten and after(run, 5, 6).is_lost and after(run, 0, 0).is_lost


def test_each_difficulty_is_harder_than_the_first():
    first, *harder = (runs.new_run(0, "empire", rank) for rank in range(len(gauntlet_rules().ranks)))
    assert harder
    for run in harder:
        assert opponent_health(run, "pip") > opponent_health(first, "pip") or opponent_bot(run, "pip") != "easy"


@pytest.mark.parametrize(
    "changes", [{"beaten": ("nobody",)}, {"rewards": ("nothing knight",)}, {"rewards": ("spurs move",)}, {"rank": 9}]
)
def test_a_run_that_names_something_unknown_cannot_go_on(changes):
    assert runs.can_go_on(run_after(1)) and not runs.can_go_on(run_after(1, **changes))


def test_the_date_alone_gives_the_daily_run_and_no_puzzle_comes_twice_in_a_round():
    days = [date(2030, 1, 1) + timedelta(days=n) for n in range(len(paths_in("puzzles")))]
    assert {daily.daily_puzzle(day, paths_in("puzzles")) for day in days} == set(paths_in("puzzles"))
    assert daily.daily_run(days[0], "a") == replace(daily.daily_run(days[0], "b"), key="a")
    assert len({daily.daily_run(day, "").seed for day in days}) == len(days)
    assert {daily.daily_run(day, "").faction for day in days[:4]} == set(built_in_factions())


def test_a_streak_grows_once_a_day_and_ends_at_a_gap():
    streak = Streak("2030-12-31", 3)
    assert daily.after_solving(date(2030, 12, 31), streak) == streak
    assert daily.after_solving(date(2031, 1, 1), streak) == Streak("2031-01-01", 4)
    assert daily.after_solving(date(2031, 1, 2), streak) == Streak("2031-01-02", 1)
