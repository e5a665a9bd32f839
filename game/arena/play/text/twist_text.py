"""A fight's twist in a few words."""

from game.arena.play.text.names import tile_name
from game.arena.rules.state import Goal, State, Twist
from game.core.i18n import N_, _

_GOALS = {
    Goal.HUNT: N_("Their Banner is warded. Each of their tiles that falls costs it {count}."),
    Goal.HILL: N_("Their Banner is warded. Hold the centre in a Battle to take {count}."),
    Goal.SIEGE: N_("Their Banner is warded. Every Battle costs it {count}."),
}


def twist_in_words(twist: Twist) -> str:
    """Say what matters most of a twist. Empty if it does nothing."""
    if twist.goal is not None:
        return _(_GOALS[twist.goal]).format(count=twist.pressure)
    if twist.raises is not None:
        return _("After each Battle, a new tile rises for them: {tile}.").format(tile=tile_name(twist.raises))
    return _("After each Battle, the rim moves one cell clockwise.") if twist.wheel else ""


def board_change(view: State) -> str:
    """Announce what a boss does to the board."""
    twist = view.options.twist
    return _("The rim turns") if twist and twist.wheel else _("A tile rises")
