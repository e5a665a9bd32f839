"""Each seat's favor by source, and the awards that follow from a game's events."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.core.i18n import N_, _, pgettext
from game.session.match_setup import Award, MatchResult
from game.the_monolith.rules.events import Event, FavorSource, Scored
from game.the_monolith.rules.state import State

_AWARDS = (
    (FavorSource.KILL, N_("Bloodiest"), N_("{count} favor from kills"), "icons/slay"),
    (FavorSource.BOASTS, N_("Loudest"), N_("{count} favor from boasts"), "icons/boast"),
    (FavorSource.OBJECTIVE, N_("Most cunning"), N_("{count} favor from objectives"), "icons/objective"),
    (FavorSource.TEMPLES, N_("Most devout"), N_("{count} favor from Temples"), "buildings/temple"),
)
_MOST_AWARDS = 3


def result_of(view: State, events: Iterable[Event], names: Sequence[str]) -> MatchResult:
    assert view.winner is not None, "the game is over"
    by_source: Counter[tuple[int, FavorSource]] = Counter()
    for event in events:
        if isinstance(event, Scored):
            by_source[event.seat, event.source] += event.favor
    favor = [faction.favor for faction in view.factions]
    kills, boasts = (
        [by_source[seat, source] for seat in view.seats] for source in (FavorSource.KILL, FavorSource.BOASTS)
    )
    best, second = sorted(favor, reverse=True)[:2]
    detail = _("{first} favor to {second}") if best > second else _("{first} favor each. The turn order decides.")
    return MatchResult(
        winner=view.winner,
        headline=_("{name} wins").format(name=names[view.winner]),
        detail=detail.format(first=best, second=second),
        margin=best - second,
        figures={
            pgettext("favor from", "Kills"): kills,
            pgettext("favor from", "Boasts"): boasts,
            pgettext("favor from", "Other"): [
                total - one - other for total, one, other in zip(favor, kills, boasts, strict=True)
            ],
            _("Favor"): favor,
        },
        awards=_spread(list(_awards(view, by_source))),
    )


def _awards(view: State, by_source: Counter[tuple[int, FavorSource]]) -> Iterator[Award]:
    for source, title, detail, icon in _AWARDS:
        most = max(by_source[seat, source] for seat in view.seats)
        seats = tuple(seat for seat in view.seats if by_source[seat, source] == most)
        if most > 0 and len(seats) <= 2:
            yield Award(_(title), _(detail).format(count=most), seats, icon)


def _spread(awards: Sequence[Award]) -> list[Award]:
    """Prefer the awards that go to somebody who has none yet."""
    earlier = [sum(other.seats == award.seats for other in awards[:place]) for place, award in enumerate(awards)]
    return [award for _count, award in sorted(zip(earlier, awards, strict=True), key=lambda one: one[0])][:_MOST_AWARDS]
