"""Names and texts in the player's language. Only the game's own are translated, never what a person wrote."""

from game.arena.files.factions import built_in_factions
from game.arena.rules.tiles import Faction, TileKind
from game.core.i18n import _


def tile_name(kind: TileKind) -> str:
    faction = built_in_factions().get(kind.faction)
    own = faction.kinds.get(kind.id) if faction else None
    return _(kind.name) if own is not None and own.name == kind.name else kind.name


def faction_name(faction: Faction) -> str:
    own = built_in_factions().get(faction.banner.faction)
    return _(faction.name) if own is not None and own.name == faction.name else faction.name


def short_name(faction: Faction) -> str:
    own = built_in_factions().get(faction.banner.faction)
    return _(faction.short_name) if own is not None and own.short_name == faction.short_name else faction.short_name
