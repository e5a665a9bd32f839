"""The orders that are worth playing out, and the answers to a higher bid."""

from collections.abc import Iterator

from game.the_monolith.bots.evaluator import Evaluator
from game.the_monolith.bots.lines import Line, settled
from game.the_monolith.bots.routes import Route, Traveller, routes
from game.the_monolith.bots.skills import Skill
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.moves import DONE, Move, Verb
from game.the_monolith.rules.orders import FEWEST_RECRUITS, SHAMAN_STEPS, RecruitOrder
from game.the_monolith.rules.play import legal_moves
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import spaces_with_warriors

_LONGEST_MARCH = 3
"""Unless an objective asks for more."""
_DETOUR = 0.001
"""A shaman's steps are free. This makes it take the shorter of two equal ways."""
_MOST_RECRUITS = 5
_OPENING_BID = 0.45
"""The share of a card's worth that is bid at once, while an opponent could still bid more."""


def order_lines(start: Line, evaluator: Evaluator, skill: Skill) -> Iterator[Line]:
    """List some orders of each kind. A line may still have its order open."""
    yield start.then(Move(Verb.COMMIT))
    kinds = {Verb.MARCH: _marches, Verb.SHAMAN: _shaman_orders, Verb.RECRUIT: _recruits, Verb.BID: _bids}
    for verb, lines in kinds.items():
        if verb in skill.orders and start.state.factions[evaluator.seat].available:
            yield from lines(start, evaluator, skill)


def _marches(start: Line, evaluator: Evaluator, skill: Skill) -> Iterator[Line]:
    faction = start.state.factions[evaluator.seat]
    asked = [card.amount for card in faction.objectives if card.effect is CardEffect.MARCH_FAR]
    longest = _LONGEST_MARCH + any(card.effect is CardEffect.LINK_STRONGHOLDS for card in faction.objectives)
    traveller = Traveller(min(faction.available, max([longest, *asked])), evaluator.heart)
    found = routes(start.state, evaluator, spaces_with_warriors(start.state, evaluator.seat), traveller, skill.routes)
    chosen = _best(found, skill.tries)
    chosen += [beam[0] for steps, beam in enumerate(found, 1) if beam and steps in asked and beam[0] not in chosen]
    for route in chosen:
        line = start.then(Move(Verb.MARCH, spaces=route.spaces[:2], count=route.counts[0]))
        yield from _ways_to_follow(line, _steps(route)[1:], evaluator)


def _shaman_orders(start: Line, evaluator: Evaluator, skill: Skill) -> Iterator[Line]:
    state = start.state
    faction = state.factions[evaluator.seat]
    if not faction.shaman_lives:
        return
    leads = faction.card_with(CardEffect.LEAD_WARRIORS)
    traveller = Traveller(
        SHAMAN_STEPS,
        step_cost=_DETOUR,
        is_shaman=True,
        most_warriors=leads.amount if leads else 0,
        for_entering=_gains_on_the_way(state, evaluator),
        barred=tuple(event.space for event in state.events_with(CardEffect.BAR_SHAMANS)),
    )
    begun = start.then(Move(Verb.SHAMAN))
    if faction.dead[faction.shaman_at] or faction.card_with(CardEffect.REMOVE_ENEMY_DEAD):
        yield from _ways_to_follow(begun, [], evaluator)
    for route in _best(routes(state, evaluator, [faction.shaman_at], traveller, skill.routes), skill.tries):
        yield from _ways_to_follow(begun, _steps(route), evaluator)


def _gains_on_the_way(state: State, evaluator: Evaluator) -> dict[SpaceId, float]:
    """Estimate what the shaman gains by entering each space: its dead, and its cards' victims."""
    own = state.factions[evaluator.seat]
    gains = {space: 0.7 * evaluator.anger * dead for space, dead in own.dead.items()}
    enemies = [faction for faction in state.factions if faction is not own]
    if own.card_with(CardEffect.KILL_ALONG_PATH):
        for space in gains:
            gains[space] += any(enemy.warriors[space] for enemy in enemies) + 0.3 * own.dead[space]
    if card := own.card_with(CardEffect.REMOVE_ENEMY_DEAD):
        for space in gains:
            gains[space] += 0.6 * card.favor * min(card.amount, sum(enemy.dead[space] for enemy in enemies))
    return gains


