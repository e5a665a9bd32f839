"""A tile in plain words, for the inspect card."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arena.play.text.names import tile_name
from game.arena.rules.auras import givers_of, useful_part
from game.arena.rules.battle import extra_phases
from game.arena.rules.board import toughness
from game.arena.rules.hexes import Cell
from game.arena.rules.state import State
from game.arena.rules.tiles import NO_GIFT, Category, Edges, Feature, Gift, OrderEffect, TileKind
from game.core.i18n import N_, _, ngettext


class Fact(NamedTuple):
    """One line about a tile, in full and in brief."""

    icon: str | int | TileKind | None
    """An icon's name, an Initiative, or the kind whose emblem stands for it."""
    text: str
    brief: str
    passing: bool = False
    """It comes from the position, not from the print."""


CATEGORY_NAMES = {
    Category.BANNER: N_("Banner"),
    Category.CHAMPION: N_("Champion"),
    Category.RUNE: N_("Rune"),
    Category.ORDER: N_("Order"),
}
_FEATURES = {
    Feature.MANEUVER: (N_("Maneuver"), N_("Steps and turns once a turn")),
    Feature.TELEPORT: (N_("Teleport"), N_("Jumps anywhere once a turn")),
    Feature.ROTATION: (N_("Rotation"), N_("Turns once a turn")),
    Feature.CAVALRY: (N_("Cavalry"), N_("Can Charge")),
    Feature.VENOM: (N_("Venom"), N_("Its Wounds leave Poison")),
    Feature.TRANSFORMATION: (N_("Transformation"), N_("May replace an enemy tile")),
    Feature.BOUNDLESS: (N_("Boundless"), N_("Reaches the whole board")),
}
_GIFTS = {
    "melee": N_("+{amount} melee"),
    "ranged": N_("+{amount} ranged"),
    "initiative": N_("+{amount} Initiative"),
    "toughness": N_("+{amount} Toughness"),
    "double_attack": N_("an extra attack"),
    "venom": N_("Venom"),
    "penetration": N_("shots through a whole line"),
    "regeneration": N_("one hit cancelled"),
    "maneuver": N_("Maneuver"),
    "teleport": N_("Teleport"),
    "charge": N_("a Charge for Cavalry"),
    "disarmament": N_("no attacks"),
}
_EFFECTS = {
    OrderEffect.BATTLE: N_("Starts a Battle and ends your turn."),
    OrderEffect.CHARGE: N_("Or Cavalry steps and strikes alone; that ends it too."),
    OrderEffect.MOVE: N_("A friendly tile steps one cell, turns, or both."),
    OrderEffect.FALSE_ORDER: N_("An enemy tile steps one cell, turns, or both."),
    OrderEffect.PUSH: N_("A friendly tile pushes an enemy beside it one cell away."),
    OrderEffect.ROTATION: N_("Turns a friendly tile."),
    OrderEffect.NET: N_("Nets any enemy tile until the next Battle is over."),
    OrderEffect.ENTRENCHMENT: N_("A friendly tile ignores its next Wound."),
    OrderEffect.PRECISE_SHOT: N_("1 Wound to any enemy tile but a Banner."),
    OrderEffect.FIRE_CONCOCTION: N_("1 Wound on three touching cells, friend or foe. Banners are safe."),
}


def facts_at(view: State, cell: Cell) -> list[Fact]:
    tile = view.tile_at(cell)
    return [*passing_facts(view, cell), *printed_facts(tile.kind, view.auras.gifts[cell], wounded=tile.wounds > 0)]


