"""The review's screen: the list of turning points, two boards, a sentence and the graph."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.arena.bots.review.played import PlayedTurn
from game.arena.bots.review.turning_points import ReviewCard, TurnVerdict
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.review_text import percent
from game.arena.rules.tiles import team_of
from game.arena.screens.review import graph
from game.arena.screens.review.boards import draw_result
from game.arena.screens.review.reviewer import Page, Reviewer
from game.core.i18n import N_, _
from game.session.seating import Seating
from game.shell.draw import svg
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, INK, IVORY, MUTED, PLAYERS, SUCCESS, TRACK, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport
from game.shell.ui import widgets

_LIST = FRect(30, 24, 400, 700)
_BOARDS = (FRect(446, 24, 714, 700), FRect(1176, 24, 714, 700))
_SENTENCE = FRect(30, 738, 1860, 84)
_CARD_PITCH = 114
_NEEDLE = svg.line("M0,-72 V72", GOLD, 3)
_VERDICTS = {
    TurnVerdict.MISSED_WIN: (N_("Missed win"), "!", WARNING),
    TurnVerdict.MISTAKE: (N_("Turning point"), "?", WARNING),
    TurnVerdict.BEST: (N_("Best move"), "!", SUCCESS),
    TurnVerdict.GOOD: (N_("Good turn"), "", IVORY),
    TurnVerdict.DRAW: (N_("The draw"), "%", GOLD),
}
"""Each verdict's name, sign and colour."""


@dataclass(frozen=True)
class CardMouseTarget:
    """A card in the list of turning points."""

    point: ReviewCard


def draw_review(draw: DrawContext, reviewer: Reviewer, seating: Seating, shown: ReviewCard | None, cells: int) -> None:
    viewport = draw.viewport
    _draw_list(viewport, reviewer, seating, shown)
    judged = reviewer.judged
    teams = {team_of(seat) for seat in seating.people}
    team = teams.pop() if len(teams) == 1 else 0
    count = len(reviewer.turns)
    line = [(judgement.chance, judgement.after) for _turn, judgement in judged]
    viewport.cached("chances", line, partial(graph.draw_graph, draw, judged, count, team), may_lag=True)
    numbers = {turn.move_index: number for number, turn in enumerate(reviewer.turns)}
    if shown is None:
        _draw_waiting(viewport, reviewer)
    else:
        page = reviewer.page(shown)
        viewport.cached("page", (page, cells), partial(_draw_page, draw, page, seating, cells))
        viewport.shape(_NEEDLE, (16, 156), graph.x_of(numbers[shown.move_index], count), graph.PLOT.centery)
    for point in reviewer.points:
        chance = graph.chance_for(team, reviewer.turn_at(point.move_index), reviewer.judgements[point.move_index].after)
        x = graph.x_of(numbers[point.move_index] - (0.5 if point.verdict is TurnVerdict.DRAW else 0), count)
        _draw_sign(viewport, point.verdict, x, graph.y_of(0.1 + 0.8 * chance))


def _draw_list(viewport: Viewport, reviewer: Reviewer, seating: Seating, shown: ReviewCard | None) -> None:
    widgets.panel(viewport, _LIST, GOLD, HEADER_TINT)
    room = _LIST.width - 40
    viewport.text(_("Review"), _LIST.centerx, _LIST.top + 48, 48, GOLD, face=Face.TITLE, align=CENTRE, within=room)
    if reviewer.is_running:
        bar = FRect(_LIST.left + 20, _LIST.top + 88, room, 14)
        viewport.fill(bar, TRACK)
        viewport.fill(FRect(bar.topleft, (bar.width * reviewer.done, bar.height)), GOLD)
    for row, point in enumerate(reviewer.points):
        area = FRect(_LIST.left + 16, _LIST.top + 118 + _CARD_PITCH * row, _LIST.width - 32, _CARD_PITCH - 10)
        has_focus = point == shown
        turn = reviewer.turn_at(point.move_index)
        widgets.chip(viewport, area, GOLD if has_focus else None, EDGE)
        viewport.hotspot(area, CardMouseTarget(point))
        _draw_sign(viewport, point.verdict, area.left + 34, area.top + 32)
        width = area.width - 80
        viewport.text(
            _(_VERDICTS[point.verdict][0]), area.left + 68, area.top + 32, 34, INK if has_focus else IVORY, within=width
        )
        who = f"{_turn_name(turn)} · {seating.name(turn.seat)}"
        viewport.text(
            who, area.left + 16, area.top + 76, 28, INK if has_focus else PLAYERS[turn.seat], within=area.width - 30
        )


def _turn_name(turn: PlayedTurn) -> str:
    words = _("Round {number}") if turn.before.options.brawl else _("Turn {number}")
    return words.format(number=turn.before.turn.number)


def _draw_sign(viewport: Viewport, verdict: TurnVerdict, x: float, y: float) -> None:
    _name, sign, colour = _VERDICTS[verdict]
    viewport.shape(svg.inked(svg.circle(19), colour), (48, 48), x, y)
    viewport.text(sign, x, y, 30, INK, face=Face.TITLE, align=CENTRE)


def _draw_waiting(viewport: Viewport, reviewer: Reviewer) -> None:
    area = _BOARDS[0].union(_BOARDS[1])
    widgets.panel(viewport, area, EDGE)
    words = (
        _("Looking for the turning points…")
        if reviewer.is_running
        else _("There is nothing to point out in this game.")
    )
    viewport.text(words, *area.center, 44, MUTED, align=CENTRE, within=area.width - 80)


def _draw_page(draw: DrawContext, page: Page, seating: Seating, cells: int) -> None:
    viewport = draw.viewport
    judgement = page.judgement
    colour = _VERDICTS[page.verdict][2]
    left, right = _BOARDS
    played = _("{name} played").format(name=seating.name(page.turn.seat))
    _draw_heading(viewport, left, played, judgement.after, GOLD if page.verdict is TurnVerdict.DRAW else colour)
    draw_result(draw, page.played, left, cells)
    if page.verdict is TurnVerdict.DRAW:
        _draw_heading(viewport, right, _("The tiles that were drawn"), judgement.chance, colour)
        for place, kind in enumerate(page.drawn):
            x = right.centerx + 220 * (place - (len(page.drawn) - 1) / 2) * min(1, 3 / len(page.drawn))
            draw.kind(kind, page.turn.seat, x, right.centery, 104 * min(1, 3 / len(page.drawn)))
    elif page.other is not None:
        is_better = bool(judgement.better)
        title = _("Better") if is_better else _("Next best")
        _draw_heading(viewport, right, title, judgement.other_chance, SUCCESS if is_better else MUTED)
        draw_result(draw, page.other, right, cells)
    widgets.panel(viewport, _SENTENCE, colour)
    viewport.text(page.sentence, MIDDLE_X, _SENTENCE.centery, 42, align=CENTRE, within=_SENTENCE.width - 60)


def _draw_heading(viewport: Viewport, area: FRect, title: str, chance: float, colour: str) -> None:
    widgets.panel(viewport, area, colour)
    y = area.top + 44
    viewport.text(title, area.left + 26, y, 38, colour, face=Face.TITLE, within=area.width - 290)
    words = _("{chance} to win").format(chance=percent(chance))
    viewport.text(words, area.right - 26, y, 38, IVORY, align=RIGHT, within=230)
