"""A board of high scores."""

from pygame import FRect

from game.core.difficulty import difficulty_name
from game.core.i18n import N_, _, ngettext
from game.core.kiosk.scores import BRAWLS, NAMELESS, PLACES, PUZZLES, WINS, HighScore, ranked
from game.screens.kiosk.context import KioskContext
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, INK, IVORY, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport
from game.shell.ui import widgets

_TITLES = {BRAWLS: N_("Today's best bouts"), PUZZLES: N_("Today's best puzzle runs"), WINS: N_("Today's best wins")}
_INVITATIONS = {
    BRAWLS: N_("Beat the Easy bot alone"),
    PUZZLES: N_("This could be you"),
    WINS: N_("Beat a bot on your own"),
}
_PITCH = 62


def score_in_words(board: str, points: int, bot: str = "") -> str:
    if board == PUZZLES:
        return ngettext("{count} puzzle", "{count} puzzles", points).format(count=points)
    return _("{level} bot, by {margin}").format(level=difficulty_name(bot), margin=points)


def _shown(kiosk: KioskContext, score: HighScore) -> tuple[str, str]:
    initials = NAMELESS if kiosk.config.blocks(score.initials) else score.initials
    return initials, score_in_words(score.board, score.points, score.bot)


def draw_best(viewport: Viewport, kiosk: KioskContext, board: str, area: FRect, count: int) -> None:
    """The first few of today's scores, on a small card."""
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    viewport.text(_(_TITLES[board]), area.centerx, area.top + 36, 32, GOLD, align=CENTRE, within=area.width - 30)
    for place, score in enumerate(ranked(kiosk.records.scores, board, kiosk.records.today)[:count]):
        initials, words = _shown(kiosk, score)
        y = area.top + 88 + 48 * place
        viewport.text(initials, area.left + 20, y, 34, face=Face.TITLE, within=100)
        viewport.text(words, area.right - 20, y, 30, align=RIGHT, within=area.width - 140)


def draw_scores(viewport: Viewport, kiosk: KioskContext, board: str, area: FRect, own: HighScore | None = None) -> None:
    widgets.panel(viewport, area)
    title = _(_TITLES[board])
    viewport.text(title, area.centerx, area.top + 58, 40, GOLD, face=Face.TITLE, align=CENTRE, within=area.width - 50)
    scores = ranked(kiosk.records.scores, board, kiosk.records.today)
    for place in range(PLACES):
        row = FRect(area.left + 30, area.top + 112 + _PITCH * place, area.width - 60, _PITCH - 10)
        score = scores[place] if place < len(scores) else None
        is_own = score is not None and score is own
        widgets.chip(viewport, row, GOLD if is_own else None, GOLD if score and not place else EDGE)
        viewport.text(
            str(place + 1), row.left + 36, row.centery, 32, INK if is_own else MUTED, face=Face.TITLE, align=CENTRE
        )
        if score is not None:
            initials, words = _shown(kiosk, score)
            ink = INK if is_own else IVORY
            viewport.text(initials, row.left + 84, row.centery, 40, ink, face=Face.TITLE)
            viewport.text(words, row.right - 22, row.centery, 34, ink, align=RIGHT, within=row.width - 220)
        elif place == len(scores):
            viewport.text(_(_INVITATIONS[board]), *row.center, 32, MUTED, align=CENTRE, within=row.width - 130)
    if best := ranked(kiosk.records.scores, board):
        initials, words = _shown(kiosk, best[0])
        text = _("Record: {initials}, {feat}").format(initials=initials, feat=words)
        viewport.text(text, area.centerx, area.bottom - 48, 32, GOLD, align=CENTRE, within=area.width - 50)