def printed_facts(kind: TileKind, gift: Gift = NO_GIFT, *, wounded: bool = False) -> Iterator[Fact]:
    yield from (Fact(None, _(_EFFECTS[effect]), _(_EFFECTS[effect])) for effect in kind.effects)
    if kind.initiatives:
        yield _initiative_fact(kind, gift)
    yield from _edge_fact("melee", _("Melee {strength}"), kind.melee)
    yield from _edge_fact("ranged", _("Shot {strength}"), kind.ranged)
    if kind.assassination:
        text = _("Melee {strength} on any one enemy").format(strength=kind.assassination)
        yield Fact("assassin", text, text)
    if any(kind.bolts):
        text = _("As a Battle starts, dies with an enemy it faces, but not with a Banner")
        yield Fact("bolt", text, text)
    if any(kind.nets):
        yield Fact("net-edge", _("Its net keeps an enemy from acting"), _("Net"))
    if any(kind.armor):
        yield Fact("armor", _("Armor weakens shots by 1"), _("Armor"))
    if kind.gift is not None:
        whom = _("Beside it: {gift}") if kind.is_banner else _("Linked friends: {gift}")
        whom = _("All friends: {gift}") if Feature.BOUNDLESS in kind.features else whom
        text = (_("Linked enemies: {gift}") if kind.gift.disarmament else whom).format(gift=_gift(kind.gift))
        yield Fact("link", text, text)
    if count := kind.toughness:
        text = ngettext("Survives {count} Wound", "Survives {count} Wounds", count).format(count=count)
        brief = _("Toughness {count}").format(count=count)
        yield Fact("toughness", brief if wounded else text, brief)
    yield from (Fact(feature.value, _(_FEATURES[feature][1]), _(_FEATURES[feature][0])) for feature in kind.features)


def tile_in_a_line(kind: TileKind) -> str:
    """Say in a few words what a tile does in Brawl."""
    if kind.gift is not None:
        whom = _("Enemies: {gift}") if kind.gift.disarmament else _("Friends: {gift}")
        return whom.format(gift=_gift(kind.gift))
    specials = {
        _("Dies with the tile that it faces"): kind.has_bolts,
        _("Strikes the nearest enemy"): kind.assassination,
        _("Keeps an enemy from acting"): any(kind.nets),
        _(_FEATURES[Feature.VENOM][1]): kind.venomous,
        ngettext("Survives {count} Wound", "Survives {count} Wounds", kind.toughness).format(count=kind.toughness): (
            kind.toughness
        ),
        _("Strikes twice"): len(kind.initiatives) == 2,
        _("Shoots along its arrows"): any(kind.ranged),
        _("Strikes the cells next to it"): any(kind.melee),
    }
    return next((words for words, holds in specials.items() if holds), tile_name(kind))


def passing_facts(view: State, cell: Cell) -> Iterator[Fact]:
    tile = view.tile_at(cell)
    if cell in view.auras.netted:
        yield Fact("net", _("Netted: can do nothing"), _("Netted"), True)
    if tile.wounds:
        count = toughness(tile, view.auras.gifts[cell]) - tile.wounds + 1
        text = ngettext("Falls to {count} more Wound", "Falls to {count} more Wounds", count).format(count=count)
        yield Fact("wound", text, _("Wounds {count}").format(count=tile.wounds), True)
    if count := tile.poison:
        text = ngettext("{count} Wound each Battle", "{count} Wounds each Battle", count).format(count=count)
        yield Fact("poison", text, _("Poison {count}").format(count=count), True)
    if tile.entrenched:
        yield Fact("entrenched", _("Ignores its next Wound"), _("Entrenched"), True)
    for source, given in givers_of(view.board, view.auras, cell):
        if words := _gift(useful_part(tile.kind, given)):
            giver = view.tile_at(source).kind
            yield Fact(giver, _("{source}: {gift}").format(source=tile_name(giver), gift=words), words, True)


def _initiative_fact(kind: TileKind, gift: Gift) -> Fact:
    boosted = (initiative + gift.initiative for initiative in kind.initiatives)
    now = sorted((*boosted, *extra_phases(kind.initiatives, gift.initiative, gift.double_attack)), reverse=True)
    phases = ", ".join(map(str, now))
    text = _("Strikes at Initiative {phases}").format(phases=phases)
    return Fact(now[0], text, _("Initiative {phase}").format(phase=phases), tuple(now) != kind.initiatives)


def _edge_fact(icon: str, words: str, edges: Edges) -> Iterator[Fact]:
    strengths = sorted(set(edges) - {0}, reverse=True)
    if len(strengths) == 1:
        brief = words.format(strength=strengths[0])
        count = edges.count(strengths[0])
        text = ngettext("{attack} on {count} edge", "{attack} on {count} edges", count)
        yield Fact(icon, text.format(attack=brief, count=count), brief)
    elif strengths:
        either = _("{first} or {second}").format(first=", ".join(map(str, strengths[:-1])), second=strengths[-1])
        brief = words.format(strength=either)
        yield Fact(icon, _("{attack}, by edge").format(attack=brief), brief)


def _gift(gift: Gift) -> str:
    return ", ".join(
        _(words).format(amount=amount) for part, words in _GIFTS.items() if (amount := getattr(gift, part))
    )
