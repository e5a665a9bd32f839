"""Random factions and levels, as odd as the formats allow, and random damage to a text."""

from game.arena.files.factions import built_in_factions
from game.arena.rules.hexes import CELL_NAMES, DIRECTION_NAMES
from game.arena.rules.tiles import GIFT_PARTS, Feature, OrderEffect

PIECES = [
    *"abZ9 -_/.'\"\\#=[]{}%", "via", "c3", "nw", "end", "banner", "é", "e\u0301", "ß", "İ", "\u0958", "\ufb01",
    "\u00a0", "\u2028", "\u200b", "\u2013", "龍", "ǅ", "\u1e9e", "\u00a8", "\u0345", "🐉", "\x1b", "True",
]  # fmt: skip
TOKENS = [
    *PIECES,
    '"""',
    "'''",
    "\n",
    "\r",
    "\0",
    "0042",
    "yes",
    "1e999",
    "-1",
    "99",
    "[[",
    "]]",
    " = ",
    ",",
    "<",
    "&",
    "/>",
]


def odd_text(rng, longest=8):
    return "".join(rng.choices(PIECES, k=rng.randint(1, longest)))


def _kind(rng, category):
    def edges():
        return rng.sample(range(6), rng.randint(1, 3))

    gift = {part: rng.randint(0, 3) for part in rng.sample(GIFT_PARTS, 2)}
    features = [feature.value for feature in rng.sample(list(Feature), 2)]
    fighting = {"initiative": rng.sample(range(5), 2), "melee": edges(), "ranged": edges(), "nets": edges()}
    keys = {
        "banner": fighting | {"gift": gift, "features": features, "armor": edges()},
        "champion": fighting | {"bolts": edges(), "assassination": 1, "toughness": 2, "features": features},
        "rune": {"links": edges(), "gift": gift, "toughness": 1, "features": features},
        "order": {},
    }[category]
    effects = {"effects": rng.sample(["battle", rng.choice(list(OrderEffect)).value], rng.randint(1, 2))}
    chosen = effects if category == "order" else {key: value for key, value in keys.items() if rng.random() < 0.6}
    return {"name": f"{odd_text(rng)}{rng.randrange(999)}", "category": category} | chosen


def random_faction(rng):
    tiles = {"banner" if rng.random() < 0.8 else odd_text(rng, 3): _kind(rng, "banner") | {"copies": 1}}
    cuts = [0, *sorted(rng.sample(range(1, 34), rng.randint(2, 7))), 34]
    for number, (low, high) in enumerate(zip(cuts, cuts[1:], strict=False)):  # noqa: RUF007
        name = odd_text(rng, 3) if rng.random() < 0.25 else f"tile {number}"
        tiles[name] = _kind(rng, rng.choice(["champion", "champion", "rune", "order"])) | {"copies": high - low}
    return {"name": odd_text(rng, 30), "tiles": tiles}


def random_level(rng):
    """With random factions of its own. It may well be faulty."""
    mode, seats = rng.choice([("duel", 2), ("two-vs-one", 3), ("teams", 4)])
    carried = {odd_text(rng, 3) if rng.random() < 0.3 else "mine": random_faction(rng)}
    kinds = {name: {key: tile["category"] for key, tile in one["tiles"].items()} for name, one in carried.items()}
    kinds |= {
        name: {key: kind.category.value for key, kind in one.kinds.items()} for name, one in built_in_factions().items()
    }
    factions = [rng.choice([*carried, *kinds]) for _ in range(seats)]
    stage = rng.choice(["setup", "draw", "act"])
    level = {"title": odd_text(rng), "mode": mode, "stage": stage, "turn": rng.randint(1, seats), "factions": carried}
    level |= {flag: rng.random() < 0.4 for flag in ("reinforcements", "use_monoliths", "draw_ahead")}
    level |= {"health": [rng.randint(1, 9), rng.randint(1, 9)], "seats": [{"faction": name} for name in factions]}

    def some(seat, *categories):
        return rng.choice([key for key, category in kinds[factions[seat]].items() if category in categories] or [""])

    for seat, entry in enumerate(level["seats"]):
        if stage != "setup":
            entry["hand"] = [some(seat, "champion", "rune", "order") for _ in range(rng.randrange(3))]
        if rng.random() < 0.3:
            entry["stack"] = [some(seat, "champion", "rune", "order") for _ in range(rng.randint(1, 4))]
    if stage != "setup":
        cells = rng.sample(CELL_NAMES, rng.randint(seats, 12))
        level["tiles"] = [
            {
                "at": cell,
                "seat": number % seats + 1,
                "kind": some(number % seats, *(["banner"] if number < seats else ["champion", "rune"])),
                "facing": rng.choice(DIRECTION_NAMES),
                "poison": int(rng.random() < 0.1),
                "net": rng.random() < 0.1,
            }
            for number, cell in enumerate(cells)
        ]
    return level


def damaged(rng, text):
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(text) + 1)
        text = text[:place] + rng.choice(TOKENS) * rng.choice([0, 1, 1, 1, 40]) + text[place + rng.choice([0, 1, 5]) :]
    return text
