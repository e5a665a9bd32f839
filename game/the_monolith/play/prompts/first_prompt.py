"""Finds the first prompt for a seat's open decision."""

from collections.abc import Sequence

from game.core.i18n import _
from game.the_monolith.play.prompts import actions, choices, orders
from game.the_monolith.play.prompts.card_uses import closing_prompt
from game.the_monolith.play.prompts.prompt import Asked, Prompt
from game.the_monolith.play.targets import CardTarget
from game.the_monolith.rules import event_choices
from game.the_monolith.rules.action_phase import ChooseAction, Revive
from game.the_monolith.rules.decks import DiscardToLimit
from game.the_monolith.rules.kills import ChooseVictim, ChooseZone
from game.the_monolith.rules.moves import DONE, Move, Verb
from game.the_monolith.rules.order_phase import AnswerBids, ChooseOrder
from game.the_monolith.rules.orders import DivinationOrder, MarchOrder, RecruitOrder, ShamanOrder
from game.the_monolith.rules.play import legal_moves
from game.the_monolith.rules.set_up import ChooseShaman, DraftShaman
from game.the_monolith.rules.state import State
from game.the_monolith.rules.window import OpenWindow


def first_prompt(view: State, names: Sequence[str], last: Move | None) -> Prompt | None:
    """Make the prompt from the acting seat's view. None if only objectives keep the decision open.

    No prompt shows whether an objective could be revealed.
    """
    legal = [move for move in legal_moves(view) if move.verb is not Verb.SCORE]
    if view.decision is None or legal == [DONE]:
        return None
    view.stack = view.stack[-1:]
    return _prompt_for(Asked(view, view.decision.seat, legal, names, last))


def _prompt_for(asked: Asked) -> Prompt:
    match decision := asked.view.decision:
        case ChooseOrder():
            return orders.choose_order(asked)
        case AnswerBids():
            return orders.answer_bids(asked)
        case MarchOrder():
            return orders.march_on(asked, decision)
        case ShamanOrder():
            return orders.shaman_on(asked, decision)
        case RecruitOrder():
            return orders.deploy(asked, decision)
        case DivinationOrder():
            return closing_prompt(asked, CardTarget(decision.wanted), _("Done, or use a card."))
        case ChooseAction():
            return actions.choose_action(asked, decision)
        case OpenWindow():
            return actions.after_action(asked)
        case ChooseVictim():
            return choices.choose_space(asked, _("Choose a victim."))
        case ChooseZone():
            return choices.choose_zone(asked)
        case DiscardToLimit():
            return choices.discard(asked, decision)
        case ChooseShaman():
            return choices.choose_card(asked, _("Choose your shaman."))
        case DraftShaman():
            return choices.draft_shaman(asked)
        case event_choices.PlaceEvent() | event_choices.DeployForFree() | event_choices.KillOneOfEach() | Revive():
            instruction = _("{card}: choose a space.").format(card=_(decision.card.name))
            return choices.choose_space(asked, instruction, decision.card)
        case event_choices.MarkOpponent():
            return choices.choose_opponent(asked, decision.card)
        case event_choices.SwapDivinations():
            return choices.swap_divinations(asked)
        case event_choices.GiveObjectives():
            return choices.give_objective(asked, decision)
        case event_choices.TakePrisoners():
            name = asked.names[decision.opponents[0]]
            return choices.choose_space(asked, _("Take which of the warriors of {name}?").format(name=name))
        case event_choices.TakeFromRow():
            return choices.choose_card(asked, _("Take a card from the divination row."))
    raise AssertionError(f"no prompt for {decision}")
