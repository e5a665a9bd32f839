"""Who plays when at an evening, who gets which pad, and what is stored."""

import itertools
import random
import tomllib

import pytest
import tomli_w

from game.core.evening import cup
from game.core.evening.evening import TABLE_SIZES, Contest, Evening, Partners, Person
from game.core.evening.file import evening_text, read_evening
from game.core.evening.handover import hand_over, handovers
from game.core.evening.schedule import next_fixture
from game.core.toml.errors import FileError

GAME_IDS = ("monolith-arena", "the-monolith")
THREE = 'people = [{ name = "A" }, { name = "B" }, { name = "C" }]\n'
EVERY_KIND = list(itertools.product(Contest, Partners, range(5, 9)))
TOO_MANY_SINGLES = {
    (Contest.CUP, 7): 3,
    (Contest.CUP, 8): 4,
    (Contest.WINNER_STAYS, 6): 4,
    (Contest.WINNER_STAYS, 7): 5,
    (Contest.WINNER_STAYS, 8): 6,
}


def evening_of(people, contest=Contest.CUP, partners=Partners.ROTATING):
    return Evening(contest, partners, [Person(name) for name in "ABCDEFGH"[:people]])


def play(evening, winner=0):
    fixture = next_fixture(evening)
    evening.begin(fixture, "key")
    points = [10 if team == winner else 9 - team for team in range(len(fixture.sides))]
    assert evening.record("key", winner, 1, points if len(points) > 2 else ())
    return fixture


@pytest.mark.parametrize(("contest", "partners", "people"), EVERY_KIND)
def test_nobody_sits_out_more_than_twice_where_the_seats_allow_it(contest, partners, people):
    limit = TOO_MANY_SINGLES.get((contest, people), 2) if partners is Partners.SINGLES else 2
    limit += (contest, partners, people) == (Contest.WINNER_STAYS, Partners.THREES, 8)
    for seed in range(4):
        evening, rng = evening_of(people, contest, partners), random.Random(seed)
        while len(evening.played) < 16 and not (fixture := play(evening, rng.choice((0, 1, 0, 1, None)))).is_final:
            assert sorted(fixture.players + fixture.bench) == list("ABCDEFGH"[:people])
            assert max(evening.wait_of(person.name) for person in evening.present) <= limit


@pytest.mark.parametrize(("partners", "people"), list(itertools.product(Partners, range(5, 9))))
def test_a_cup_gives_all_as_many_matches_and_ends_on_a_podium(partners, people):
    evening = evening_of(people, partners=partners)
    while not cup.finalists(evening):
        play(evening)
    assert len(evening.played) <= 8
    assert {standing.played for standing in cup.standings(evening)} == {cup.matches_each(evening)}
    assert play(evening, None).is_final and not cup.podium(evening)
    final = play(evening, 1)
    assert cup.standings(evening)[0].name in final.players
    assert cup.podium(evening)[:2] == [final.sides[1], final.sides[0]] and len(cup.podium(evening)) == 3


@pytest.mark.parametrize("partners", [Partners.ROTATING, Partners.PAIRS])
def test_the_winners_stay(partners):
    evening = evening_of(8, Contest.WINNER_STAYS, partners)
    for number in range(12):
        winners = play(evening, number % 3 % 2).sides[number % 3 % 2]
        following = next_fixture(evening)
        assert set(winners) <= set(following.players)
        assert (winners in following.sides) is (partners is Partners.PAIRS)


@pytest.mark.parametrize(("partners", "people"), list(itertools.product(TABLE_SIZES, range(3, 9))))
def test_at_a_table_each_plays_for_themselves_and_the_winner_stays(partners, people):
    evening = evening_of(people, Contest.WINNER_STAYS, partners)
    for number in range(8):
        fixture = play(evening, number % 3)
        assert list(map(len, fixture.sides)) == [1] * min(people, TABLE_SIZES[partners])
        assert fixture.sides[number % 3] in next_fixture(evening).sides


def test_points_say_who_reaches_a_tables_final_and_who_stands_on_the_podium():
    evening = evening_of(8, partners=Partners.FOURS)
    for winner, margin, points in ((3, 2, (10, 38, 20, 40)), (0, 9, (30, 5, 6, 21))):
        evening.begin(next_fixture(evening), "key")
        evening.record("key", winner, margin, points)
    final = next_fixture(evening)
    assert (final.is_final, final.players) == (True, ("E", "D", "B", "H"))
    evening.begin(final, "key")
    evening.record("key", 2, 0, (20, 31, 31, 25))
    assert cup.podium(evening) == [("B",), ("D",), ("H",)]


