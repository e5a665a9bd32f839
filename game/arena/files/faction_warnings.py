"""What a faction may say, but probably does not mean."""

from collections.abc import Iterator

from game.arena.rules.tiles import GIFT_PARTS, Category, Faction, Feature, TileKind


def faction_warnings(faction: Faction) -> Iterator[str]:
    """Each with its place in the faction's file."""
    for kind in faction.kinds.values():
        for cause in _warnings_of(kind):
            yield f"tiles, {kind.id}: {cause}"


def _warnings_of(kind: TileKind) -> Iterator[str]:
    attacks = any(kind.melee) or any(kind.ranged) or kind.assassination > 0
    gives = kind.gift is not None and any(getattr(kind.gift, part) for part in GIFT_PARTS)
    if attacks and not kind.initiatives:
        yield "it has attacks but no `initiative`, so it never strikes in a Battle"
    if kind.initiatives and not attacks:
        yield "it has an `initiative` but no attack"
    if kind.category is Category.RUNE and not gives:
        yield "it has no `gift`, so it does nothing"
    if kind.category is Category.RUNE and not any(kind.links) and Feature.BOUNDLESS not in kind.features:
        yield "it has no `links`, so it reaches no tile"
    if kind.is_banner and kind.gift is not None and kind.gift.regeneration:
        yield "its gift of regeneration does nothing, since a Banner is never spent"
