"""One plain sentence on why one way to play a turn is better than another. It speaks to the seat in turn."""

from collections import Counter
from collections.abc import Iterator

from game.arena.bots.evaluation.evaluator import starts_battle
from game.arena.bots.review.comparison import TurnOutcome
from game.arena.bots.review.played import Judgement, Threat
from game.arena.bots.search.turns import REDRAW
from game.arena.play.text.names import tile_name
from game.arena.rules.events import Fate
from game.arena.rules.moves import Verb
from game.arena.rules.notation import read_move
from game.arena.rules.tiles import Tile, TileKind, team_of
from game.core.i18n import _

# Weights, in points of a Banner's health. The weightiest difference is told.
_A_TILE = 2.2
_A_WASTED_TILE = 2.6
_A_SURE_LOSS = 30
_A_KEPT_BATTLE = 1.5
_AN_UNPLAYED_TILE = 1.2
_AN_ANSWER = 0.5
_ONLY_FORESEEN = 0.7
"""A Battle that is yet to come counts this much."""


def percent(chance: float) -> str:
    return _("{number}%").format(number=round(100 * chance))


def why_worse(played: TurnOutcome, better: TurnOutcome, judgement: Judgement) -> str:
    """Say what the played turn lacks."""
    if judgement.is_missed_win:
        return _missed_win(better)
    fallback = 0.0, _("The better turn leaves your tiles better placed for the next Battle.")
    return max((*_faults(played, better, judgement.threat, judgement.other_threat), fallback))[1]


def why_best(played: TurnOutcome, other: TurnOutcome, judgement: Judgement) -> str:
    """Say what the played turn has over the next best."""
    if judgement.is_forced_win:
        return _("Well found: this turn wins, whatever the enemy decides.")
    fallback = 0.0, _("Well played: no other turn leaves you better placed.")
    return max((*_merits(played, other, judgement.threat, judgement.other_threat), fallback))[1]


def what_the_draw_did(drawn: list[TileKind], chance: float, luck: float) -> str:
    words = (
        _("The draw decided: {tiles} raised your chance from {before} to {after}.")
        if luck > 0
        else _("The draw decided: {tiles} lowered your chance from {before} to {after}.")
    )
    return words.format(tiles=", ".join(map(tile_name, drawn)), before=percent(chance - luck), after=percent(chance))


def _team(result: TurnOutcome) -> int:
    return team_of(result.start.turn.seat)


def _dealt(result: TurnOutcome) -> int:
    return result.start.health[1 - _team(result)] - result.health[1 - _team(result)]


def _taken(result: TurnOutcome) -> int:
    return result.start.health[_team(result)] - result.health[_team(result)]


def _dead(result: TurnOutcome, team: int) -> dict[int, tuple[Tile, int | None]]:
    """By id, a team's tiles that fall, each with its phase."""
    left = {tile.id for tile in (*result.table.board, *result.table.hidden_tiles) if tile}
    dead: dict[int, tuple[Tile, int | None]] = {t.id: (t, None) for t in result.start.board if t and t.id not in left}
    for step in result.steps:
        phase = step.view.battle.phase if step.view.battle else None
        dead |= {loss.tile.id: (loss.tile, phase) for loss in step.losses if loss.fate is not Fate.SPENT}
    return {key: one for key, one in dead.items() if one[0].team == team and not one[0].kind.is_banner}


def _more_dead(result: TurnOutcome, other: TurnOutcome, team: int) -> list[tuple[Tile, int | None]]:
    """The tiles of a team that fall in one result and not in the other, if more fall there. New tiles go by kind."""
    dead, spared = _dead(result, team), _dead(other, team)
    extra = Counter(tile.kind for tile, _phase in dead.values()) - Counter(
        tile.kind for tile, _phase in spared.values()
    )
    return [one for one in dead.values() if extra[one[0].kind]] if len(dead) >= len(spared) else []


def _strikers(result: TurnOutcome) -> Counter[Tile]:
    """Each tile that attacks, with its wounds to a Banner."""
    wounds = Counter[Tile]()
    for step in result.steps:
        for strike in (strike for strike in step.strikes if strike.source >= 0):
            at_banner = step.view.tile_at(strike.target).kind.is_banner
            wounds[step.view.tile_at(strike.source)] += strike.wounds if at_banner else 0
    return wounds


def _missed_win(better: TurnOutcome) -> str:
    if better.health[1 - _team(better)]:
        words = _("You had a sure win: the last Battle would have ended {own} to {enemy}.")
        return words.format(own=better.health[_team(better)], enemy=better.health[1 - _team(better)])
    return _("You had a sure win: the better turn takes their last {count} health.").format(count=_dealt(better))


