"""Tips: a sentence on a rule, the first time that it matters in a match."""

from collections.abc import Iterator
from typing import NamedTuple

from game.arena.rules.auras import useful_part
from game.arena.rules.state import State
from game.arena.rules.tiles import Category, Feature, TileKind
from game.core.i18n import N_


class Tip(NamedTuple):
    """A sentence about a rule, with its heading."""

    title: str
    text: str


TIPS = {
    "net": Tip(N_("Net"), N_("A netted tile can do nothing until the net is gone.")),
    "poison": Tip(N_("Poison"), N_("Each marker deals 1 Wound as every Battle starts.")),
    "entrenched": Tip(N_("Entrenched"), N_("The tile ignores its next Wound.")),
    "disarmed": Tip(N_("Disarmed"), N_("An enemy Rune keeps the tile from attacking.")),
    "armor": Tip(N_("Armor"), N_("A shot that hits an armored edge deals 1 less.")),
    "bolt": Tip(N_("Bolt"), N_("As a Battle starts, it dies with an enemy that it faces, but not with a Banner.")),
    "assassin": Tip(N_("Assassination"), N_("It strikes any one enemy, however far away.")),
    "link": Tip(N_("Rune"), N_("A Rune acts on the tiles that its rings point at.")),
    "toughness": Tip(N_("Toughness"), N_("Each point lets the tile survive one Wound.")),
    "monolith": Tip(N_("The Monolith"), N_("Unfold it from the actions, instead of placing tiles.")),
    "maneuver": Tip(N_("Maneuver"), N_("Once a turn, its player can choose it to step and turn it.")),
    "teleport": Tip(N_("Teleport"), N_("Once a turn, the tile may jump to any empty cell.")),
    "rotation": Tip(N_("Rotation"), N_("Once a turn, its player can choose it to turn it.")),
    "cavalry": Tip(N_("Cavalry"), N_("In a Charge it steps and strikes alone, with no Battle.")),
    "venom": Tip(N_("Venom"), N_("Its hits leave Poison, which wounds in every later Battle.")),
    "transformation": Tip(N_("Transformation"), N_("It may be placed on any enemy but a Banner, and removes it.")),
    "boundless": Tip(N_("Boundless"), N_("This Rune needs no links: it reaches the whole board.")),
}
"""By the name of its icon, the most pressing first."""


def relevant_tips(view: State) -> Iterator[tuple[str, TileKind | None]]:
    """Names of tips, each with the tile that gives rise to it."""
    tiles = [(cell, tile) for cell, tile in enumerate(view.board) if tile is not None]
    # Those of the seat in turn come last, so that a tip names one of its own if it can.
    for cell, tile in sorted(tiles, key=lambda placed: placed[1].seat == view.turn.seat):
        kind = tile.kind
        gift = useful_part(tile.kind, view.auras.gifts[cell])
        shot_at = any(other.team != tile.team and any(other.kind.ranged) for _cell, other in tiles)
        conditions = {
            "net": cell in view.auras.netted,
            "poison": tile.poison,
            "entrenched": tile.entrenched,
            "disarmed": gift.disarmament,
            "armor": any(kind.armor) and shot_at,
            "bolt": any(kind.bolts),
            "assassin": kind.assassination,
            "link": kind.category is Category.RUNE and any(kind.links),
            "toughness": kind.toughness or gift.toughness,
            "maneuver": gift.maneuver,
            "teleport": gift.teleport,
            "venom": gift.venom,
        }
        yield from ((name, kind) for name, shown in conditions.items() if shown)
        yield from ((feature.value, kind) for feature in kind.features)
    in_hands = (kind for hand in view.hands for kind in hand)
    yield from ((Feature.TRANSFORMATION.value, kind) for kind in in_hands if Feature.TRANSFORMATION in kind.features)
    if view.monoliths and not view.monoliths[view.turn.seat].segments:
        yield "monolith", None