def test_an_evening_without_a_game_is_stored_as_it_was(tmp_path):
    path = tmp_path / "evening.toml"
    played = {"first": ["A", "B"], "second": ["C"], "bench": [], "is_final": False, "winner": 2, "margin": 3}
    stored = {"format": 2, "contest": "cup", "partners": "rotating", "contest_from": 0, "key": "k", "played": [played]}
    stored["people"] = [{"name": name, "is_here": True, "partner": "", "pad": 0} for name in "ABC"]
    path.write_text(tomli_w.dumps(stored), encoding="utf-8")
    assert tomllib.loads(evening_text(read_evening(path, GAME_IDS))) == stored


def test_rotating_partners_do_not_repeat_in_a_cup():
    evening = evening_of(8)
    sides = [side for _ in range(6) for side in play(evening).sides]
    assert len(set(sides)) == 12


@pytest.mark.parametrize(("contest", "partners"), list(itertools.product(Contest, Partners)))
def test_people_come_and_go_and_the_evening_is_stored_whole(contest, partners, tmp_path):
    evening, rng, path = evening_of(8, contest, partners), random.Random(1), tmp_path / "evening.toml"
    for number in range(25):
        person = rng.choice(evening.people)
        person.is_here = not person.is_here or len(evening.present) == 3
        evening.rename(rng.choice(evening.people).name, f'Zoë "{number}')
        fixture = play(evening, rng.randrange(2))
        assert sorted(fixture.players + fixture.bench) == sorted(one.name for one in evening.present)
        evening.begin(next_fixture(evening), "next")
        if cup.podium(evening):
            evening.begin_contest()
        path.write_text(evening_text(evening), encoding="utf-8")
        assert read_evening(path, GAME_IDS) == evening
    assert sum(one.wins for one in evening.standings()) == sum(len(one.winners) for one in evening.played)


def test_a_pair_stays_together_when_somebody_else_leaves():
    evening = evening_of(6, partners=Partners.PAIRS)
    evening.pair_up()
    evening.people[0].is_here = False
    assert evening.pair_up() == [("B",), ("C", "D"), ("E", "F")]


def test_a_match_counts_once_and_only_for_its_own_key():
    evening = evening_of(5)
    evening.begin(next_fixture(evening), "key")
    assert [evening.record(key, 0, 1) for key in ("other", "key", "key")] == [False, True, False]


@pytest.mark.parametrize(("partners", "pads"), list(itertools.product(Partners, (2, 3, 4))))
def test_each_side_gets_a_pad_from_whoever_has_it(partners, pads):
    evening, holders = evening_of(7, Contest.WINNER_STAYS, partners), {}
    for number in range(10):
        fixture = next_fixture(evening)
        made = handovers(evening, fixture, range(1, pads + 1))
        takers = {one.taker: one.pad for one in made}
        assert len(set(takers.values())) == len(takers) == min(pads, len(fixture.players))
        assert sum(not set(side).isdisjoint(takers) for side in fixture.sides) == min(pads, len(fixture.sides))
        assert all(one.giver == holders.get(one.pad, "") for one in made)
        assert all(one.giver == one.taker or one.giver not in takers for one in made)
        holders |= {one.pad: one.taker for one in made}
        hand_over(evening, made)
        play(evening, number % 2)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('people = [{ name = "A" }]\nplayed = [{ first = ["A"], second = ["Bo"] }]', "second: 'Bo' is not one of"),
        ('people = [{ name = "A" }, { name = "B" }]', "at least 3 must be here"),
        ('people = [{ name = "A" }, { name = "B" }, { name = "A" }]', "two people are named 'A'"),
        (THREE + 'game = "the-monolit"', "did you mean 'the-monolith'"),
        (THREE + 'played = [{ first = ["A", "B"], second = ["B"], third = ["C"] }]', "first: give one name"),
        (THREE + 'played = [{ first = ["A"], second = ["B"], fourth = ["C"] }]', "third: give one name"),
        (THREE + 'played = [{ first = ["A"], second = ["B"], third = ["C"], points = [1] }]', "one number for each"),
        (THREE + 'played = [{ first = ["A"], second = ["B"], winner = 3 }]', "at most 2"),
    ],
)
def test_an_evening_that_could_not_go_on_is_refused(text, words, tmp_path):
    path = tmp_path / "evening.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(FileError, match=words):
        read_evening(path, GAME_IDS)
