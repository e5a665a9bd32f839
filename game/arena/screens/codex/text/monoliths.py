"""The rules of Monoliths."""

from game.arena.screens.codex.topics import BATTLE, Example, Topic
from game.core.i18n import N_

MONOLITHS = (
    Topic(
        title=N_("The Monolith"),
        icon="monolith",
        text=(
            N_("A Monolith is three segments, with the Banner in the top one. Folded, it is just a Banner."),
            N_("The tiles inside are out of play, and keep their markers."),
            N_("A tile that has been on the board stays known to all."),
        ),
        example=Example(
            "empire abyss",
            "c2 1 banner, c4 2 spike w",
            "",
            N_("Two tiles wait under the Empire's Banner."),
            monolith="knight pikeman",
        ),
        house=(N_("A Net marker inside a folded Monolith stays there."),),
    ),
    Topic(
        N_("Unfolding"),
        "monolith",
        (
            N_("Lay the two lower segments on empty cells without a segment, so that all three are connected."),
            N_("Any owed discard comes first. You cannot unfold once you have placed a tile this turn."),
            N_("When both are down, each tile's owner chooses its facing, enemy tiles first."),
            N_("An unfolded Demon does not transform."),
        ),
        Example(
            "empire abyss",
            "c2 1 banner, c4 2 banner",
            "unfold c3 b3, face c3 e, face b3 se",
            N_("A Knight and a Pikeman come out, both aimed at the enemy Banner."),
            monolith="knight pikeman",
        ),
    ),
    Topic(
        N_("After unfolding"),
        "monolith",
        (
            N_("For the rest of that turn you may place only one tile."),
            N_("It must be one that you drew this turn, and go into an empty segment of this Monolith."),
            N_("Of two like tiles in your hand, the older is used first."),
        ),
        Example(
            "empire abyss",
            "c2 1 banner, b2 1 pikeman ne, c4 2 banner",
            "place knight c3 e",
            N_("A newly drawn Knight fills the empty segment."),
            monolith="b2 c3",
        ),
    ),
    Topic(
        N_("Segments"),
        "monolith",
        (
            N_("A tile that enters an empty segment joins it, whoever owns either."),
            N_("From then on they move together, and never onto another segment."),
            N_("They may only go where the three segments stay connected."),
            N_("An empty segment counts as an empty cell, so the board is not full."),
        ),
        Example(
            "empire abyss",
            "c2 1 banner, c3 1 pikeman ne, b3 1 knight e, d4 2 banner",
            "maneuver b3 c4 se",
            N_("The Knight takes his segment along. It still touches the Pikeman's."),
            monolith="c3 b3",
        ),
    ),
    Topic(
        N_("Folding"),
        "monolith",
        (
            N_("After each Battle all Monoliths fold at once."),
            N_("Whatever stands on the lower segments goes inside, friend or foe."),
            N_("A Monolith with a netted tile on a lower segment stays open."),
            N_("A net on the Banner stops neither folding nor unfolding."),
        ),
        Example(
            "empire abyss",
            "c2 1 banner, c3 1 knight e, b2 1 rune-strength se, c4 2 banner",
            BATTLE,
            N_("The Knight strikes, survives the Banner's blow, and folds away with his Wound."),
            monolith="c3 b2",
        ),
    ),
)
