"""The rules of the game as a whole: its aim, its turns and its end."""

from game.arena.screens.codex.topics import BATTLE, Example, Topic
from game.core.i18n import N_

BANNERS = Topic(
    N_("Banners"),
    None,
    (
        N_("A Banner's Wounds come off its side's health. It never harms another Banner."),
        N_("It strikes all six neighbours for 1 at Initiative 0."),
        N_("It gives its gift to every friendly neighbour, but never to itself."),
    ),
    Example(
        "empire abyss",
        "c3 1 banner, c4 2 banner, b2 2 spike ne falls, d2 1 knight w",
        BATTLE,
        N_("The Banner fells the Spike and strengthens the Knight. The two Banners leave each other alone."),
    ),
)
RUNES = Topic(
    N_("Runes and gifts"),
    "link",
    (
        N_("A Rune never attacks. It gives its gift to each friendly tile that one of its links points at."),
        N_("Gifts from several Runes and Banners add up. Only Venom does not."),
        N_("A gift ends the moment its giver falls, is netted or no longer reaches the tile."),
    ),
    Example(
        "empire abyss",
        "c3 1 knight e, c2 1 rune-strength e, d2 1 banner, c4 2 banner",
        BATTLE,
        N_("The Knight's 2 blades become 4: one from the Rune, one from the Banner."),
    ),
)
LEGEND = Topic(
    N_("Reading the pictures"),
    "battle-start",
    (
        N_("A red arrow is an attack, with the Initiative at which it is made. A grey one is stopped by Armor."),
        N_("A skull marks a tile that falls, and a red number the Wounds of one that survives."),
        N_("A striped tile has just been placed, moved or turned."),
        N_("A House ruling is this game's own answer where the printed rules give none, or where it departs."),
    ),
    Example(
        "harbingers empire",
        "c2 1 spark ne, b2 2 swordsman ne falls, c4 2 knight w, d4 2 banner",
        "place hunter d2 e, battle",
        N_("A new Hunter shoots the Banner twice. The Spark fells the Swordsman, but cannot pierce the Armor."),
    ),
)
GAME = (
    Topic(
        N_("The aim"),
        "skull",
        (
            N_("Each side starts with 20 health. Every Wound to one of its Banners costs 1."),
            N_("A side at 0 health loses."),
            N_("If both last until the tiles run out, the side with more health wins."),
        ),
        Example(
            "empire abyss",
            "c2 1 dragon-rider e falls, c3 2 banner, b3 1 pikeman sw falls",
            BATTLE,
            N_("Two Champions cost the Abyss 4 health. Its Banner strikes back last, and fells both."),
        ),
    ),
    Topic(
        title=N_("Seats and teams"),
        icon="sun",
        text=(
            N_("In a duel, two seats take turns."),
            N_("In teams, seats 1 and 3 play seats 2 and 4, in the order 1, 2, 3, 4."),
            N_("With three, seats 1 and 3 play seat 2, in the order 1, 2, 3, 2."),
            N_("Any seat may start. Allies share their health, and their tiles are friends for every rule."),
        ),
        example=Example(
            "guardians abyss empire harbingers",
            "c2 1 crossbowman e, c3 3 knight ne, c4 4 spark e falls, b2 3 rune-minor-acceleration",
            BATTLE,
            N_("An ally's Rune speeds the Crossbowman up, and his shot passes over an ally's Knight."),
        ),
        house=(N_("Several seats may play the same faction."),),
    ),
    Topic(
        N_("Setting up"),
        None,
        (
            N_("A faction is a Banner and a shuffled stack of Champions, Runes and Orders."),
            N_("With Monoliths, each seat first hides two Champions or Runes in its own."),
            N_("Then each seat in turn places its Banner on any empty cell."),
        ),
        Example(
            "empire abyss",
            "c1 1 banner, c5 2 banner",
            "",
            N_("A Banner at the rim has fewer neighbours: fewer enemies to fear, and fewer friends to help."),
        ),
    ),
    BANNERS,
    RUNES,
)
TURN = (
    Topic(
        title=N_("Draw and discard"),
        icon=None,
        text=(
            N_("Draw until you hold three tiles. On the game's first turn that is one, and on its second two."),
            N_("If you hold three, you must discard one."),
            N_("Hands are open to all."),
        ),
        example=Example(
            "empire abyss",
            "c2 1 banner, c4 2 banner",
            "discard move, place pikeman c3 e",
            N_("Of three tiles, one is discarded, one placed and one kept."),
            hand="move pikeman knight",
        ),
        house=(
            N_("The discard counts as first, even if you pick a move earlier. The rulebook allows Features before it."),
        ),
    ),
    Topic(
        N_("Acting"),
        None,
        (
            N_("Place Champions and Runes on empty cells, facing any way."),
            N_("Play Orders, use Features and discard more, in any order."),
            N_("What you do not use stays in your hand."),
            N_("Your turn ends when you say so, or with a Battle or a Charge."),
        ),
        Example(
            "guardians abyss",
            "c4 2 banner, b3 2 spike w",
            "place crossbowman c2 e, place rune-reinforcement d2 nw",
            N_("A Crossbowman takes aim, and a Rune links to him. Nothing strikes until a Battle."),
        ),
    ),
    Topic(
        N_("Unlucky Draw"),
        None,
        (
            N_("If you hold nothing but Orders straight after drawing, you may discard them all and draw as many."),
            N_("You may do so as often as it happens, while your stack lasts."),
        ),
        Example(
            "abyss empire",
            "c2 1 banner, c4 2 banner",
            "redraw",
            N_("Three Orders and nothing to place: all three may go."),
            hand="battle move push",
        ),
    ),
    Topic(
        title=N_("Moving by Features"),
        icon="maneuver",
        text=(
            N_("Maneuver, Teleport and Rotation move a tile without an Order, even one that was just placed."),
            N_("Each source moves each tile once a turn: the tile's own Feature, each Rune and each Banner."),
            N_("A Rune or Banner must reach the tile before the move."),
        ),
        example=Example(
            "harbingers abyss",
            "c1 1 banner, c2 1 herne e, c5 2 banner",
            "maneuver c2 c3 e via c1, maneuver c3 c4 e",
            N_("Herne steps once by the Banner's gift, and once more by his own Maneuver."),
        ),
        house=(N_("A move must change the tile's cell, or what its edges show."),),
    ),
    Topic(
        N_("Reinforcements"),
        None,
        (
            N_("With this option you draw until you hold six, from the first turn on."),
            N_("Discard one if you hold three or more."),
            N_("Play at most two tiles a turn, and only one on the game's first turn."),
        ),
        Example(
            "empire abyss",
            "c4 2 banner",
            "discard move, place knight c3 e, place rune-strength c2 e",
            N_("Of six tiles, one is discarded, two are placed and three are kept."),
            hand="move knight rune-strength pikeman net swordsman",
        ),
    ),
    Topic(
        title=N_("Draw Ahead"),
        icon=None,
        text=(N_("An option that lets you plan your turn while the others play."),),
        example=Example(
            "harbingers guardians",
            "c2 1 banner, c4 2 banner",
            "",
            N_("The tiles of your next turn lie open before it begins."),
            hand="spark herne battle",
        ),
        house=(N_("Everyone sees what each waiting seat will draw next."),),
    ),
)
ENDING = (
    Topic(
        N_("The Final Battle"),
        "battle-start",
        (
            N_("When a seat draws its last tile, it finishes its turn. Every other seat takes one more."),
            N_("No Order may start a Battle in these turns."),
            N_("Then the Final Battle is fought, and the side with more health wins."),
        ),
        Example(
            "harbingers guardians",
            "c1 1 banner, c2 1 hunter e, c4 2 banner, b3 2 golem w",
            BATTLE,
            N_("The Hunter's two shots may decide the game."),
        ),
    ),
    Topic(
        N_("A tie"),
        "battle-start",
        (
            N_("If health is equal after the Final Battle, every seat takes one more turn. One more Battle decides."),
            N_("A seat whose stack is empty as that turn starts may only use Features."),
            N_("If health is still equal, the game is a draw."),
        ),
        Example(
            "abyss empire",
            "c2 1 wraith w, c4 2 banner",
            "teleport c2 b3 se",
            N_("With no tiles left, the Abyss can still teleport its Wraith."),
        ),
    ),
)
