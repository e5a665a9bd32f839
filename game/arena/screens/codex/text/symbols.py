"""What is printed on a tile's edges, and the markers that lie on it."""

from game.arena.screens.codex.topics import BATTLE, Example, Topic
from game.core.i18n import N_

EDGES = {
    "melee": Topic(
        N_("Melee"),
        "melee",
        (
            N_("White blades strike the enemy in the next cell, for 1 Wound each."),
            N_("They never harm a friend, and Armor does not stop them."),
        ),
        Example(
            "empire guardians",
            "c3 1 landsknecht e, c4 2 golem w, d3 2 pupil e falls",
            BATTLE,
            N_("Two blades deal the Golem 2 Wounds, Armor or not. One is enough for the Pupil."),
        ),
    ),
    "ranged": Topic(
        N_("Shots"),
        "ranged",
        (
            N_("Blue arrowheads hit the first enemy in line, at any distance, for 1 Wound each."),
            N_("A shot passes over friends."),
        ),
        Example(
            "empire abyss",
            "c1 1 arquebusier e, c2 1 pikeman nw, c4 2 spike e falls",
            BATTLE,
            N_("The shot flies over the Pikeman and fells the Spike."),
        ),
    ),
    "armor": Topic(
        N_("Armor"),
        "armor",
        (
            N_("Armor takes 1 from a shot that meets its edge."),
            N_("It does nothing against melee or Orders. It still works while the tile is netted."),
        ),
        Example(
            "harbingers guardians",
            "c1 1 spark e, c3 2 golem w, a3 1 sorcerer sw",
            BATTLE,
            N_("The Spark's shot meets the Armor and does nothing. The Sorcerer's finds a bare edge."),
        ),
    ),
    "nets": Topic(
        title=N_("Nets"),
        icon="net-edge",
        text=(
            N_("A net holds the enemy in the next cell. That tile cannot attack, net, give, push or move."),
            N_("Nor can it be moved or turned. It keeps its Armor and Toughness, and still receives gifts."),
            N_("Two nets that face each other cancel."),
        ),
        example=Example(
            "abyss empire",
            "c2 1 nightmare e, c3 2 pikeman w, b3 2 knight e",
            BATTLE,
            N_("The Pikeman faces the Nightmare, but cannot strike from inside its net."),
        ),
        house=(N_("Nets in any closed loop cancel too, unless one of them is netted from outside."),),
    ),
    "bolts": Topic(
        title=N_("Bolt"),
        icon="bolt",
        text=(
            N_("As a Battle starts, a tile whose bolt faces an enemy removes that enemy and itself."),
            N_("Against a Banner it only removes itself. Facing no enemy, it stays."),
            N_("If it is netted or disarmed at the start, it does nothing in that Battle."),
        ),
        example=Example(
            "harbingers guardians",
            "c2 1 morlock e falls, c3 2 golem w falls, c4 2 rune-regeneration w",
            BATTLE,
            N_("Neither its Toughness nor the Rune saves the Golem from the Morlock."),
        ),
        house=(N_("A bolt is no Wound. Toughness, Entrenchment and Regeneration do not stop it."),),
    ),
    "links": Topic(
        N_("Links"),
        "link",
        (
            N_("A Rune acts on the tile in the next cell, on each edge that has a link."),
            N_("That tile may face any way. What it is given shows on it in green."),
        ),
        Example(
            "abyss empire",
            "c3 1 rune-strength ne, b3 1 wraith ne, c4 1 spike e, c2 1 mygalomorph w",
            "",
            N_("The two linked Champions gain a blade on each attack. The third gains nothing."),
        ),
    ),
}
"""By the field of a kind."""
MARKERS = {
    "wound": Topic(
        N_("Wound"),
        "wound",
        (
            N_("A tile that survives a Wound by its Toughness keeps a marker for it. Wounds never heal."),
            N_("A Banner gets no markers: its side loses health."),
        ),
        Example(
            "abyss empire",
            "c2 1 wraith e, c3 2 knight e wounded falls",
            BATTLE,
            N_("The Knight survived one Wound before. The second fells him."),
        ),
    ),
    "poison": Topic(
        title=N_("Poison"),
        icon="poison",
        text=(
            N_("Each Poison marker deals its tile 1 Wound at the start of every Battle. The marker stays."),
            N_("A side has five markers to give out. Those inside Monoliths count."),
            N_("If too few are left, the side's lowest Abyss seat chooses who gets them."),
        ),
        example=Example(
            "abyss empire",
            "c2 1 banner, c4 2 banner poisoned poisoned, b3 2 pikeman ne poisoned falls",
            BATTLE,
            N_("Before anyone strikes, the Empire loses 2 health and its Pikeman."),
        ),
        house=(N_("Allies share the five markers."),),
    ),
    "net": Topic(
        N_("Net marker"),
        "net",
        (
            N_("The Net Order leaves this marker. The tile is netted until the end of the next Battle."),
            N_("It cannot attack, net, give, push or move, and cannot be moved or turned."),
        ),
        Example(
            "empire abyss",
            "c2 1 knight e, c3 2 demon w net falls",
            BATTLE,
            N_("The Demon would have struck together with the Knight. Netted, it falls alone."),
        ),
    ),
    "entrenched": Topic(
        title=N_("Entrenched"),
        icon="entrenched",
        text=(
            N_("This marker cancels the tile's next Wound, and then goes."),
            N_("Until then it counts as Toughness 1. Regeneration acts before it."),
        ),
        example=Example(
            "guardians abyss",
            "c2 1 axeman e entrenched, c3 2 mygalomorph w falls",
            BATTLE,
            N_("The marker takes the Mygalomorph's blow, so the Axeman lives to strike back."),
        ),
        house=(N_("The tile still counts as wounded for Venom."),),
    ),
    "disarmed": Topic(
        N_("Disarmed"),
        "disarmed",
        (
            N_("This sign shows that an enemy Rune of Disarmament links to the tile. It cannot attack."),
            N_("It may still move, net and give."),
        ),
        Example(
            "abyss harbingers",
            "c2 1 rune-disarmament e, c3 2 morlock w",
            BATTLE,
            N_("A disarmed Morlock does not strike."),
        ),
    ),
}