def _best(found: list[list[Route]], count: int) -> list[Route]:
    return sorted((route for beam in found for route in beam), reverse=True)[:count]


def _steps(route: Route) -> list[Move]:
    steps = zip(route.spaces[1:], route.counts, strict=True)
    return [Move(Verb.STEP, spaces=(space,), count=count) for space, count in steps]


def _ways_to_follow(line: Line, steps: list[Move], evaluator: Evaluator) -> Iterator[Line]:
    """Follow a route without a card, and with one from each point on at which one can be used."""
    faction = line.state.factions[evaluator.seat]
    window = getattr(line.state.decision, "window", None)
    has_cards = any(card.window is window for card in (*faction.divinations, *faction.objectives))
    for index, step in enumerate(steps):
        for use in legal_moves(line.state) if has_cards else ():
            if use.verb is Verb.USE and (not use.spaces or (use.spaces, use.count) == (step.spaces, step.count)):
                rest = steps[index + bool(use.spaces) :]
                yield from _ways_to_follow(settled(line.then(use), evaluator), rest, evaluator)
        if line.state.actor != evaluator.seat:
            break
        line = settled(line.then(step), evaluator)
    yield line.then(DONE) if line.state.actor == evaluator.seat and not has_cards else line


def _recruits(start: Line, evaluator: Evaluator, skill: Skill) -> Iterator[Line]:
    faction = start.state.factions[evaluator.seat]
    most = min(faction.available, faction.reserves + faction.anger, _MOST_RECRUITS)
    for count in range(FEWEST_RECRUITS, most + 1)[: skill.tries]:
        line = start.then(Move(Verb.RECRUIT, count=count))
        yield _deployed(line, evaluator)
        uses = [move for move in legal_moves(line.state) if move.verb is Verb.USE]
        if uses:
            use = max(uses, key=lambda move: evaluator.change(move.space, move.card.amount))
            yield _deployed(line.then(use), evaluator)


def _deployed(line: Line, evaluator: Evaluator) -> Line:
    """Deploy each warrior where it adds most, from Reserves while they last."""
    added = dict.fromkeys(line.state.board.spaces, 0)

    def gain(move: Move) -> float:
        before = added[move.space]
        return evaluator.change(move.space, before + 1) - evaluator.change(move.space, before) - move.from_anger

    while isinstance(order := line.state.decision, RecruitOrder):
        options = list(order.own_moves(line.state))
        if not options:
            return line.then(DONE)
        move = max(options, key=gain)
        added[move.space] += 1
        line = line.then(move)
    return line


def _bids(start: Line, evaluator: Evaluator, skill: Skill) -> Iterator[Line]:
    """Bid for the cards that leave the most gain at their price."""
    state, seat = start.state, evaluator.seat
    faction = state.factions[seat]
    is_contested = any(other is not faction and other.available for other in state.factions)
    is_safe = not is_contested or (faction.anger and faction.card_with(CardEffect.WIN_AT_ONCE))
    price = max(0, evaluator.heart) + skill.weights.bid_heart
    bids = []
    for offer in state.row:
        worth = evaluator.hand_worth((*faction.divinations, offer.card)) - evaluator.hand_worth(faction.divinations)
        hearts = max(max(offer.bids) + 1, 0 if is_safe else round(_OPENING_BID * worth / price))
        if not offer.bids[seat] and hearts <= faction.available:
            bids.append((worth - hearts * price, Move(Verb.BID, (offer.card,), count=hearts)))
    for _gain, move in sorted(bids, key=lambda bid: -bid[0])[: skill.tries]:
        line = start.then(move)
        uses = [use for use in legal_moves(line.state) if use.verb is Verb.USE]
        yield line.then(uses[0]) if uses and is_contested else line


def answers_to_bids(start: Line) -> Iterator[Line]:
    """Forfeit a card, or raise its bid by as little as leads."""
    cheapest = {(move.verb, move.card): move for move in reversed(legal_moves(start.state))}
    for move in cheapest.values():
        yield start.then(move)
