"""All that lessons, puzzles and tips say fits its place, in each language and with larger text."""

import pytest

from game.arena.files.factions import built_in_factions
from game.arena.play.render.panels.tips import _BETWEEN_TWO, _OVER_ONE, draw_tip
from game.arena.play.text.tips import TIPS
from game.arena.screens.context import draw_context
from game.arena.screens.learning.built_in import built_in_lessons, built_in_puzzles
from game.arena.screens.learning.drawing import _MESSAGE, ExerciseText, _draw_message
from game.core.i18n import _
from game.core.languages import ENGLISH, LANGUAGES
from game.shell import catalogues
from game.shell.draw.viewport import LARGE_TEXT, Viewport


def misfits(driver, area, draw, *arguments, **keys):
    viewport = Viewport.of(driver.window.canvas())
    viewport.text_scale = LARGE_TEXT
    draw(viewport if draw is _draw_message else draw_context(driver.session, viewport), *arguments, **keys)
    lines = viewport.written
    too_many = draw is _draw_message and sum(line.area.top > viewport.pixels(area).top + 30 for line in lines) > 2
    return [
        line.text
        for line in lines
        if too_many
        or line.text.endswith("…")
        or not viewport.pixels(area).contains(line.area)
        or len(line.area.collidelistall([other.area for other in lines])) > 1
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_fits(open_driver, language):
    driver, errors = open_driver(), []
    texts = [(level.title, level.clue) for level in built_in_puzzles()]
    for lesson in built_in_lessons():
        texts += [(lesson.title, text) for step in lesson.steps for text in (step.say, step.right, step.wrong)]
    catalogues.set_language(language)
    try:
        for title, text in texts:
            errors += misfits(driver, _MESSAGE, _draw_message, ExerciseText(_(title), "", _(text), good=True))
        kinds = (kind for faction in built_in_factions().values() for kind in faction.kinds.values())
        longest = max(kinds, key=lambda kind: len(_(kind.name)))
        for name in TIPS:
            errors += misfits(driver, _OVER_ONE, draw_tip, name, longest, split=False)
            errors += misfits(driver, _BETWEEN_TWO, draw_tip, name, longest, split=True)
    finally:
        catalogues.set_language(ENGLISH)
    assert not errors
