"""The awards after a match: the most telling feats, spread over as many players as have earned one."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.arena.play import feats as names
from game.arena.play.feats import Feats
from game.arena.rules.state import State
from game.core.i18n import N_, _
from game.core.rules import Seat, Team
from game.session.match_setup import Award

MOST_AWARDS = 3
_A_CLOSE_CALL = 3
_LESS_FOR_EACH_HELD = 6
_LESS_FOR_A_BOT = 3


class _Rule(NamedTuple):
    """When a feat earns an award. The higher its weight, the sooner it is chosen."""

    least: int
    weight: int
    icon: str
    title: str
    detail: str


_RULES = {
    names.COMEBACK: _Rule(5, 10, "regeneration", N_("Comeback"), N_("Won from {count} health behind")),
    names.NET: _Rule(1, 9, "net", N_("Saving net"), N_("A net spared the Banner {count} health")),
    names.BIGGEST_BLOW: _Rule(2, 7, "melee", N_("Biggest blow"), N_("{count} Wounds to a Banner at once")),
    names.KILLS: _Rule(2, 4, "skull", N_("Most kills"), N_("{count} enemy tiles fell")),
    names.FIRSTS: _Rule(2, 3, "entrenched", N_("Quickest"), N_("{count} tiles were placed first")),
}


def awards_for(feats: Feats, end: State, winner: Team | None, people: Collection[Seat]) -> list[Award]:
    """Choose the awards. `end` is the last position of the match."""
    earned = list(_earned(feats, end, winner))
    chosen: list[Award] = []

    def rank(candidate: tuple[int, Award]) -> int:
        weight, award = candidate
        held = min(sum(seat in other.seats for other in chosen) for seat in award.seats)
        is_a_bots = not any(seat in people for seat in award.seats)
        return weight - _LESS_FOR_EACH_HELD * held - _LESS_FOR_A_BOT * is_a_bots

    while earned and len(chosen) < MOST_AWARDS:
        best = max(earned, key=rank)
        earned.remove(best)
        chosen.append(best[1])
    return chosen


def _earned(feats: Feats, end: State, winner: Team | None) -> Iterator[tuple[int, Award]]:
    seats = end.options.seats
    for name, rule in _RULES.items():
        best = max(feats[name])
        holders = tuple(seat for seat in seats if feats[name][seat] == best)
        # What most have done is no feat.
        if best >= rule.least and len(holders) <= (len(seats) + 1) // 2:
            yield rule.weight, Award(_(rule.title), _(rule.detail).format(count=best), holders, rule.icon)
    if winner is not None and end.leader == winner and end.health[winner] <= _A_CLOSE_CALL:
        detail = _("Won with {count} health left").format(count=end.health[winner])
        yield 8, Award(_("Close call"), detail, tuple(seats[winner::2]), "wound")
