"""The Learn screen: the lessons and the sets of puzzles, with what has been done, and the way from each to the next."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.arena.files.settings import PRESETS
from game.arena.rules.tiles import team_of
from game.arena.screens.context import draw_context
from game.arena.screens.how_to_play import HowToPlay
from game.arena.screens.learning.built_in import level_at, paths_in, puzzle_sets
from game.arena.screens.learning.drawing import TICK
from game.arena.screens.learning.exercise import ExerciseScene
from game.arena.screens.learning.lesson import LessonScene
from game.arena.screens.learning.missed_wins import missed_wins, read_missed_win, title_of
from game.arena.screens.learning.puzzle import PuzzleScene
from game.core.buttons import Button
from game.core.difficulty import DIFFICULTIES
from game.core.files.progress import MOST_STARS
from game.core.i18n import _, pgettext
from game.session.seating import Player, Seating
from game.session.session import Session, SessionDialog
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, INK, IVORY, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import RIGHT, Viewport
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row, RowMouseTarget
from game.shell.ui.widgets import button_prompt

_MENU = FRect(60, 150, 580, 830)
_LIST = FRect(670, 150, 1190, 830)


@dataclass(frozen=True)
class ItemMouseTarget:
    """A lesson or a puzzle in the list."""

    number: int


class Learn(Scene):
    """The screen that lists the lessons, and then each set of puzzles."""

    notice_top = 20

    def __init__(self, session: Session) -> None:
        self._session = session
        self._app = session.app
        self._groups: list[Sequence[Path]] = [paths_in("lessons"), *puzzle_sets()]
        self._own_group = len(self._groups)
        """That of the wins that the player has missed, if there are any."""
        self._own_titles = {path: title_of(path) for path in missed_wins(session.store)}
        self._groups += [list(self._own_titles)] if self._own_titles else []
        self.menu = Menu(self._rows, session.app.audio)
        self.menu.index = self._group = next((n for n in range(len(self._groups)) if self._left_in(n)), 0)
        self.item: int | None = None
        """Where the cursor is in the list, if it is there."""

    def _done_in(self, group: int) -> set[str]:
        profile = self._session.profiles.current
        return profile.puzzles if group else profile.lessons

    def _left_in(self, group: int) -> list[int]:
        return [n for n, path in enumerate(self._groups[group]) if path.stem not in self._done_in(group)]

    def _next_in(self, group: int) -> int:
        return next(iter(self._left_in(group)), 0)

    def _name_of(self, group: int) -> str:
        if group == self._own_group:
            return _("Your missed wins")
        return _("Puzzles, set {number}").format(number=group) if group else _("Lessons")

    def _rows(self) -> list[Row]:
        groups = [
            Row(
                self._name_of(group),
                partial(self.open, group, self._next_in(group)),
                f"{len(paths) - len(self._left_in(group))} / {len(paths)}",
            )
            for group, paths in enumerate(self._groups)
        ]
        return [
            *groups,
            Row(_("Play the easy bot"), partial(play_the_easy_bot, self._session)),
            Row(_("How to play"), lambda: self._app.push(HowToPlay(self._session))),
            Row(_("Codex"), lambda: self._app.push(self._session.screens.codex())),
            Row(_("Back"), self._session.navigator.title),
        ]

    def open(self, group: int, item: int) -> None:
        paths = self._groups[group]

        def then(done: bool) -> None:
            self._after(group, item, done=done, leaves=scene.leaves)

        place = _("Set {set}: {number} of {count}").format(set=group, number=item + 1, count=len(paths))
        is_own = group == self._own_group
        level = read_missed_win(paths[item], self._app.notify) if is_own else level_at(paths[item])
        if level is None:
            return
        scene: ExerciseScene
        if group:
            scene = PuzzleScene(self._session, level, then, place=self._name_of(group) if is_own else place)
            scene.when_done = scene.give_stars
        else:
            scene = LessonScene(self._session, level, then)
            scene.when_done = partial(self._session.profiles.note_lesson, paths[item].stem)
        self._app.show(scene)

    def _after(self, group: int, item: int, *, done: bool, leaves: bool) -> None:
        if not leaves and item + 1 < len(self._groups[group]):
            self.open(group, item + 1)
            return
        if not leaves and group and not self._left_in(group):
            group = min(group + 1, len(self._groups) - 1)
        self.menu.index = self._group = group
        self.item = min(item + 1 if done else item, len(self._groups[group]) - 1) if leaves else None
        self._app.show(self)
        if not leaves and not group:
            self.menu.index = self._group = min(1, len(self._groups) - 1)
            self._app.push(FirstMatchOffer(self._session))

    def handle(self, intent: Intent) -> None:
        audio = self._app.audio
        match intent:
            case Press(button=Button.BACK) if self.item is not None and intent.device.family is not Family.MOUSE:
                audio.play("back")
                self.item = None
            case Press(button=Button.BACK | Button.MENU):
                audio.play("back")
                self._session.navigator.title()
            case Pointer(target=ItemMouseTarget(number), click=click) if number < len(self._groups[self._group]):
                self.menu.index = self._group
                self.item = number
                if click:
                    self._choose(number)
            case Press(button=Button.CONFIRM) if self.item is not None:
                self._choose(self.item)
            case DirectionInput(x=x, y=y) if self.item is not None or (x > 0 and not y):
                audio.play("cursor")
                self.menu.index = self._group
                self.item = self._steered(x, y)
            case _:
                if isinstance(intent, Pointer) and isinstance(intent.target, RowMouseTarget):
                    self.item = None
                self.menu.handle(intent)
                self._group = self.menu.index if self.menu.index < len(self._groups) else self._group

    def _choose(self, item: int) -> None:
        self._app.audio.play("confirm")
        self.open(self._group, item)

    def _steered(self, x: int, y: int) -> int | None:
        """The list has two columns, and the menu lies to their left."""
        count = len(self._groups[self._group])
        if self.item is None:
            return self._next_in(self._group)
        if y:
            return (self.item + y) % count
        item = self.item + x * math.ceil(count / 2)
        if item < 0:
            return None
        return self.item if item > count else min(item, count - 1)

    def draw(self, viewport: Viewport, between: float) -> None:
        draw_context(self._session, viewport).arena()
        widgets.shade_foot(viewport)
        if self.is_covered:
            return
        widgets.panel(viewport, FRect(660, 30, 600, 96), GOLD, HEADER_TINT)
        widgets.heading(viewport, _("Learn"), 78, within=560)
        widgets.panel(viewport, _MENU)
        pitch = min(80, (_MENU.height - 36) // len(self._rows()))
        for number, row in enumerate(self._rows()):
            area = FRect(_MENU.left + 24, _MENU.top + 24 + pitch * number, _MENU.width - 48, pitch - 12)
            focus = number == self.menu.index and self.item is None
            widgets.chip(viewport, area, GOLD if focus else None, GOLD if number == self._group else EDGE)
            viewport.hotspot(area, RowMouseTarget(number))
            room = area.width - (170 if row.value else 40)
            viewport.text(row.label, area.left + 20, area.centery, 34, INK if focus else IVORY, within=room)
            viewport.text(row.value or "", area.right - 20, area.centery, 32, INK if focus else MUTED, align=RIGHT)
        self._draw_list(viewport)
        plays = self.item is not None or self.menu.index < len(self._groups)
        shown = [
            button_prompt(pgettext("cursor", "Move"), Button.UP),
            button_prompt(_("Play") if plays else _("Choose"), Button.CONFIRM),
        ]
        widgets.draw_button_prompts(viewport, self._app.device, [*shown, button_prompt(_("Back"), Button.BACK)])

    def _draw_list(self, viewport: Viewport) -> None:
        paths = self._groups[self._group]
        group = self._group
        widgets.panel(viewport, _LIST)
        words = _("Win this turn. Later sets are harder.") if group else _("Learn by playing, a minute at a time.")
        viewport.text(words, _LIST.left + 32, _LIST.top + 44, 34, GOLD, within=_LIST.width - 64)
        rows = math.ceil(len(paths) / 2)
        width = (_LIST.width - 62) / 2
        pitch = min(88, (_LIST.height - 100) // rows)
        coming = self._next_in(group)
        for number, path in enumerate(paths):
            column, row = divmod(number, rows)
            area = FRect(_LIST.left + 24 + (width + 14) * column, _LIST.top + 88 + pitch * row, width, pitch - 10)
            focus = number == self.item
            is_next = self.item is None and number == coming
            widgets.chip(viewport, area, GOLD if focus else None, GOLD if is_next else EDGE)
            viewport.hotspot(area, ItemMouseTarget(number))
            y = area.centery
            viewport.text(str(number + 1), area.left + 54, y, 30, INK if focus else MUTED, face=Face.TITLE, align=RIGHT)
            title = self._own_titles.get(path) or _(level_at(path).title)
            viewport.text(title, area.left + 72, y, 32, INK if focus else IVORY, within=width - (172 if group else 132))
            stars = self._session.profiles.current.stars_for(path.stem) if group else 0
            for place in range(MOST_STARS if stars else 0):
                widgets.star(viewport, area.right - 80 + 29 * place, y, GOLD if place < stars else None, 0.62)
            if not group and path.stem in self._done_in(group):
                viewport.shape(TICK, (60, 60), area.right - 32, y, 0.8)


class FirstMatchOffer(SessionDialog):
    """Offers a match against the easy bot after the last lesson."""

    def title(self) -> str:
        return _("Ready for a match?")

    def rows(self) -> Sequence[Row]:
        return [
            Row(_("Play the easy bot"), partial(play_the_easy_bot, self.session)),
            Row(_("Try the puzzles"), self.leave),
        ]


def play_the_easy_bot(session: Session) -> None:
    seating = Seating([Player(device=session.app.device), Player(bot=DIFFICULTIES[0])], team_of)
    rules, table = PRESETS["basic"]
    session.navigator.play(replace(session.screens.usual_setup(seating), rules=rules, table=table, bouts=None))
