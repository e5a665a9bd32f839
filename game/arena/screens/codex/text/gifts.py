"""What Runes and Banners give, by the field of a gift."""

from game.arena.screens.codex.topics import BATTLE, Example, Topic
from game.core.i18n import N_

GIFTS = {
    "melee": Topic(
        N_("Stronger melee"),
        "melee",
        (
            N_("Each melee attack of the receiver deals more Wounds. An edge without blades gains none."),
            N_("It works for an Assassin too. Several such gifts add up."),
        ),
        Example(
            "empire abyss",
            "c2 1 rune-strength e, c3 1 knight e, c4 2 banner",
            BATTLE,
            N_("The Knight strikes for 3 instead of 2."),
        ),
    ),
    "ranged": Topic(
        N_("Stronger shots"),
        "ranged",
        (
            N_("Each shot of the receiver deals more Wounds. An edge without arrows gains none."),
            N_("Armor still takes only 1. Several such gifts add up."),
        ),
        Example(
            "harbingers empire",
            "b2 1 rune-accuracy, c2 1 spark e falls, c4 2 arquebusier w falls",
            BATTLE,
            N_("The Spark's shot now gets through the Armor. Both shoot at 2, so both fall."),
        ),
    ),
    "initiative": Topic(
        N_("Acceleration"),
        None,
        (
            N_("Every Initiative of the receiver rises, so it attacks earlier."),
            N_("Several such gifts add up. A tile that loses one after its attack does not attack again."),
        ),
        Example(
            "empire abyss",
            "c2 1 rune-minor-acceleration, c3 1 pikeman e, c4 2 wraith w falls",
            BATTLE,
            N_("The Pikeman strikes at 3, before the Wraith can answer."),
        ),
    ),
    "toughness": Topic(
        N_("Given Toughness"),
        "toughness",
        (
            N_("The receiver survives more Wounds, on top of its own Toughness. A Banner gains nothing."),
            N_("A tile that lives on this gift falls the moment it loses it."),
        ),
        Example(
            "guardians abyss",
            "c2 1 banner, c3 1 axeman e, c4 2 mygalomorph w falls",
            BATTLE,
            N_("Beside his Banner, the Axeman survives the first blow and strikes back."),
        ),
    ),
    "double_attack": Topic(
        title=N_("Double Attack"),
        icon=None,
        text=(
            N_("The receiver attacks once more: in the first phase after its first attack that it has spare."),
            N_("A tile with 2 also strikes at 1, and one with 3 and 0 also at 2. One with 1 and 0 gains nothing."),
            N_("It never makes more extra attacks in a Battle than it has Runes linked at that moment."),
        ),
        example=Example(
            "harbingers abyss",
            "b2 1 rune-double-attack, c2 1 hunter e, c4 2 banner",
            BATTLE,
            N_("The Hunter shoots at 3 and 0, and with the Rune also at 2."),
        ),
        house=(
            N_("Each further Rune adds the next such phase."),
            N_("The Guardians' sheet words it otherwise, but their Rune works the same."),
        ),
    ),
    "venom": Topic(
        N_("Given Venom"),
        "venom",
        (
            N_("Each hit by the receiver leaves one Poison marker on a target that survives."),
            N_("Venom does not add up: a tile that has it twice still leaves one marker."),
        ),
        Example(
            "abyss guardians",
            "c2 1 banner, c3 1 mygalomorph e, c4 2 golem e",
            BATTLE,
            N_("Beside its Banner, the Mygalomorph poisons the Golem."),
        ),
    ),
    "penetration": Topic(
        N_("Penetration"),
        "penetration",
        (
            N_("The receiver's shots hit every enemy in line, for 1 Wound each."),
            N_("The printed strength does not count, but gifts to shots are added."),
            N_("Armor takes 1 from the hit on its own tile, and does not shield those behind."),
        ),
        Example(
            "guardians abyss",
            "b1 1 rune-penetration se, c2 1 crossbowman e, c3 2 spike e falls, c4 2 banner",
            BATTLE,
            N_("One shot hits both, for 1 each instead of the printed 2."),
        ),
    ),
    "regeneration": Topic(
        N_("Regeneration"),
        "regeneration",
        (
            N_("The Rune cancels one whole hit on a linked tile, however many Wounds, and is then removed."),
            N_("It must do so. If there are several hits, its owner picks one."),
            N_("It cannot act while it is netted, or while the hits on it would destroy it. It never saves itself."),
            N_("Linked Runes of Regeneration form a chain, whose far end is spent first."),
        ),
        Example(
            "empire abyss",
            "c2 1 rune-regeneration e falls, c3 1 arquebusier nw, c4 2 demon w",
            BATTLE,
            N_("The Rune cancels both of the Demon's Wounds, and is spent."),
        ),
    ),
    "maneuver": Topic(
        N_("Given Maneuver"),
        "maneuver",
        (
            N_("Once a turn the receiver may step to an empty cell beside it, turn, or both."),
            N_("It must have the gift before the move, and may step out of reach."),
            N_("Each giver grants one move, on top of the tile's own Maneuver."),
        ),
        Example(
            "empire abyss",
            "c2 1 rune-agility, b2 1 pikeman nw, c4 2 banner",
            "maneuver b2 b3 se via c2",
            N_("The Rune sends the Pikeman one step on."),
        ),
    ),
    "teleport": Topic(
        N_("Given Teleport"),
        "teleport",
        (
            N_("Once a turn the receiver may go to any empty cell, turn, or both."),
            N_("It must have the gift before the move. Each giver grants one move."),
        ),
        Example(
            "abyss empire",
            "b1 1 rune-teleportation se, c2 1 demon w, c4 2 banner",
            "teleport c2 b4 sw via b1",
            N_("The Rune throws the Demon at the enemy Banner."),
        ),
    ),
    "charge": Topic(
        N_("Free Charge"),
        "cavalry",
        (
            N_("Friendly Cavalry may Charge without an Order, on any turn of its side."),
            N_("The Rune stays. The Charge ends the turn as usual."),
        ),
        Example(
            "empire abyss",
            "b2 1 rune-charge, c2 1 knight e, c4 2 banner",
            "charge c2 c3 e",
            N_("The Knight charges, and no tile is spent."),
        ),
    ),
    "disarmament": Topic(
        N_("Disarmament"),
        "disarmed",
        (
            N_("This gift goes to enemies: a linked enemy cannot attack, not even with a bolt or in a Charge."),
            N_("Unlike a netted tile, it may still move, net and give."),
        ),
        Example(
            "abyss empire",
            "c2 1 rune-disarmament e, c3 2 dragon-rider e falls, c4 1 banner",
            BATTLE,
            N_("Disarmed, the Dragon Rider cannot harm the Banner, which fells him."),
        ),
    ),
}
