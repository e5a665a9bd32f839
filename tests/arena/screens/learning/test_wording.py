"""All that lessons, puzzles and tips say fits its place, in each language and with larger text."""

import pytest

from game.arena.files.factions import built_in_factions
from game.arena.play.render.tips import _BETWEEN_TWO, _OVER_ONE, draw_tip
from game.arena.play.tips import TIPS
from game.arena.screens.learning import built_in_lessons, built_in_puzzles
from game.arena.screens.learning.view import _SAYING, Notes, _draw_saying
from game.shell import catalogues
from game.shell.i18n import _
from game.shell.languages import ENGLISH, LANGUAGES
from game.shell.viewport import LARGE_TEXT, Viewport


def misfits(sofa, area, draw, *arguments, **keys):
    viewport = Viewport.of(sofa.window.canvas())
    viewport.lens = LARGE_TEXT
    draw(viewport if draw is _draw_saying else sofa.evening.easel(viewport), *arguments, **keys)
    lines = viewport.written
    too_many = draw is _draw_saying and sum(line.area.top > viewport.pixels(area).top + 30 for line in lines) > 2
    return [
        line.text
        for line in lines
        if too_many
        or line.text.endswith("…")
        or not viewport.pixels(area).contains(line.area)
        or len(line.area.collidelistall([other.area for other in lines])) > 1
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_fits(sit, language):
    sofa, faults = sit(), []
    texts = [(level.title, level.clue) for level in built_in_puzzles()]
    for lesson in built_in_lessons():
        texts += [(lesson.title, text) for step in lesson.steps for text in (step.say, step.right, step.wrong)]
    catalogues.speak(language)
    try:
        for title, text in texts:
            faults += misfits(sofa, _SAYING, _draw_saying, Notes(_(title), "", _(text), good=True))
        kinds = (kind for faction in built_in_factions().values() for kind in faction.kinds.values())
        longest = max(kinds, key=lambda kind: len(_(kind.name)))
        for name in TIPS:
            faults += misfits(sofa, _OVER_ONE, draw_tip, name, longest, split=False)
            faults += misfits(sofa, _BETWEEN_TWO, draw_tip, name, longest, split=True)
    finally:
        catalogues.speak(ENGLISH)
    assert not faults
