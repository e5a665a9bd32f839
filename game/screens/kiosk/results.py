"""The closing card: how a game went, the operator's link, who is next, and the initials for a high score."""

import string
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.core.kiosk.config import INITIALS
from game.core.kiosk.modes import PUZZLE_RUN
from game.core.kiosk.scores import BOARDS_BY_MODE, HighScore
from game.core.rules import Seat
from game.screens.kiosk.branding import draw_branding, has_branding
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.high_scores import draw_scores
from game.screens.kiosk.queue import names_of
from game.screens.lobby.lineup import MOST_SEATS
from game.shell.app import STEP, Scene
from game.shell.draw.colours import GOLD, HEADER_TINT, MUTED, PLAYERS, SUCCESS
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.input.confirm_guard import ConfirmGuard
from game.shell.input.intents import Intent, Press
from game.shell.scenes.keypad import DELETE, DONE, Keypad, Keys
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row
from game.shell.ui.widgets import button_prompt

LETTER_KEYS = Keys(f"{string.ascii_uppercase}{DELETE}{DONE}", 7, INITIALS, INITIALS, secret=False)
_IGNORE_INPUT_SECONDS = 1
"""Time runs out in the middle of a press."""
_READING_SECONDS = 2
_SIGNING_SECONDS = 8
_LONGEST_SECONDS = 25
"""For a card that ends the visit. Initials get twice as long."""


class Summary(NamedTuple):
    """What the kiosk's results screen tells."""

    mode: str
    headline: str
    detail: str
    score: HighScore | None = None
    """If it is among the day's best."""
    places: Sequence[tuple[Seat, int]] = ()
    """The seats of a free-for-all with their points, the winner first."""
    figures: Mapping[str, Sequence[int]] | None = None
    """By the heading of a column: each seat's figure."""


