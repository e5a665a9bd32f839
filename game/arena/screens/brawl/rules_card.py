"""Brawl on one card."""

from game.arena.screens.how_to_play import HowToPlay
from game.core.i18n import N_


class BrawlRulesCard(HowToPlay):
    """The screen that explains Brawl on one card."""

    steps = (
        ("abyss", "banner", N_("Win"), N_("Bring the enemy Banner to 0 health. Late rounds add Pressure.")),
        ("empire", "pikeman", N_("Place"), N_("All place at once. Rivals see your tiles face down until the Battle.")),
        (
            "guardians",
            "entrenchment",
            N_("Be first"),
            N_("The team that is ready first is Entrenched against one Wound."),
        ),
        (
            "guardians",
            "axeman",
            N_("Initiative"),
            N_("The highest numbers strike first. Most tiles fall to one Wound."),
        ),
    )
