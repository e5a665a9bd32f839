"""What each button does for a seat now. The input system and the prompts at the foot both ask here."""

from game.core.buttons import Button
from game.core.i18n import _
from game.shell.ui.widgets import ButtonPrompt, button_prompt
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.context import MatchContext
from game.the_monolith.play.prompts.prompt import Command, Option, Style
from game.the_monolith.play.undo import undo_position


def can_cancel(context: MatchContext, seat_state: SeatState) -> bool:
    return has_draft(seat_state) or undo_position(context, seat_state, past_bots=False) is not None


def has_draft(seat_state: SeatState) -> bool:
    """Whether Back would close a pop-up or a prompt."""
    return bool(seat_state.pop_up) or len(seat_state.prompts) > 1


def has_count(seat_state: SeatState) -> bool:
    prompt = seat_state.prompt
    return prompt is not None and len(prompt.counts) > 1 and not seat_state.pop_up


def menu_options(context: MatchContext, seat_state: SeatState) -> tuple[Option, ...]:
    """List the Actions menu. It also holds what a device without shoulder buttons needs."""
    prompt = seat_state.prompt
    if prompt is None or prompt.style is Style.TRAY:
        return ()
    finish = () if prompt.finish is None else (prompt.finish,)
    if context.script is not None:
        return (*prompt.extras, *finish)
    options = []
    if context.setup.table.hints:
        about = _("Ask a bot what it would do.")
        if not context.shows_secrets_of(seat_state.seat):
            about += " " + _("It does not know your objectives.")
        options.append(Option(None, _("Hint"), "icons/hint", about, command=Command.HINT))
    options += prompt.extras
    if undo_position(context, seat_state, past_bots=True) is not None:
        about = _("A move can be taken back until something hidden is revealed.")
        options.append(Option(None, _("Take back"), "icons/fate", about, command=Command.TAKE_BACK))
    label = _("Reveal objectives at once") if seat_state.holds_back else _("Hold objectives back")
    about = _("An objective that scores in an order or an action is revealed by itself, unless you hold it back.")
    return (*options, Option(None, label, "icons/objective", about, command=Command.HOLD_BACK), *finish)


def button_prompts(context: MatchContext, seat_state: SeatState) -> list[ButtonPrompt]:
    prompt = seat_state.prompt
    shown = []
    if at_hand := seat_state.at_hand:
        shown.append(button_prompt(at_hand[0].label if len(at_hand) == 1 else _("Choose"), Button.CONFIRM))
    if prompt is None:
        shown.append(button_prompt(_("Inspect"), Button.UP))
        shown.append(button_prompt(_("Hold: faster"), Button.CONFIRM))
    if has_count(seat_state):
        by_stick = prompt is not None and prompt.style is Style.COUNTING
        buttons = (Button.LEFT,) if by_stick else (Button.PREVIOUS, Button.NEXT, Button.SWITCH)
        shown.append(button_prompt(_("Fewer, more"), *buttons))
    elif not (context.shows_secrets_of(seat_state.seat) and prompt and prompt.style is Style.TRAY):
        shown.append(button_prompt(_("Hold: your objectives"), Button.SWITCH))
    if prompt and prompt.finish and not seat_state.pop_up and seat_state.focus is not prompt.finish:
        shown.append(button_prompt(prompt.finish.label, Button.FINISH))
    if not seat_state.pop_up and menu_options(context, seat_state):
        shown.append(button_prompt(_("Actions"), Button.ACTIONS))
    if can_cancel(context, seat_state):
        shown.append(button_prompt(_("Back") if has_draft(seat_state) else _("Take back"), Button.BACK))
    return [*shown, button_prompt(_("Menu"), Button.MENU)]
