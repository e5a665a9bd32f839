"""Draws the parts of a run: its way through the opponents, an opponent's card, a reward's card, and the stack."""

from dataclasses import replace

from pygame import FRect

from game.arena.files.gauntlet import face_icon, fight_level, gauntlet_rules, opponent
from game.arena.files.styles import Style
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import short_name, tile_name
from game.arena.rules.hexes import CELLS
from game.arena.rules.state import WARDED
from game.arena.rules.tiles import TileKind
from game.arena.screens.library.preview import draw_board
from game.arena.solo.fights import fight_start, opponent_bot, opponent_health
from game.arena.solo.runs import PLAYER, Offer, faction_of, most_health, stages_of
from game.core.difficulty import difficulty_name
from game.core.files.progress import Run
from game.core.i18n import N_, _
from game.shell.draw import svg
from game.shell.draw.colours import EDGE, GOLD, IVORY, MUTED, PLAYERS, SUCCESS, WARNING
from game.shell.draw.paragraphs import draw_centred
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.ui import widgets

_WAY = FRect(470, 20, 1420, 180)
_PLAYER = FRect(30, 20, 424, 180)
_ARROW = svg.inked("M-22,-10 H2 V-24 L28,0 L2,24 V10 H-22Z", GOLD)
_RING = svg.line(svg.circle(41), GOLD, 4)
_STYLES = {
    Style.HOTHEAD: N_("Fights at every chance"),
    Style.PATIENT: N_("Builds up, and seldom fights"),
    Style.RAIDER: N_("Aims all at your Banner"),
    Style.GUARD: N_("Walls the Banner in"),
    Style.HUNTER: N_("Hunts your tiles"),
    Style.ROAMER: N_("Never stands still"),
}


def draw_run_heading(draw: DrawContext, run: Run) -> None:
    """Draw the player's state, and all stages of the run. Those who were passed by are dim."""
    viewport = draw.viewport
    faction = faction_of(run)
    widgets.seat_panel(viewport, _PLAYER, PLAYER)
    draw.kind(faction.banner, PLAYER, _PLAYER.left + 84, _PLAYER.centery, 64)
    left, room = _PLAYER.left + 164, _PLAYER.width - 180
    health = _("Health {health} of {most}").format(health=run.health, most=most_health(run))
    viewport.text(
        _(gauntlet_rules().ranks[run.rank].name), left, _PLAYER.top + 42, 34, GOLD, face=Face.TITLE, within=room
    )
    viewport.text(health, left, _PLAYER.centery, 34, within=room)
    viewport.text(run.day or _("Seed {seed}").format(seed=run.seed), left, _PLAYER.bottom - 42, 28, MUTED, within=room)
    widgets.panel(viewport, _WAY, EDGE)
    stages = stages_of(run.seed)
    pitch = (_WAY.width - 40) / len(stages)
    viewport.fill(around(*_WAY.center, pitch * (len(stages) - 1), 4), EDGE)
    for number, stage in enumerate(stages):
        x = _WAY.left + 20 + pitch * (number + 0.5)
        for place, one in enumerate(stage):
            y = _WAY.centery + 84 * (place - (len(stage) - 1) / 2)
            is_passed = number < len(run.beaten) and one not in run.beaten
            draw.icon(face_icon(one), x, y, 80 if len(stage) > 1 else 156, 0.25 if is_passed else 1)
            if one in run.beaten:
                widgets.tick(viewport, x + 40, y + 14, SUCCESS, 0.8)
            elif number == len(run.beaten) and len(stage) > 1 and run.fighting in ("", one):
                viewport.shape(_RING, (96, 96), x, y)


def draw_opponent(draw: DrawContext, run: Run, opponent_id: str, area: FRect) -> None:
    viewport = draw.viewport
    who = opponent(opponent_id)
    level = fight_level(opponent_id)
    viewport.text(
        _(level.title), area.centerx, area.top + 50, 46, GOLD, face=Face.TITLE, align=CENTRE, within=area.width - 50
    )
    x = area.left + 215
    draw.icon(face_icon(opponent_id), x, area.top + 240, 290)
    draw_centred(viewport, _("“{line}”").format(line=_(who.line)), x, area.top + 420, 380, 30, MUTED)
    board = replace(draw, x=area.right - 235, y=area.top + 290, zoom=0.47)
    draw_board(board, fight_start(run, opponent_id), len(CELLS))
    if level.start.options.monoliths:
        widgets.chip(viewport, around(board.x, board.y, 330, 56), None)
        viewport.text(_("With Monoliths"), board.x, board.y, 30, align=CENTRE, within=310)
    facts = (
        short_name(who.faction),
        _("Health {health}").format(health=opponent_health(run, opponent_id)),
        _("{level} bot").format(level=difficulty_name(opponent_bot(run, opponent_id))),
    )
    room = area.width - 50
    viewport.text(" · ".join(facts), area.centerx, area.top + 540, 36, PLAYERS[WARDED], align=CENTRE, within=room)
    viewport.text(_(_STYLES[who.style]), area.centerx, area.top + 590, 36, IVORY, align=CENTRE, within=room)
    draw_centred(viewport, _(who.about), area.centerx, area.top + 648, room, 32, GOLD)


def draw_offer(draw: DrawContext, run: Run, offer: Offer, area: FRect) -> None:
    viewport = draw.viewport
    reward, kind = offer
    change = reward.change
    changed = change.made_to(faction_of(run), kind).kinds[(change.becomes or kind).id]
    room = area.width - 50
    viewport.text(_(reward.name), area.centerx, area.top + 60, 48, GOLD, face=Face.TITLE, align=CENTRE, within=room)
    for side, one in ((-1, kind), (1, changed)):
        x = area.centerx + 158 * side
        draw.kind(one, PLAYER, x, area.top + 240, 108)
        _draw_count(viewport, change.count or kind.copies, x, area.top + 386)
    viewport.shape(_ARROW, (68, 60), area.centerx, area.top + 240)
    about = _(reward.about).format(tile=tile_name(kind), new=tile_name(changed))
    draw_centred(viewport, about, area.centerx, area.top + 460, room, 38)
    if reward.health:
        words = _("{change} health").format(change=f"{reward.health:+}")
        viewport.text(
            words, area.centerx, area.bottom - 50, 40, SUCCESS if reward.health > 0 else WARNING, align=CENTRE
        )


def draw_stack(draw: DrawContext, kinds: list[TileKind], area: FRect) -> None:
    """Draw each kind with its name and its number of copies."""
    widgets.panel(draw.viewport, area)
    columns = -(-len(kinds) // 3)
    pitch = (area.width - 40) / columns
    for number, kind in enumerate(kinds):
        row, column = divmod(number, columns)
        x, y = area.left + 20 + pitch * (column + 0.5), area.top + 108 + 244 * row
        draw.kind(kind, PLAYER, x, y, 80)
        draw.viewport.text(str(kind.copies), x + 112, y + 60, 36, GOLD, face=Face.TITLE, align=RIGHT)
        draw_centred(draw.viewport, tile_name(kind), x, y + 104, pitch - 10, 26)


def _draw_count(viewport: Viewport, count: int, x: float, y: float) -> None:
    viewport.text(f"{count}\N{MULTIPLICATION SIGN}", x, y, 40, MUTED, align=CENTRE)
