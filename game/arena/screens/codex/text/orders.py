"""What Orders do. A page shows the first Order with the effect, and the icon only if no faction has one."""

from game.arena.rules.tiles import OrderEffect
from game.arena.screens.codex.topics import Example, Topic
from game.core.i18n import N_

EFFECTS = {
    OrderEffect.BATTLE: Topic(
        N_("Battle"),
        "burst",
        (
            N_("Starts a Battle, in which the tiles of both sides attack. It ends your turn."),
            N_("It is barred once any seat has drawn its last tile."),
            N_("A Charge is still allowed then."),
        ),
        Example(
            "guardians abyss",
            "c2 1 veteran e, c3 2 demon w falls, b2 2 spike sw falls",
            "play battle",
            N_("A good moment: the Veteran strikes first, and fells both."),
        ),
    ),
    OrderEffect.CHARGE: Topic(
        title=N_("Charge"),
        icon="cavalry",
        text=(
            N_(
                "A Cavalry tile steps exactly one cell, ends with blades on an enemy, and attacks alone. The turn ends."
            ),
            N_("It attacks once, with the gifts of its new cell, unless it arrives dead or disarmed."),
            N_("A netted tile cannot Charge. A Charge is no Battle: no Poison acts and no Monolith folds."),
        ),
        example=Example(
            "empire abyss",
            "c2 1 knight e, c4 2 banner, b3 1 rune-strength sw",
            "play battle-charge c2 c3 e",
            N_("The Knight rides into the Rune's link and strikes for 3."),
        ),
        house=(N_("A tile that arrives in a net does not attack either."),),
    ),
    OrderEffect.MOVE: Topic(
        N_("Move"),
        "maneuver",
        (
            N_("A friendly tile steps to an empty cell beside it, turns, or both."),
            N_("That may be a Rune or a Banner, but no netted tile."),
        ),
        Example(
            "empire abyss",
            "c3 1 banner, c4 2 demon w, b3 2 spike sw",
            "play move c3 c2 nw",
            N_("The Banner steps out of reach."),
        ),
    ),
    OrderEffect.FALSE_ORDER: Topic(
        N_("False Order"),
        "maneuver",
        (
            N_("An enemy tile steps to an empty cell beside it, turns, or both, as you choose."),
            N_("That may be a Rune or a Banner, but no netted tile."),
        ),
        Example(
            "guardians abyss",
            "c2 1 banner, c3 2 demon w",
            "play false-order c3 c4 e",
            N_("The Demon is sent off, with its back to the Banner."),
        ),
    ),
    OrderEffect.PUSH: Topic(
        N_("Push"),
        "maneuver",
        (
            N_("A friendly tile pushes an enemy beside it one step, to an empty cell two away from the pusher."),
            N_("If there are several such cells, the enemy's owner chooses. The tile does not turn."),
            N_("Neither tile may be netted."),
        ),
        Example(
            "guardians abyss",
            "c2 1 banner, c3 2 demon w, b3 1 golem sw",
            "play push c2 c3, retreat c4",
            N_("The Banner pushes the Demon. The Abyss picks one of the two cells that are left."),
        ),
    ),
    OrderEffect.ROTATION: Topic(
        N_("Rotation"),
        "rotation",
        (N_("A friendly tile turns to any facing. It must not be netted."),),
        Example(
            "guardians abyss",
            "c2 1 crossbowman nw, c4 2 banner",
            "play rotation c2 e",
            N_("The Crossbowman turns to aim at the Banner."),
        ),
    ),
    OrderEffect.NET: Topic(
        title=N_("Net"),
        icon="net",
        text=(
            N_("Nets any enemy that has no Net marker, until the end of the next Battle."),
            N_("That tile cannot attack, net, give, push or move, and cannot be moved or turned."),
        ),
        example=Example(
            "empire abyss",
            "c2 1 banner, c3 2 demon w",
            "play net c3",
            N_("The Demon will sit out the next Battle."),
        ),
        house=(N_("It may be played on a tile that a net edge already holds."),),
    ),
    OrderEffect.ENTRENCHMENT: Topic(
        title=N_("Entrenchment"),
        icon="entrenched",
        text=(
            N_("A friendly tile gets a marker that cancels its next Wound. Until then it counts as Toughness 1."),
            N_("The tile may be netted, but must not have such a marker already."),
            N_("It protects a Banner too."),
        ),
        example=Example(
            "guardians abyss",
            "c2 1 axeman e, c3 2 mygalomorph w",
            "play entrenchment c2",
            N_("The Axeman will now survive the Mygalomorph's blow."),
        ),
        house=(N_("A cancelled Wound still counts for Venom."),),
    ),
    OrderEffect.PRECISE_SHOT: Topic(
        N_("Precise Shot"),
        "ranged",
        (
            N_("Deals 1 Wound at once to any enemy but a Banner."),
            N_("Armor does not help against it. Regeneration and Entrenchment do."),
        ),
        Example(
            "harbingers empire",
            "c2 1 banner, c3 2 dragon-rider w falls",
            "play precise-shot c3",
            N_("The Dragon Rider falls in spite of his Armor."),
        ),
    ),
    OrderEffect.FIRE_CONCOCTION: Topic(
        title=N_("Fire Concoction"),
        icon="burst",
        text=(
            N_("Deals 1 Wound at once to each tile in three cells that all touch, friends too. Banners are safe."),
            N_("Each tile takes a hit of its own. Armor does not help."),
        ),
        example=Example(
            "guardians abyss",
            "b2 2 spike sw falls, b3 2 wraith e falls, c3 1 golem e, c4 2 banner",
            "play fire-concoction b2 b3 c3",
            N_("Two enemies burn, and the Guardians' own Golem takes a Wound."),
        ),
        house=(N_("It may be aimed at empty cells."),),
    ),
}
