"""What a cursor's target is, in a title and a few sentences."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.core.i18n import N_, _
from game.the_monolith.play.targets import ButtonTarget, CardTarget, SeatTarget, SpaceTarget, Target, ZoneTarget
from game.the_monolith.play.text.captions import source_name
from game.the_monolith.play.text.cards import card_text, effect_text
from game.the_monolith.play.text.moves import about_verb, verb_name, zone_name
from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.events import Scored
from game.the_monolith.rules.moves import Verb
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import tunnels

SPACE_WORDS = {
    SpaceKind.PLAIN: (N_("Open ground"), ""),
    SpaceKind.MONOLITH: (N_("The Monolith"), N_("Control it, and each of your boasts scores 1 more.")),
    SpaceKind.STRONGHOLD: (N_("Stronghold"), N_("Its seat deploys here, and its dead shaman returns here.")),
    SpaceKind.TEMPLE: (N_("Temple"), N_("Control it to score 2 in each Rest Phase.")),
    SpaceKind.MAUSOLEUM: (N_("Mausoleum"), N_("Occupy it to deploy here. Control it for a free recruit.")),
    SpaceKind.SCRIPTORIUM: (N_("Scriptorium"), N_("Control it to draw an objective in each Rest Phase.")),
}
ABOUT_TUNNELS = N_("A Tunnel is one step from every other Tunnel.")


class Description(NamedTuple):
    """A target's name, and its facts with the most important first."""

    title: str
    facts: tuple[str, ...]


def describe(view: State, target: Target, forecast: Iterable[Scored]) -> Description:
    match target:
        case SpaceTarget(space):
            return Description(_(SPACE_WORDS[view.board.spaces[space].kind][0]), tuple(_space_facts(view, space)))
        case CardTarget(card):
            return Description(_(card.name), (card_text(card),))
        case SeatTarget(seat):
            shaman = view.factions[seat].shaman
            own = [scored for scored in forecast if scored.seat == seat]
            return Description(_(shaman.name) if shaman else _("Shaman"), tuple(_seat_facts(view, seat, own)))
        case ZoneTarget(zone):
            return Description(zone_name(zone), (about_verb(Verb(zone.value)),))
        case ButtonTarget.COMMIT:
            surge = _("Who commits first takes the surge marker: four actions before anybody else.")
            return Description(verb_name(Verb.COMMIT), (about_verb(Verb.COMMIT), surge))
    return Description(verb_name(Verb.RELENT), (about_verb(Verb.RELENT),))


def _space_facts(view: State, space: SpaceId) -> Iterator[str]:
    yield from (f"{_(event.card.name)}: {effect_text(event.card)}" for event in view.events if event.space == space)
    if about := SPACE_WORDS[view.board.spaces[space].kind][1]:
        yield _(about)
    if space in tunnels(view):
        yield _(ABOUT_TUNNELS)
    if view.board.spaces[space].slots > view.blood[space]:
        yield _("The circles are slots for boasts.")
    if view.blood[space]:
        yield _("Blood blocks a boast slot for this Day.")


def _seat_facts(view: State, seat: int, forecast: Sequence[Scored]) -> Iterator[str]:
    faction = view.factions[seat]
    yield from (f"{_(event.card.name)}: {effect_text(event.card)}" for event in view.events if event.marked == seat)
    if faction.shaman:
        yield card_text(faction.shaman)
    totals: dict[str, int] = {}
    for scored in forecast:
        totals[source_name(scored)] = totals.get(source_name(scored), 0) + scored.favor
    if totals:
        yield _("Would score now: {parts}.").format(
            parts=", ".join(f"{name} {favor}" for name, favor in totals.items())
        )
    yield _("Hearts: {hearts}, anger: {anger}, warriors in Reserves: {reserves}.").format(
        hearts=faction.available + faction.hearts_in_zones, anger=faction.anger, reserves=faction.reserves
    )
