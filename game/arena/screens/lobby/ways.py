"""Arena's named ways of playing."""

from game.arena.art.looks import TileLook
from game.arena.files.factions import built_in_factions
from game.arena.files.settings import BRAWL, OWN, PRESETS, WAYS, ArenaSettings, MatchOptions
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.state import FULL_HEALTH
from game.core.i18n import N_, _
from game.session.game_screens import Way

_WORDS = {
    BRAWL: (N_("Brawl"), N_("Everybody at once.")),
    "classic": (N_("By the book"), N_("The rulebook's game, with Monoliths.")),
    "party": (N_("Party"), N_("Monoliths, and a minute for each turn.")),
    "quick": (N_("Quick"), N_("Less health, and 20 seconds for each turn.")),
    "basic": (N_("Basic"), N_("The rulebook's game without Monoliths.")),
    OWN: (N_("Your own"), N_("The options as you last set them.")),
}
_MINUTES = {"classic": 13, "party": 13, "quick": 7, "basic": 12}
"""Of a 2v2, as tools/match_length.py estimates them."""
_MINUTES_FOR_A_BOUT_TO_WIN = 3
_PICTURES = {
    "classic": ("abyss", "banner"),
    "party": ("guardians", "fire-concoction"),
    "quick": ("harbingers", "hunter"),
    "basic": ("empire", "knight"),
    OWN: ("guardians", "rotation"),
}
_BRAWLERS = (
    ("empire", "dragon-rider", 3),
    ("abyss", "demon", 4),
    ("guardians", "axeman", 1),
    ("harbingers", "herne", 0),
)


def ways(settings: ArenaSettings) -> list[Way]:
    """List the ways. The user's own is one of them once there is such a thing."""
    keys = [key for key in WAYS if key != OWN or settings.has_own_options or settings.way == OWN]
    return [way_for(settings, key) for key in keys]


def way_for(settings: ArenaSettings, key: str) -> Way:
    name, line = map(_, _WORDS[key])
    if key == BRAWL:
        minutes = _MINUTES_FOR_A_BOUT_TO_WIN * settings.brawl.bouts_to_win
        return Way(key, name, line, minutes, (_("Rounds"), _("Pressure"), _("Head start")))
    options = [PRESETS[key]] if key in PRESETS else [settings.duel, settings.teams]
    house_rules = dict.fromkeys(name for one in options for name in _house_rules(one))
    return Way(key, name, line, _MINUTES.get(key), tuple(house_rules))


def _house_rules(options: MatchOptions) -> list[str]:
    rules = options.rules
    in_use = {
        _("Draw Ahead"): rules.draw_ahead,
        _("Even health"): rules.even_health,
        _("Turn timer"): options.table.timer,
        _("Health {first} to {second}").format(first=rules.sun_health, second=rules.moon_health): (
            (rules.sun_health, rules.moon_health) != (FULL_HEALTH, FULL_HEALTH)
        ),
    }
    return [name for name, is_used in in_use.items() if is_used]


def draw_way(draw: DrawContext, key: str, x: float, y: float) -> None:
    """Brawl has a tile of each seat, all pointing at the middle. Any other way has one tile."""
    factions = built_in_factions()
    if key != BRAWL:
        faction, kind = _PICTURES[key]
        draw.kind(factions[faction].kinds[kind], None, x, y, 100)
        return
    for seat, (faction, kind, facing) in enumerate(_BRAWLERS):
        look = TileLook(factions[faction].kinds[kind], facing, seat=seat)
        draw.tile(look, x + (58 if seat in (1, 3) else -58), y + (60 if seat > 1 else -60), 62)
