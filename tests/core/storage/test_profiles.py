"""Profiles in the progress file."""

import pytest

from game.core.files.progress import MOST_PROFILES, Profile, Progress, Rating, Record, Run, Streak, read_progress
from game.core.storage.profiles import ProfileStore
from game.core.storage.store import Store
from game.core.storage.writer import BackgroundWriter
from game.core.toml.errors import FileError
from game.session.profile_names import profile_names
from game.session.seating import Player, Seating


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path))
    store = Store(BackgroundWriter(), print)
    yield store
    store.writer.finish()


def stored(store):
    store.writer.finish()
    return read_progress(store.folder / "progress.toml")


def names(profiles, *people):
    return profile_names(profiles, Seating([Player(name) for name in people], lambda seat: seat), is_resumed=False)


def fill(profile):
    profile.lessons |= {f"lesson-{n}" for n in range(20)}
    profile.tips |= {f"tip-{n}" for n in range(70)}
    for n in range(130):
        profile.solve(f"{n}-a-puzzle-with-a-long-name", 3)
    profile.medals |= {f"medal-{n}" for n in range(14)}
    profile.records |= {"empire": Record(3, 2, 1)}
    profile.rating, profile.streak, profile.ranks_won = Rating(1234, 56, 7), Streak("2030-01-02", 3), 2
    profile.run = Run(5, "abyss", 9, 1, "", "key", ("pip",), ("spurs spike",), "nyx")
    profile.daily_run = Run(6, "empire", 1, day="2030-01-02", is_lost=True)


def test_the_most_profiles_with_all_that_they_can_hold_are_kept_whole(store):
    profiles = ProfileStore(None)
    for n in range(MOST_PROFILES + 2):
        profiles.change(fill, f'Zoë "{n}"' if n else "")
    assert len(profiles.progress.profiles) == MOST_PROFILES
    ProfileStore(store)._change_all(lambda progress: setattr(progress, "profiles", profiles.progress.profiles))
    assert stored(store) == profiles.progress


def test_progress_from_before_profiles_goes_whole_to_the_first_name_that_plays(store):
    (store.folder / "progress.toml").write_text('format = 1\nlessons = ["a"]\npuzzles = ["b"]\ntips = ["c"]\n')
    profiles = ProfileStore(store)
    assert names(profiles, "Comet", "Ben") == {0: "", 1: "Ben"} and not profiles.current.name
    assert names(profiles, "Ember", "Anna", "Cem") == {0: "Ember", 1: "Anna", 2: "Cem"}
    assert stored(store) == Progress([Profile({"a"}, {"b"}, {"c"}, "Anna")], "Anna")
    assert profiles.current.stars_for("b") == 1


def test_two_copies_both_count_and_keep_the_best_stars(store):
    def win(profile):
        profile.records["abyss"] = Record(profile.records.get("abyss", Record()).won + 1)

    for copy, stars in zip((ProfileStore(store), ProfileStore(store)), (3, 1), strict=True):
        copy.change(win, "Anna")
        copy.change(lambda profile, stars=stars: profile.solve("a", stars), "ANNA")
    anna = stored(store).find("anna")
    assert (anna.name, anna.records, anna.stars_for("a")) == ("Anna", {"abyss": Record(2)}, 3)


def test_renaming_keeps_a_profile_and_deleting_leaves_the_others(store):
    profiles = ProfileStore(store)
    profiles.note_lesson("first")
    profiles.choose("Ben")
    profiles.note_lesson("bens")
    profiles.rename("Ben", "Benno")
    profiles.rename("", "benno")
    assert (profiles.current.name, profiles.current.lessons, profiles.progress.profiles[0].name) == (
        "Benno",
        {"bens"},
        "",
    )
    profiles.delete("")
    assert stored(store) == profiles.progress == Progress([Profile({"bens"}, name="Benno", former_name="Ben")])


def test_two_profiles_of_one_name_are_an_error(store):
    (store.folder / "progress.toml").write_text('name = "Anna"\n[[profiles]]\nname = "anna"\n')
    with pytest.raises(FileError, match="profiles, entry 1, name: another profile"):
        stored(store)
