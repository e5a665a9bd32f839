"""The rules of a Battle."""

from game.arena.screens.codex.topics import BATTLE, Example, Topic
from game.core.i18n import N_

INITIATIVE = Topic(
    N_("Initiative"),
    3,
    (
        N_("A tile attacks on all its edges, once for each Initiative that it shows. Higher numbers go first."),
        N_("Tiles of equal Initiative strike together, so they can fell each other."),
        N_("A tile that falls before its phase does not attack."),
    ),
    Example(
        "empire abyss",
        "b2 1 swordsman ne, b3 2 spike w falls, d2 1 pikeman e falls, d3 2 wraith w falls",
        BATTLE,
        N_("The Swordsman, at 3, is too quick for the Spike. Pikeman and Wraith, both at 2, fall together."),
    ),
)
BATTLES = (
    Topic(
        N_("A Battle"),
        "burst",
        (
            N_("A Battle starts with its Order, or when placing or unfolding leaves no cell empty."),
            N_("It is a row of steps: the start, then a phase for each Initiative from the highest down to 0."),
            N_("All the attacks of one step are read off the board as it stood when that step began."),
        ),
        Example(
            "guardians abyss",
            "c1 1 crossbowman e, c3 2 spike w falls, c4 2 banner, b2 1 axeman se",
            BATTLE,
            N_("Both strike the Spike at 2. The shot does not fly on to the Banner behind it."),
        ),
    ),
    Topic(
        N_("The start of a Battle"),
        "battle-start",
        (
            N_("Before any Initiative, each Poison marker deals 1 Wound to its tile."),
            N_("At the same moment each Morlock that faces an enemy strikes, unless it is netted or disarmed."),
        ),
        Example(
            "harbingers abyss",
            "c2 1 morlock e falls, c3 2 mygalomorph w falls, b3 1 spark ne poisoned falls",
            BATTLE,
            N_("The Morlock takes the Mygalomorph along, while Poison fells the Spark."),
        ),
    ),
    INITIATIVE,
    Topic(
        N_("Changing Initiative"),
        2,
        (
            N_("Each printed Initiative is one attack, made in the phase that equals its present value."),
            N_("It is spent in that phase, even if the tile is netted, disarmed or has no target."),
            N_("So a tile that slows down does not attack again."),
            N_("One whose Initiative jumps above the present phase loses its attack."),
        ),
        Example(
            "empire abyss",
            "c3 1 arquebusier e, c2 1 rune-minor-acceleration falls, b2 2 mygalomorph sw, c5 2 banner",
            BATTLE,
            N_("The Arquebusier shoots at 3 as his Rune falls. Back at 2, he does not shoot again."),
        ),
    ),
    Topic(
        N_("Hits"),
        "wound",
        (
            N_("A hit is all the Wounds that one source deals one tile in one step, after Armor."),
            N_("All the Poison markers on a tile are one source."),
            N_("Hits land in this order: Regeneration answers, Entrenchment cancels a Wound, the dead go, Venom acts."),
            N_("The same holds for a Charge, and for an Order that wounds."),
        ),
        Example(
            "abyss guardians",
            "c2 1 demon e, c3 2 golem e entrenched, b3 1 spike sw",
            BATTLE,
            N_("Two hits make 3 Wounds. Entrenchment cancels one, the Golem survives, and the Spike poisons it."),
        ),
    ),
    Topic(
        title=N_("Who regenerates"),
        icon="regeneration",
        text=(
            N_("A Rune of Regeneration is able if it is not netted and this step would not destroy it."),
            N_("It becomes able once other Runes have cancelled enough of the hits on it."),
            N_("It answers for a tile that it links to, directly or along a chain of able Runes."),
            N_("The far end of a chain is spent first. Runes answer until no hit can be answered."),
        ),
        example=Example(
            "empire abyss",
            "c1 1 rune-regeneration e falls, c2 1 rune-regeneration e, c3 1 arquebusier nw, c4 2 wraith w",
            BATTLE,
            N_("The Rune at the far end of the chain is spent. The nearer one stays."),
        ),
        house=(
            N_("The far end goes first even if both Runes link to the target."),
            N_("Each seat picks among its own Runes and the hits, lowest seat first."),
            N_("It is asked for the order even if that makes no difference."),
        ),
    ),
    Topic(
        N_("Removing the dead"),
        "skull",
        (
            N_("A Champion or Rune goes as soon as it has more Wounds than Toughness. Most have no Toughness."),
            N_("This is checked after every action and every step, over and over until nothing changes."),
            N_("So a tile that lives on a gift of Toughness falls when it loses the gift."),
            N_("A side at 0 health loses its Banners, their Monoliths and every tile on those."),
        ),
        Example(
            "empire guardians",
            "c3 2 banner, c4 2 axeman e wounded falls, c2 1 knight e",
            "play net c3",
            N_("The netted Banner gives no Toughness, so the wounded Axeman falls at once."),
        ),
    ),
    Topic(
        title=N_("After a Battle"),
        icon="burst",
        text=(
            N_("A Battle runs to its end even if a side has fallen. If both fall, the game is a draw."),
            N_("The Battle ends the turn. If the board is still full, another Battle follows first."),
            N_("If a Battle on a full board changed nothing, the game ends. More health wins."),
        ),
        example=Example(
            "empire abyss",
            "c2 1 knight e, c3 2 banner net, c4 2 spike ne",
            BATTLE,
            N_("The netted Banner cannot strike back. Its marker goes when the Battle is over."),
        ),
        house=(N_("First Net markers go, then Monoliths fold, then the dead are removed."),),
    ),
)
