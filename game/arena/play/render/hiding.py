"""Filling a Monolith. With codes, the picture is the same whatever is chosen."""

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.play.cursors import EntryTarget
from game.arena.play.facts import printed_facts
from game.arena.play.render import shapes
from game.arena.play.render.easel import Easel
from game.arena.play.stance import HIDING_COLUMNS, Stance, code_of
from game.arena.rules.tiles import FACE_DOWN
from game.shell import glyphs, svg, widgets
from game.shell.colours import FAINT, IVORY, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, around

_AREA = FRect(150, 70, 1620, 900)
_GRID_TOP, _GRID_HEIGHT = 232, 540


def draw_hiding(easel: Easel, stance: Stance) -> None:
    viewport, draft, kinds = easel.viewport, stance.draft, stance.hideable
    faction, colour = stance.choices.state.options.factions[stance.seat], PLAYERS[stance.seat]
    widgets.panel(viewport, _AREA, colour, palette(faction.id).face)
    title = _("{name}, hide two tiles in your Monolith").format(name=stance.guide.name)
    viewport.text(title, _AREA.centerx, 130, 44, face=Face.TITLE, align=CENTRE, within=1200)
    widgets.shield(viewport, stance.seat, _AREA.left + 64, 130, 1.2)
    viewport.text(
        stance.guide.device.label if stance.guide.device else "", _AREA.left + 104, 130, 28, MUTED, within=150
    )
    ink = WARNING if stance.guide.refused else colour
    viewport.text(stance.guide.prompt, _AREA.centerx, 188, 34, ink, align=CENTRE, within=1300)

    rows = -(-len(kinds) // HIDING_COLUMNS)
    pitch = _GRID_HEIGHT / max(2, rows)
    radius = min(66, pitch / 2 - 52)
    for index, kind in enumerate(kinds):
        row, column = divmod(index, HIDING_COLUMNS)
        x, y = _AREA.centerx + 224 * (column - (HIDING_COLUMNS - 1) / 2), _GRID_TOP + pitch * row + radius + 12
        if draft.openly and index == stance.cursor.entry:
            viewport.shape(shapes.slot(colour, is_round=False, chosen=True), (260, 260), x, y, radius / 100)
        easel.kind(kind, faction.id, x, y, radius)
        code = () if draft.openly else code_of(index, len(kinds))
        for n, way in enumerate(code):
            viewport.shape(glyphs.arrow(*way, colour), (44, 44), x + 44 * (n - (len(code) - 1) / 2), y + radius + 32)
        for n, line in enumerate(viewport.wrap(_(kind.name), 26, 212)[:2]):
            viewport.text(line, x, y + radius + 34 + 34 * bool(code) + 27 * n, 26, align=CENTRE, within=216)
        viewport.hotspot(around(x, y + 30, 200, 2 * radius + 70), EntryTarget(stance.seat, index))

    widgets.divider(viewport, _AREA.left + 40, 786, _AREA.width - 80)
    _progress(easel, stance, faction.id)
    kind = kinds[stance.cursor.entry]
    about = _("Unfold the Monolith on a later turn, and both enter the board at once.")
    if draft.openly:
        about = f"{_(kind.name)}: " + " · ".join(fact.text for fact in printed_facts(kind))
    for n, line in enumerate(viewport.wrap(about, 30, 1100)[:3]):
        viewport.text(line, _AREA.left + 460, 846 + 38 * n, 30, IVORY if draft.openly else MUTED)


def _progress(easel: Easel, stance: Stance, faction: str) -> None:
    draft, length = stance.draft, len(code_of(0, len(stance.hideable)))
    for level in (0, 1):
        x, y = _AREA.left + 130 + 170 * level, 876
        if level < len(draft.picks):
            easel.kind(FACE_DOWN, faction, x, y, 66)
            continue
        easel.viewport.shape(shapes.slot(FAINT, is_round=False, chosen=False), (260, 260), x, y, 0.7)
        for n in range(length if level == len(draft.picks) and not draft.openly else 0):
            dot = svg.path(svg.circle(10), PLAYERS[stance.seat] if n < len(draft.code) else "none", FAINT, 3)
            easel.viewport.shape(dot, (28, 28), x + 32 * (n - (length - 1) / 2), y)
