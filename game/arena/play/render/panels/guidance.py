"""What a seat is told under its panel: the tile under its cursor, its instruction and its buttons."""

from pygame import FRect

from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards
from game.core.buttons import Button
from game.core.i18n import N_, _
from game.shell.draw.colours import IVORY, PLAYERS, WARNING
from game.shell.draw.viewport import CENTRE, SMALLEST_TEXT, Viewport
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

_PROMPT_ROW = 33
_NARROW = 500
_INVITATIONS = {Role.PLAN: N_("Plan"), Role.SUGGEST: N_("Suggest")}


def draw_instruction_and_buttons(
    draw: DrawContext, seat_state: SeatState, area: FRect, subject: cards.Subject | None = None
) -> bool:
    """Draw the instruction and the buttons, and the subject's facts if they leave room. False if they do not.

    A seat that is not attentive is only shown that it may plan or suggest.
    """
    viewport = draw.viewport
    hud = seat_state.hud
    if not hud.visible or hud.device is None:
        return True
    if not hud.is_attentive:
        if label := _INVITATIONS.get(seat_state.choices.role):
            row = FRect(area.left, area.top + 6, area.width, 40)
            widgets.draw_button_prompts(
                viewport, hud.device, [button_prompt(_(label), Button.CONFIRM)], row, SMALLEST_TEXT
            )
        return True
    size, lines = _instruction_lines(viewport, hud.instruction, area.width - 8)
    # Margins keep two seats' buttons from reading as one row.
    buttons = area.inflate(-28, 0)
    # A long refusal needs no buttons, so it has their room as well.
    prompts = [] if hud.refused and len(lines) > 1 else hud.button_prompts
    buttons.height = _PROMPT_ROW * widgets.prompt_rows(viewport, hud.device, prompts, buttons.width)
    room = area.height - buttons.height - (size + 2) * len(lines)
    card = cards.card_lines(viewport, subject, area.width - 8, int(room // cards.CARD_LINE)) if subject else ()
    top = area.top + 2
    if subject is not None and card:
        cards.draw_card_lines(viewport, subject, card, area.centerx, top)
        # The instruction keeps its place, whether the facts take one line or two.
        top += min(room - 2, cards.CARD_LINE * max(2, len(card)))
    ink = WARNING if hud.refused else PLAYERS[seat_state.seat] if seat_state.choices.role is Role.ACT else IVORY
    for n, line in enumerate(lines):
        viewport.text(line, area.centerx, top + (size + 2) * (n + 0.5), size, ink, align=CENTRE)
    buttons.top = top + (size + 2) * len(lines)
    buttons.height = min(buttons.height + 16, area.bottom - buttons.top)
    widgets.draw_button_prompts(viewport, hud.device, prompts, buttons, SMALLEST_TEXT)
    return subject is None or bool(card)


def _instruction_lines(viewport: Viewport, text: str, width: float) -> tuple[int, tuple[str, ...]]:
    """The largest size that needs no more lines than the smallest does."""
    fewest = len(viewport.wrap(text, SMALLEST_TEXT, width))
    usual = 32 if width > _NARROW else 28
    for size in range(
        2 * round(usual * viewport.text_scale / 2) if fewest < 2 else SMALLEST_TEXT, SMALLEST_TEXT - 1, -2
    ):
        if len(lines := viewport.wrap(text, size, width)) <= fewest:
            break
    return size, lines
