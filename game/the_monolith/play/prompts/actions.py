"""The prompts of the Action Phase."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.core.i18n import _, ngettext
from game.the_monolith.play.prompts.card_uses import closing_prompt
from game.the_monolith.play.prompts.narrowing import grouped, option_for
from game.the_monolith.play.prompts.prompt import Asked, Option, Prompt, Style, fixed
from game.the_monolith.play.prompts.routes import shaman_options
from game.the_monolith.play.targets import ButtonTarget, SpaceTarget, ZoneTarget
from game.the_monolith.play.text.moves import about_verb, move_label, verb_name
from game.the_monolith.rules.action_phase import ChooseAction
from game.the_monolith.rules.actions import ManeuverAction
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.moves import Move, Verb, Zone
from game.the_monolith.rules.play import apply_legal, legal_moves

_VERBS = {Zone.SLAY: Verb.SLAY, Zone.BOAST: Verb.BOAST, Zone.MANEUVER: Verb.MANEUVER}


def choose_action(asked: Asked, turn: ChooseAction) -> Prompt:
    options: list[Option] = []
    for zone in _VERBS:
        fate, moves = _moves_for(asked, zone)
        options += _maneuvers(asked, fate, moves) if zone is Zone.MANEUVER else _at_their_spaces(asked, fate, moves)
    options.sort(key=lambda option: option.anger)
    by_verb = grouped(asked.legal, lambda move: move.verb)
    for space, moves in grouped(by_verb.get(Verb.SACRIFICE, ()), lambda move: move.space).items():
        option = option_for(asked, moves[0], SpaceTarget(space), about_verb(Verb.SACRIFICE))
        option = replace(option, asks_first=True)
        options.append(replace(option, moves=None, then=partial(_pay_for, asked, moves)) if moves[1:] else option)
    for move in by_verb.get(Verb.FATE, ()):
        options.append(replace(option_for(asked, move, _zone_of(move), about_verb(Verb.FATE)), anger=1))
    relent = option_for(asked, Move(Verb.RELENT), ButtonTarget.RELENT, about_verb(Verb.RELENT))
    words = ngettext("{count} action left: choose a space.", "{count} actions left: choose a space.", turn.left)
    if not any(isinstance(option.target, SpaceTarget) for option in options):
        words = _("None of your hearts can be used now. Relent.")
        return Prompt(words, (*options, relent), Style.ROAMING, ButtonTarget.RELENT, finish=relent)
    is_marked = [option.target for option in options if option.is_marked]
    stays = asked.last and asked.last.spaces and SpaceTarget(asked.last.space) in is_marked
    start = SpaceTarget(asked.last.space) if asked.last and stays else next(iter(is_marked), None)
    return Prompt(words.format(count=turn.left), (*options, relent), Style.ROAMING, start, finish=relent)


def _zone_of(move: Move) -> ZoneTarget:
    assert move.zone is not None, "the move names a zone"
    return ZoneTarget(move.zone)


def _moves_for(asked: Asked, zone: Zone) -> tuple[list[Move], list[Move]]:
    """List the actions of a zone. If it has no heart, the moves of fate that would bring one come first."""
    faction = asked.view.factions[asked.seat]
    before, farthest = zone.next.next, zone.next
    sources = [] if faction.zones[zone] else [before] if faction.zones[before] else [farthest, before]
    if len(sources) > faction.anger:
        return [], []
    fate = [Move(Verb.FATE, zone=source) for source in sources]
    state = asked.view.copy()
    for move in fate:
        apply_legal(state, move)
    return fate, [move for move in (legal_moves(state) if fate else asked.legal) if move.verb is _VERBS[zone]]


def _about(verb: Verb, fate: Sequence[Move]) -> str:
    return _("You have no heart in that zone, so anger moves one there first.") if fate else about_verb(verb)


def _at_their_spaces(asked: Asked, fate: Sequence[Move], moves: Sequence[Move]) -> Iterator[Option]:
    for move in moves:
        option = option_for(asked, move, SpaceTarget(move.space), _about(move.verb, fate))
        yield replace(option, moves=fixed(*fate, move), anger=len(fate), is_marked=not fate)


def _maneuvers(asked: Asked, fate: Sequence[Move], moves: Sequence[Move]) -> Iterator[Option]:
    for (origin, _is_shaman), steps in grouped(moves, lambda move: (move.spaces[0], move.shaman)).items():
        option = option_for(asked, steps[0], SpaceTarget(origin), _about(Verb.MANEUVER, fate))
        yield replace(option, moves=None, then=partial(_maneuver_to, asked, fate, steps), anger=len(fate), path=())


def _maneuver_to(asked: Asked, fate: Sequence[Move], steps: Sequence[Move]) -> Prompt:
    options = tuple(
        Option(SpaceTarget(step.space), _("Move here"), moves=fixed(*fate, step), path=step.spaces, anger=len(fate))
        for step in steps
    )
    instruction = f"{move_label(steps[0], asked.names)}: {_('where to?')}"
    return Prompt(instruction, options, Style.ROAMING, SpaceTarget(steps[0].spaces[0]))


def _pay_for(asked: Asked, moves: Sequence[Move]) -> Prompt:
    options = (replace(option_for(asked, move, _zone_of(move)), label=verb_name(move.verb)) for move in moves)
    return Prompt(_("Spend a heart from which zone?"), tuple(options))


def after_action(asked: Asked) -> Prompt:
    """Ask for cards once an action's own effect is over. A shaman that has moved may be able to go on."""
    faction = asked.view.factions[asked.seat]
    action = asked.view.decision
    haste = faction.card_with(CardEffect.MOVE_SHAMAN_FURTHER)
    if isinstance(action, ManeuverAction) and haste and any(move.verb is Verb.STEP for move in asked.legal):
        onwards = tuple(shaman_options(asked, haste.amount - action.further_steps, is_first=False))
        prompt = closing_prompt(asked, SpaceTarget(faction.shaman_at), _("Done, or move your shaman on."), onwards)
        return replace(prompt, style=Style.ROAMING)
    space = asked.last.space if asked.last and asked.last.spaces else faction.shaman_at
    return closing_prompt(asked, SpaceTarget(space), _("Done, or use a card."))
