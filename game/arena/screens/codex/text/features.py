"""The printed Features."""

from game.arena.rules.tiles import Feature
from game.arena.screens.codex.topics import BATTLE, Example, Topic
from game.core.i18n import N_

TOUGHNESS = Topic(
    N_("Toughness"),
    "toughness",
    (
        N_("The tile survives as many Wounds as it has Toughness."),
        N_("Its Wounds stay from one Battle to the next. It keeps its Toughness while netted."),
    ),
    Example(
        "abyss guardians",
        "c2 1 demon e, c3 2 golem e, b2 2 rune-agility ne falls",
        BATTLE,
        N_("Each takes 2 Wounds. The Golem, with Toughness 2, stays."),
    ),
)
ASSASSINATION = Topic(
    N_("Assassination"),
    "assassin",
    (
        N_("In its phase the tile strikes any one enemy on the board, however far away. Banners count."),
        N_("It must strike. Its owner picks the target anew for each attack."),
        N_("This is melee: gifts of melee add to it, and Armor does not stop it."),
    ),
    Example(
        "harbingers empire",
        "c2 1 assassin, c3 2 knight e, b4 2 arquebusier w falls",
        "battle, target c2 b4",
        N_("The Assassin picks the Arquebusier, whom neither distance nor Armor can save."),
    ),
)
FEATURES = {
    Feature.MANEUVER: Topic(
        N_("Maneuver"),
        "maneuver",
        (
            N_("Once a turn the tile may step to an empty cell beside it, turn, or both."),
            N_("It needs no Order, and may do so in the turn in which it is placed."),
        ),
        Example(
            "empire abyss",
            "c2 1 knight nw, c4 2 banner",
            "maneuver c2 c3 e",
            N_("The Knight steps up to the Banner and turns to face it."),
        ),
    ),
    Feature.TELEPORT: Topic(
        N_("Teleport"),
        "teleport",
        (
            N_("Once a turn the tile may go to any empty cell, turn, or both."),
            N_("Tiles in between do not matter."),
        ),
        Example(
            "abyss empire",
            "b1 1 nightmare w, c3 2 knight w, d3 2 banner",
            "teleport b1 b3 sw",
            N_("The Nightmare appears behind the Knight and nets him."),
        ),
    ),
    Feature.ROTATION: Topic(
        N_("Rotation"),
        "rotation",
        (N_("Once a turn the tile may turn to any facing. It stays in its cell."),),
        Example(
            "guardians abyss",
            "c3 1 rune-agility w, c4 1 veteran e, c2 1 axeman w",
            "rotate c3 e",
            N_("The Rune turns its links from the Axeman to the Veteran."),
        ),
    ),
    Feature.CAVALRY: Topic(
        N_("Cavalry"),
        "cavalry",
        (
            N_("The tile can Charge: step one cell and attack at once, alone."),
            N_("That takes a Battle / Charge Order or a Rune of Charge, and ends the turn."),
        ),
        Example(
            "empire abyss",
            "c2 1 dragon-rider e, c4 2 banner",
            "play battle-charge c2 c3 e",
            N_("The Dragon Rider charges for 3. The Banner does not strike back."),
        ),
    ),
    Feature.VENOM: Topic(
        N_("Venom"),
        "venom",
        (
            N_("Each hit by the tile leaves one Poison marker on a target that survives."),
            N_("A marker deals 1 Wound at the start of every later Battle."),
            N_("A hit that is regenerated, or that Armor stops, leaves none."),
        ),
        Example(
            "abyss empire",
            "c2 1 spike e falls, c3 2 banner",
            BATTLE,
            N_("The Spike falls to the Banner, but its Poison goes on working."),
        ),
    ),
    Feature.TRANSFORMATION: Topic(
        N_("Transformation"),
        "transformation",
        (
            N_("The tile may be placed on any enemy but a Banner. That enemy is removed, however tough."),
            N_("It may also be placed on an empty cell, like any other."),
            N_("Neither a net nor a Rune of Regeneration saves the enemy."),
            N_("On a Monolith's segment it takes the enemy's place there."),
            N_("It only transforms when placed from the hand, and not when it is unfolded."),
        ),
        Example(
            "abyss guardians",
            "c3 2 golem w falls, c4 2 banner, b3 2 rune-agility ne",
            "place demon c3 e",
            N_("The Demon replaces the Golem that shielded the Banner."),
        ),
    ),
    Feature.BOUNDLESS: Topic(
        N_("Boundless"),
        "boundless",
        (N_("The tile needs no links. Its gift reaches the whole board."), N_("A net still stops it.")),
        Example(
            "empire abyss",
            "d1 1 rune-charge, b2 1 knight e, c4 2 spike e falls",
            "charge b2 b3 se",
            N_("The Rune lets the Knight charge without touching him."),
        ),
    ),
}
