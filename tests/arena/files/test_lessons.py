"""The lesson format, and the game's own lessons."""

import re

import pytest

from game.arena.files.levels import level_errors, read_level
from game.core.paths import LEVELS

PATHS = sorted((LEVELS / "lessons").glob("*.toml"))


def test_every_saying_has_at_most_two_sentences():
    steps = [step for path in PATHS for step in read_level(path).steps]
    assert len(PATHS) >= 10 and len(steps) >= 2 * len(PATHS)
    for text in (text for step in steps for text in (step.say, step.right, step.wrong)):
        assert len(re.findall(r"[.!?](?: |$)", text)) <= 2, text


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("swordsman c3 se", "swordsman c1 se", "steps, entry 1, solution: must make every decision and reach"),
        ("swordsman c3 se", "swordsman c4 se", "steps, entry 1, solution: 'place swordsman c4 se'"),
        ("swordsman c3 se", "swordsmen c3 se", "did you mean 'swordsman'"),
        ('c3 se"', 'c3 se", "play battle-charge"', "steps, entry 2: the step before ended the turn"),
        ('c3 se"', 'c3 se", "end", "end"', "'end': the turn is over"),
        ('mark = ["c4"]', 'fell = ["c2"]', "steps, entry 1, fell: c2 has no Champion or Rune"),
        ('mark = ["c4"]', 'mark = ["z9"]', "unknown cell 'z9'"),
        ('mark = ["c4"]', 'marks = ["c4"]', "did you mean 'mark'"),
        ('mark = ["c4"]', "health = [3, 3]", "steps, entry 1, seats: is missing"),
        ('say = "Your', f'say = "{"very " * 20}', "steps, entry 1, say: has"),
    ],
)
def test_a_faulty_step_is_named(tmp_path, old, new, error):
    path = tmp_path / "lesson.toml"
    path.write_text(PATHS[0].read_text().replace(old, new))
    assert error in str(level_errors(path)[0])
