"""The lobby's rows that are the same for every game."""

from collections.abc import Callable
from functools import partial

from game.core.difficulty import difficulty_name
from game.core.i18n import _
from game.core.words import minutes_and_seconds
from game.screens.lobby import lineup
from game.session.seating import Player
from game.session.session import Session
from game.shell.ui.menu import Row, cycled

_TIMERS = (0, 20, 30, 45, 60, 90, 120, 180, 300)


def timer_row(timer: int, set_timer: Callable[[int], None], about: str) -> Row:
    return Row(
        _("Turn timer"),
        value=minutes_and_seconds(timer) if timer else _("Off"),
        change=lambda step: set_timer(cycled(_TIMERS, timer, step)),
        about=about,
    )


def mode_row(session: Session) -> Row:
    modes = session.screens.lobby.modes
    seats = len(session.seating.players)

    def change(step: int) -> None:
        large_enough = [count for count in modes if count >= len(session.seating.devices)]
        lineup.resize(session, cycled(large_enough, seats, step))

    return Row(_("Mode"), value=modes[seats], change=change, about=_("Bots fill the seats that nobody takes."))


def difficulty_row(session: Session, player: Player, bot: str) -> Row:
    difficulties = session.screens.lobby.difficulties

    def change(step: int) -> None:
        player.bot = session.settings.bot = cycled(list(difficulties), bot, step)

    return Row(_("Level"), value=difficulty_name(bot), change=change, about=difficulties.get(bot, ""))


def faction_row(session: Session, player: Player) -> Row:
    lobby = session.screens.lobby
    if lobby.factions_are_drafted:
        return Row(lobby.faction_word, value=_("By draft"))
    name = lobby.faction_name(player.faction) if player.faction else _("Random")
    return Row(lobby.faction_word, value=name, change=partial(_change_faction, session, player))


def _change_faction(session: Session, player: Player, step: int) -> None:
    """Step to the next faction. Those that others have come last, whichever way one steps from Random, or never."""
    lobby = session.screens.lobby
    factions = lobby.factions()
    taken = {other.faction for other in session.seating.players if other is not player}
    free = [faction for faction in factions if faction not in taken]
    if player.faction is None and step < 0 and free:
        player.faction = free[-1]
    else:
        shared = [faction for faction in factions if faction in taken and not lobby.factions_are_unique]
        player.faction = cycled([None, *free, *shared], player.faction, step)