class KioskResults(Scene):
    """The closing card, after any game and at the end of a visit."""

    def __init__(self, kiosk: KioskContext, result: Summary) -> None:
        self._kiosk = kiosk
        self._app = kiosk.session.app
        self.result = result
        self._guard = ConfirmGuard(_IGNORE_INPUT_SECONDS)
        self._unsigned = result.score
        self._due_for = 0.0
        """The seconds since its players have had to hand over."""
        self.menu = Menu(self._rows, self._app.audio)
        self._app.notify("")
        kiosk.visit.idle = 0

    @property
    def may_be_taken_over(self) -> bool:
        """Whether its players have had time to read it, and to scan the link or begin their initials."""
        is_wanted = self._unsigned is not None or self._kiosk.config.link
        return self._kiosk.visit.idle >= (_SIGNING_SECONDS if is_wanted else _READING_SECONDS)

    def should_close(self) -> bool:
        """Take one step, also while it is covered, and say whether the next visitors' turn has come."""
        kiosk = self._kiosk
        self._due_for = self._due_for + STEP if kiosk.must_hand_over else 0
        is_overdue = self._due_for > _LONGEST_SECONDS * (2 if self.is_covered else 1)
        return is_overdue or (bool(kiosk.queue.waiting) and kiosk.visit.idle >= _SIGNING_SECONDS)

    def _rows(self) -> list[Row]:
        kiosk = self._kiosk
        navigator = kiosk.navigator
        mode = self.result.mode
        waiting = kiosk.queue.waiting
        rows = [Row(_("Enter your initials"), partial(self._ask, self._unsigned))] if self._unsigned else []
        leave = Row(_("Hand over") if waiting else _("Finish"), navigator.reset)
        if kiosk.must_hand_over:
            rows.append(leave)
        elif mode in kiosk.modes:
            rows.append(Row(_("Play again"), partial(navigator.begin, mode)))
        if waiting and kiosk.is_a_match(mode) and not kiosk.is_out_of_time and len(kiosk.party + waiting) <= MOST_SEATS:
            rows.append(Row(_("Play with {names}").format(names=names_of(waiting)), self._play_together))
        return rows if kiosk.must_hand_over else [*rows, Row(_("More games"), navigator.welcome), leave]

    def _play_together(self) -> None:
        for device in self._kiosk.queue.waiting:
            self._kiosk.join(device)
        self._kiosk.navigator.begin(self.result.mode)

    def _ask(self, score: HighScore) -> None:
        def sign(initials: str) -> str | None:
            if self._kiosk.config.blocks(initials):
                return _("Please choose other initials.")
            self.result = self.result._replace(score=self._kiosk.records.sign(score, initials))
            self._unsigned = None
            self._app.pop()
            return None

        self._app.push(
            Keypad(
                app=self._app,
                keys=LETTER_KEYS,
                title=_("Enter your initials"),
                submit=sign,
                about=lambda: self.result.detail,
            )
        )

    def handle(self, intent: Intent) -> None:
        if not self._guard.accepts_press():
            return
        if isinstance(intent, Press) and intent.button is Button.BACK and not self._kiosk.must_hand_over:
            self._app.audio.play("back")
            self._kiosk.navigator.welcome()
        else:
            self.menu.handle(intent)

    def update(self) -> None:
        self._guard.step(STEP)

    def draw(self, viewport: Viewport, between: float) -> None:
        kiosk = self._kiosk
        result = self.result
        kiosk.session.screens.draw_backdrop(viewport)
        if self.is_covered:
            return
        viewport.dim(0.55)
        widgets.shade_foot(viewport)
        widgets.panel(viewport, FRect(210, 40, 1500, 190), GOLD, HEADER_TINT)
        widgets.heading(viewport, result.headline, 110, 84, 1420)
        viewport.text(result.detail, MIDDLE_X, 188, 38, align=CENTRE, within=1420)
        parts: list[Callable[[Viewport, FRect], None]] = [self._draw_menu]
        if has_branding(kiosk) or kiosk.config.link:
            parts.append(lambda viewport, area: draw_branding(viewport, kiosk, area))
        if result.places:
            parts.append(self._draw_places)
        elif result.score or result.mode == PUZZLE_RUN:
            parts.append(self._draw_scores)
        elif result.figures:
            parts.append(partial(self._draw_figures, result.figures))
        width = 600 if len(parts) == 3 else 730
        for n, draw_part in enumerate(parts):
            draw_part(viewport, around(MIDDLE_X + (width + 24) * (n - (len(parts) - 1) / 2), 610, width, 700))
        back = [] if kiosk.must_hand_over else [button_prompt(_("Back"), Button.BACK)]
        widgets.draw_button_prompts(viewport, self._app.device, [*self.menu.row.button_prompts, *back])

    def _draw_menu(self, viewport: Viewport, area: FRect) -> None:
        kiosk = self._kiosk
        score = self.result.score
        widgets.panel(viewport, area)
        offer = kiosk.offer(self.result.mode)
        offer.draw_result_icon(viewport, area.centerx, area.top + 100, is_high_score=score is not None)
        words = _("A high score!") if score else _("Thanks for playing!")
        viewport.text(words, area.centerx, area.top + 214, 46, GOLD, face=Face.TITLE, align=CENTRE, within=560)
        self.menu.draw(viewport, area.centerx, area.top + 266, 540, 72 if len(self._rows()) > 3 else 92)
        foot = area.centerx, area.bottom - 42
        if kiosk.queue.waiting:
            viewport.text(
                f"{_('Up next')}: {names_of(kiosk.queue.waiting)}", *foot, 40, SUCCESS, align=CENTRE, within=560
            )
        elif kiosk.is_out_of_time:
            viewport.text(_("Your time is up."), *foot, 40, MUTED, align=CENTRE, within=560)

    def _draw_scores(self, viewport: Viewport, area: FRect) -> None:
        draw_scores(viewport, self._kiosk, BOARDS_BY_MODE[self.result.mode], area, self.result.score)

    def _draw_figures(self, figures: Mapping[str, Sequence[int]], viewport: Viewport, area: FRect) -> None:
        seating = self._kiosk.session.seating
        seats = range(len(seating.players))
        pitch = (area.width - 60) / len(seats)
        xs = [area.left + 30 + pitch * (seat + 0.5) for seat in seats]
        widgets.panel(viewport, area)
        for seat, x in enumerate(xs):
            widgets.shield(viewport, seat, x, area.top + 70, 1.5)
            viewport.text(seating.name(seat), x, area.top + 140, 32, PLAYERS[seat], align=CENTRE, within=pitch - 8)
        for row, (heading, by_seat) in enumerate(figures.items()):
            y = area.top + 226 + 156 * row
            viewport.text(heading, area.centerx, y, 34, MUTED, align=CENTRE, within=area.width - 60)
            for seat, x in enumerate(xs):
                viewport.text(str(by_seat[seat]), x, y + 66, 76, PLAYERS[seat], face=Face.TITLE, align=CENTRE)

    def _draw_places(self, viewport: Viewport, area: FRect) -> None:
        widgets.panel(viewport, area)
        viewport.text(
            _("Final score"),
            area.centerx,
            area.top + 58,
            40,
            GOLD,
            face=Face.TITLE,
            align=CENTRE,
            within=area.width - 50,
        )
        for place, (seat, points) in enumerate(self.result.places):
            row = FRect(area.left + 30, area.top + 120 + 140 * place, area.width - 60, 116)
            widgets.seat_panel(viewport, row, seat, active=not place)
            widgets.shield(viewport, seat, row.left + 60, row.centery, 1.4)
            viewport.text(
                self._kiosk.session.seating.name(seat), row.left + 116, row.centery, 44, within=row.width - 240
            )
            viewport.text(str(points), row.right - 30, row.centery, 64, GOLD, face=Face.TITLE, align=RIGHT)


def show_closing_card(kiosk: KioskContext, detail: str = "") -> None:
    """End a visit that has no game's result to show."""
    headline = _("Time is up") if kiosk.is_out_of_time else kiosk.session.game.title
    kiosk.session.app.show(KioskResults(kiosk, Summary(kiosk.visit.mode, headline, detail)))
