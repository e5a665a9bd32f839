"""One page: its heading, its picture and its words."""

import math
from dataclasses import dataclass
from enum import Enum

from pygame import FRect

from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.tile_text import printed_facts
from game.arena.rules.tiles import Faction, TileKind
from game.arena.screens.codex.book import Block, Chapter, Page
from game.arena.screens.codex.diagram_drawing import draw_diagram
from game.arena.screens.codex.diagrams import diagram_of
from game.arena.screens.codex.prose import draw_icon, draw_prose
from game.core.buttons import Button
from game.core.i18n import N_, _
from game.shell.draw.colours import MUTED
from game.shell.draw.paragraphs import balanced_lines, draw_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets

PAGE = FRect(560, 116, 1320, 876)
_BODY = FRect(PAGE.left + 32, PAGE.top + 150, PAGE.width - 64, PAGE.height - 174)
_PICTURE = FRect(_BODY.left, _BODY.top, 620, _BODY.height)
_WORDS = FRect(_PICTURE.right + 32, _BODY.top, _BODY.width - 652, _BODY.height)
_CAPTION_HEIGHT = 140
_HOLDERS_A_ROW = 8


class Picture(Enum):
    """Each with the hint that leads to it."""

    PORTRAIT = N_("Show the tile")
    EXAMPLE = N_("Show the example")
    OUTCOME = N_("Show the outcome")


@dataclass(frozen=True)
class KindMouseTarget:
    """A tile on a page, which leads to its own page."""

    kind: TileKind


def pictures_of(page: Page) -> list[Picture]:
    diagram = page.example and diagram_of(page.example)
    if not diagram:
        return [Picture.PORTRAIT]
    pictures = [Picture.PORTRAIT] if isinstance(page.subject, TileKind) else []
    pictures.append(Picture.EXAMPLE)
    if diagram.changes:
        pictures.append(Picture.OUTCOME)
    return pictures


def draw_page(draw: DrawContext, chapter: Chapter, page: Page, picture: Picture) -> None:
    viewport = draw.viewport
    left = PAGE.left + 140
    widgets.panel(viewport, PAGE, chapter.colour, chapter.tint)
    draw_icon(draw, page.icon, PAGE.left + 76, PAGE.top + 68, 84)
    viewport.text(page.title, left, PAGE.top + 48, 48, chapter.colour, face=Face.TITLE, within=PAGE.width - 170)
    viewport.text(page.subtitle, left, PAGE.top + 98, 30, MUTED, within=PAGE.width - 170)
    widgets.divider(viewport, _BODY.left, PAGE.top + 132, _BODY.width)
    if isinstance(page.subject, Faction):
        _army(draw, page.holders)
        return
    viewport.hotspot(_PICTURE, Button.CONFIRM)
    if picture is not Picture.PORTRAIT and page.example and (diagram := diagram_of(page.example)):
        board = FRect(_PICTURE.topleft, (_PICTURE.width, _PICTURE.height - _CAPTION_HEIGHT))
        draw_diagram(draw, diagram, board, outcome=picture is Picture.OUTCOME)
        lines = balanced_lines(viewport, _(page.example.caption), 28, board.width - 20)
        draw_lines(viewport, lines, board.centerx, board.bottom + 26, 28, MUTED, pitch=33)
    else:
        _portrait(draw, page)
    words = _WORDS.copy()
    words.height -= _holders(draw, page.holders)
    draw_prose(draw, page.blocks, words)


def _portrait(draw: DrawContext, page: Page) -> None:
    kind = page.subject if isinstance(page.subject, TileKind) else None
    # An Order's facts would only repeat the words beside them.
    facts = list(printed_facts(kind)) if kind and not kind.is_order else []
    draw_icon(draw, page.icon, _PICTURE.centerx, _PICTURE.top + (190 if facts else 290), 300)
    blocks = [Block(fact.text, icon=None if isinstance(fact.icon, TileKind) else fact.icon) for fact in facts]
    draw_prose(draw, blocks, FRect(_PICTURE.left + 50, _PICTURE.top + 385, 550, _PICTURE.height - 385), 32)


def _holders(draw: DrawContext, kinds: tuple[TileKind, ...]) -> float:
    """At the foot of the words. Returns the height that they take, which is none if they are too many to tell much."""
    rows = math.ceil(len(kinds) / _HOLDERS_A_ROW)
    pitch = _WORDS.width / _HOLDERS_A_ROW
    if not 0 < rows <= 2:
        return 0
    top = _WORDS.bottom - rows * 84
    draw.viewport.text(_("Tiles that have it"), _WORDS.left, top - 22, 28, MUTED, within=_WORDS.width)
    for n, kind in enumerate(kinds):
        x = _WORDS.left + pitch * (n % _HOLDERS_A_ROW + 0.5)
        y = top + 84 * (n // _HOLDERS_A_ROW + 0.5)
        draw.kind(kind, None, x, y, 34)
        draw.viewport.hotspot(around(x, y, pitch, 84), KindMouseTarget(kind))
    return rows * 84 + 50


def _army(draw: DrawContext, kinds: tuple[TileKind, ...]) -> None:
    columns = max(1, math.ceil(math.sqrt(2.2 * len(kinds))))
    width = _BODY.width / columns
    height = _BODY.height / math.ceil(len(kinds) / columns)
    radius = min(0.42 * width, (height - 50) / 2.3)
    for n, kind in enumerate(kinds):
        x = _BODY.left + width * (n % columns + 0.5)
        y = _BODY.top + height * (n // columns + 0.5)
        draw.kind(kind, None, x, y - 16, radius)
        draw.viewport.text(f"\N{MULTIPLICATION SIGN} {kind.copies}", x, y + radius + 16, 32, align=CENTRE)
        draw.viewport.hotspot(around(x, y, width, height), KindMouseTarget(kind))
