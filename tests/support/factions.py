"""Factions such as users write."""

import shutil

import tomli_w

from game.arena.files.factions import built_in_factions, write_faction
from game.arena.rules.tiles import GIFT_PARTS, Feature, OrderEffect
from game.core.paths import LEVELS, data_folder

EXAMPLES = LEVELS.parent / "docs/examples/factions"
AROUND = [0, 1, 2, 3, 4, 5]
BANNER = write_faction(built_in_factions()["empire"])["tiles"]["banner"]
BATTLE = {"name": "Battle", "category": "order", "effects": ["battle"]}
NAMES = ["{0}", "[red]", "%s", "../x", "Дракон", "Λύκος", "龍騎士", "فارس البحر", "{name}", "W" * 40, "\x1b[2J!", "🐉"]


def install(name, values):
    path = data_folder() / "factions" / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(values if isinstance(values, str) else tomli_w.dumps(values), "utf-8")
    return path


def install_examples():
    shutil.copytree(EXAMPLES, data_folder() / "factions", dirs_exist_ok=True)


def champion(name, copies=1, **keys):
    return {"name": name, "category": "champion", "copies": copies, "initiative": [2], "melee": [0]} | keys


def faction(name, **tiles):
    return {"name": name, "tiles": {"banner": BANNER} | tiles}


_SHARED = {"armor": AROUND, "features": [feature.value for feature in Feature]}
_FIGHTING = _SHARED | {"initiative": list(range(10)), "melee": AROUND * 3, "ranged": AROUND * 3, "nets": AROUND}
_GIFT = {part: 9 for part in GIFT_PARTS if part != "disarmament"}
HARD = {
    "limits": faction(
        "W" * 40,
        banner=BANNER | _FIGHTING | {"gift": _GIFT},
        titan=champion("Titan", 14, **_FIGHTING, bolts=AROUND, assassination=9, toughness=9),
        boon={"name": "Boon", "category": "rune", "copies": 6, "links": AROUND, "gift": _GIFT, "toughness": 9}
        | _SHARED,
        bane={"name": "Bane", "category": "rune", "copies": 5, "links": AROUND, "gift": _GIFT | {"disarmament": 9}},
        **{
            effect.value: BATTLE | {"name": effect.value, "copies": 1, "effects": ["battle", effect.value]}
            for effect in list(OrderEffect)[1:]
        },
    ),
    "crowd": faction("No Orders", **{f"guard-{n}": champion(f"Guard {n}", melee=[n % 6]) for n in range(34)}),
    "orders": faction("Orders", pawn=champion("Pawn", 2), battle=BATTLE | {"copies": 32}),
    "assassins": faction("Assassins", blade=champion("Blade", 20, assassination=1), battle=BATTLE | {"copies": 14}),
    "[red] {0} Ωμέγα": faction(
        "{0} [red] %s Ωμέγα",
        **{f"{name[:9]} {n}".replace("\x1b", ""): champion(name, 2) for n, name in enumerate(NAMES)},
        battle=BATTLE | {"name": "{x} %d [/]", "copies": 10},
    ),
}
