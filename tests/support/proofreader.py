"""Reads frames in each language and with larger text, and collects what is cut, dropped or overlapping."""

import itertools

from game.core.languages import ENGLISH
from game.shell.app import App
from game.shell.draw.viewport import Viewport


class Proofreader:
    """Collects the faults of many frames, so that one run names all that must be reworded."""

    def __init__(self, monkeypatch, language, text_scale):
        self.language, self.text_scale = language, text_scale
        self.errors, self._paragraphs, self._drawn = set(), {}, []
        wrap, text = Viewport.wrap, Viewport.text

        def watched_wrap(viewport, words, size, width, *face):
            if lines := wrap(viewport, words, size, width, *face):
                self._paragraphs.setdefault(lines[0], []).append(" ".join(" ".join(lines).split()))
            return lines

        def watched_text(viewport, words, *place, **style):
            self._drawn.append(words)
            return text(viewport, words, *place, **style)

        # A warm-up draws parts of screens that are not shown.
        monkeypatch.setattr(App, "_warm_up", lambda *_: None)
        monkeypatch.setattr(Viewport, "wrap", watched_wrap)
        monkeypatch.setattr(Viewport, "text", watched_text)

    def read_in_both_sizes(self, driver):
        """With larger text set, read the usual size too, which spares a second walk to each screen."""
        large = driver.app.accessibility
        if self.language != ENGLISH:  # tests/screens/test_monkey.py reads that
            driver.app.accessibility = large._replace(large_text=False)
            self.read(driver, text_scale=1)
            driver.app.accessibility = large
        self.read(driver)

    def read(self, driver, *wanted, text_scale=None):
        self._paragraphs.clear()
        self._drawn.clear()
        driver.app.viewport.memory.clear()
        bounds, lines = driver.frame().get_rect(), driver.app.viewport.written
        assert driver.app.viewport.text_scale == (text_scale or self.text_scale)
        self.errors |= {f"cut: {line.text}" for line in lines if line.text.endswith("…")}
        self.errors |= {f"outside: {line.text}" for line in lines if not bounds.contains(line.area)}
        # Numbers on the board may touch, where tiles and cursors crowd.
        for one, other in itertools.combinations((line for line in lines if not line.text.strip("-").isdigit()), 2):
            if one.area.colliderect(other.area):
                self.errors.add(f"overlap: {one.text} / {other.text}")
        # A layout that runs out of lines drops the rest without a mark.
        drawn = " ".join(" ".join(self._drawn).split())
        # Paragraphs may share a first line, and only one of them be shown.
        begun = [wholes for first, wholes in self._paragraphs.items() if first in self._drawn]
        for texts in (*begun, *([" ".join(text.split())] for text in wanted)):
            if not any(text in drawn for text in texts):
                self.errors.add(f"unfinished: {texts[0]}")