def _faults(
    played: TurnOutcome, better: TurnOutcome, threat: Threat, other_threat: Threat
) -> Iterator[tuple[float, str]]:
    team = _team(played)
    share = 1 if played.is_fought or better.is_fought else _ONLY_FORESEEN
    if played.moves[:1] == (REDRAW,) != better.moves[:1]:
        yield _A_SURE_LOSS, _("Your first tiles were better than a new draw was likely to be.")
    if (risk := threat.wins_at_once - other_threat.wins_at_once) > 0.1:
        words = _("After this turn, {share} of their draws win at once.")
        yield _A_SURE_LOSS * risk, words.format(share=percent(threat.wins_at_once))
    if played.is_fought != better.is_fought:
        yield _A_TILE, _too_soon(played) if played.is_fought else _too_late(better)
        return
    for tile, phase in _more_dead(played, better, team):
        yield from _own_loss(played, tile, phase, share)
    for tile, _phase in _more_dead(better, played, 1 - team):
        yield (
            share * _A_TILE,
            _("The better turn kills their {tile}, and yours does not.").format(tile=tile_name(tile.kind)),
        )
    if (more := _taken(played) - _taken(better)) > 0:
        yield share * more, _damage_taken(played, better, more)
    if (more := _dealt(better) - _dealt(played)) > 0:
        words = _("The better turn takes {better} from their Banner, and yours {played}.")
        yield share * more, words.format(better=_dealt(better), played=_dealt(played))
    if any(map(starts_battle, better.kept)) and not any(map(starts_battle, played.kept)):
        yield _A_KEPT_BATTLE, _("The better turn keeps a Battle in hand for later.")
    placed, could = ([move.kinds[0] for move in one.moves if move.verb is Verb.PLACE] for one in (played, better))
    for kind in (Counter(could) - Counter(placed)) if len(could) > len(placed) else ():
        yield _AN_UNPLAYED_TILE, _("The better turn brings your {tile} into play.").format(tile=tile_name(kind))
    if threat.answer:
        yield from _answer(played, threat.answer)


def _too_soon(played: TurnOutcome) -> str:
    if _taken(played) > _dealt(played):
        words = _("You fought too soon: your Banner lost {taken}, and theirs {dealt}.")
        return words.format(taken=_taken(played), dealt=_dealt(played))
    for tile, _phase in _dead(played, _team(played)).values():
        return _("You fought too soon, and lost your {tile}.").format(tile=tile_name(tile.kind))
    return _("You fought too soon: the better turn builds up first.")


def _too_late(better: TurnOutcome) -> str:
    if _dealt(better) > _taken(better):
        words = _("It was time to fight: their Banner would lose {dealt}, and yours {taken}.")
        return words.format(dealt=_dealt(better), taken=_taken(better))
    for tile, _phase in _dead(better, 1 - _team(better)).values():
        return _("It was time to fight: that would kill their {tile}.").format(tile=tile_name(tile.kind))
    return _("It was time to fight, before they could strengthen their side.")


def _own_loss(played: TurnOutcome, tile: Tile, phase: int | None, share: float) -> Iterator[tuple[float, str]]:
    name = tile_name(tile.kind)
    has_struck = any(striker.id == tile.id for striker in _strikers(played))
    if phase is None:
        yield share * _A_TILE, _("You lose your {tile}, and the better turn does not.").format(tile=name)
    elif tile.kind.initiatives and not has_struck and tile.kind.initiatives[0] < phase:
        words = _("Your {tile} dies at Initiative {phase}, before it strikes.")
        yield share * _A_WASTED_TILE, words.format(tile=name, phase=phase)
    else:
        words = _("Your {tile} dies at Initiative {phase}, and in the better turn it lives.")
        yield share * _A_TILE, words.format(tile=name, phase=phase)


def _damage_taken(played: TurnOutcome, better: TurnOutcome, more: int) -> str:
    stopped = {tile.id: wounds for tile, wounds in _strikers(better).items()}
    for tile, wounds in _strikers(played).most_common():
        if tile.team != _team(played) and wounds and not stopped.get(tile.id):
            words = _("Their {tile} hits your Banner for {count}, and the better turn stops it.")
            return words.format(tile=tile_name(tile.kind), count=wounds)
    return _("The better turn spares your Banner {count} health.").format(count=more)


def _answer(played: TurnOutcome, text: str) -> Iterator[tuple[float, str]]:
    start = played.start
    order = start.options.order
    move = read_move(text, start.options.factions[order[(start.turn.slot + 1) % len(order)]])
    if move.kinds:
        words = _("This turn leaves an opening, should they draw their {tile}.")
        yield _AN_ANSWER, words.format(tile=tile_name(move.kinds[0]))
    elif move.verb is Verb.UNFOLD:
        yield _AN_ANSWER, _("This turn leaves them a good place to unfold their Monolith.")
    elif tile := played.table.board[move.cells[0]]:
        yield _AN_ANSWER, _("This turn leaves their {tile} a good move.").format(tile=tile_name(tile.kind))


def _merits(
    played: TurnOutcome, other: TurnOutcome, threat: Threat, other_threat: Threat
) -> Iterator[tuple[float, str]]:
    team = _team(played)
    if (risk := other_threat.wins_at_once - threat.wins_at_once) > 0.1:
        words = _("Well defended: after the next best turn, {share} of their draws win at once.")
        yield _A_SURE_LOSS * risk, words.format(share=percent(other_threat.wins_at_once))
    if played.is_fought != other.is_fought:
        yield (
            _A_TILE,
            _("Well timed: this was the moment to fight.") if played.is_fought else _("Well timed: waiting was right."),
        )
        return
    for tile, _phase in _more_dead(played, other, 1 - team):
        yield _A_TILE, _("Well aimed: the next best turn lets their {tile} live.").format(tile=tile_name(tile.kind))
    for tile, _phase in _more_dead(other, played, team):
        yield _A_TILE, _("Well placed: the next best turn loses your {tile}.").format(tile=tile_name(tile.kind))
    if (more := _dealt(played) - _dealt(other)) > 0:
        yield (
            more,
            _("Well aimed: this takes {count} more from their Banner than the next best turn.").format(count=more),
        )
    if (more := _taken(other) - _taken(played)) > 0:
        yield more, _("Well defended: this spares your Banner {count} more than the next best turn.").format(count=more)
