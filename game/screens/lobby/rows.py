"""The lobby's rows that are the same for every game."""

from functools import partial

from game.core.difficulty import DIFFICULTIES, difficulty_name
from game.core.i18n import N_, _
from game.screens.lobby import lineup
from game.session.seating import Player
from game.session.session import Session
from game.shell.ui.menu import Row, cycled

_ABOUT_DIFFICULTIES = {
    "easy": N_("Overlooks things. Good for a first match."),
    "normal": N_("Plans its whole turn."),
    "hard": N_("Thinks of your reply too."),
    "master": N_("Punishes every mistake."),
}


def mode_row(session: Session) -> Row:
    modes = session.screens.lobby.modes
    seats = len(session.seating.players)

    def change(step: int) -> None:
        large_enough = [count for count in modes if count >= len(session.seating.devices)]
        lineup.resize(session, cycled(large_enough, seats, step))

    return Row(_("Mode"), value=modes[seats], change=change, about=_("Bots fill the seats that nobody takes."))


def difficulty_row(session: Session, player: Player, bot: str) -> Row:
    def change(step: int) -> None:
        player.bot = session.settings.bot = cycled(DIFFICULTIES, bot, step)

    return Row(_("Level"), value=difficulty_name(bot), change=change, about=_(_ABOUT_DIFFICULTIES.get(bot, "")))


def faction_row(session: Session, player: Player) -> Row:
    name = session.screens.lobby.faction_name(player.faction) if player.faction else _("Random")
    return Row(_("Faction"), value=name, change=partial(_change_faction, session, player))


def _change_faction(session: Session, player: Player, step: int) -> None:
    """Step to the next faction. Those that others have come last, whichever way one steps from Random."""
    factions = session.screens.lobby.factions()
    taken = {other.faction for other in session.seating.players if other is not player}
    free = [faction for faction in factions if faction not in taken]
    if player.faction is None and step < 0 and free:
        player.faction = free[-1]
    else:
        player.faction = cycled(
            [None, *free, *(faction for faction in factions if faction in taken)], player.faction, step
        )
