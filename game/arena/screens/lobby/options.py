"""The rows that set a match's options, and the screen that has them all."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.arena.files.arenas import arenas
from game.arena.files.balance import starting_health
from game.arena.files.settings import BRAWL, MatchOptions
from game.arena.rules.state import Mode
from game.arena.screens.context import arena_settings, mode_of
from game.arena.screens.lobby.ways import way_for, ways
from game.core.files.match_info import MOST_BOUTS_TO_WIN
from game.core.files.table_options import UNDO_RULES
from game.core.i18n import N_, _
from game.core.rules import Team
from game.screens.lobby.rows import timer_row
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row, cycled, on_off

_BOUTS_TO_WIN = range(1, MOST_BOUTS_TO_WIN + 1)
_HEALTHS = range(1, 41)
MODE_NAMES = {Mode.DUEL: N_("Duel"), Mode.TEAMS: N_("2 against 2"), Mode.TWO_VS_ONE: N_("2 against 1")}
_UNDO = {
    "moves": (N_("Within a turn"), N_("Moves can be taken back, until something new is seen.")),
    "turns": (N_("Whole turns"), N_("Against bots, even a whole turn can be taken back.")),
    "off": (N_("Off"), N_("Every move stands.")),
}


_RULES = {
    "monoliths": (N_("Monoliths"), N_("Each player hides two tiles under their Banner, to unfold later.")),
    "reinforcements": (N_("Reinforcements"), N_("Hands of six, of which two are played: less luck, more thought.")),
    "draw_ahead": (N_("Draw Ahead"), N_("House rule: all see each player's next tiles, and can plan while waiting.")),
}


def chosen_options(session: Session) -> MatchOptions:
    """Give the options for the number of seats that there now are."""
    return arena_settings(session).options_for(mode_of(session.seating))


def choose_options(session: Session, options: MatchOptions) -> None:
    arena_settings(session).set_options(mode_of(session.seating), options)


def _change_rules(session: Session, **changes: Any) -> None:
    rules, table = chosen_options(session)
    choose_options(session, MatchOptions(replace(rules, **changes), table))


def _change_table(session: Session, **changes: Any) -> None:
    rules, table = chosen_options(session)
    choose_options(session, MatchOptions(rules, replace(table, **changes)))


def way_row(session: Session, *, with_brawl: bool = True) -> Row:
    settings = arena_settings(session)
    way = way_for(settings, settings.way)

    def change(step: int) -> None:
        settings.way = cycled([one.key for one in ways(settings) if with_brawl or one.key != BRAWL], way.key, step)

    return Row(_("Rules"), value=way.name, change=change, about=way.line)


def brawl_rows(session: Session) -> list[Row]:
    settings = arena_settings(session)
    choice = settings.brawl

    def change_bouts(step: int) -> None:
        settings.brawl = choice._replace(bouts_to_win=cycled(_BOUTS_TO_WIN, choice.bouts_to_win, step))

    def change_arena(step: int) -> None:
        settings.brawl = choice._replace(arena=cycled(["", *arenas()], choice.arena, step))

    return [
        Row(
            _("Bouts to win"),
            value=str(choice.bouts_to_win),
            change=change_bouts,
            about=_("A bout takes two to three minutes."),
        ),
        Row(
            _("Arena"),
            value=_(arenas()[choice.arena].title) if choice.arena else _("Random"),
            change=change_arena,
            about=_("Arenas differ in their pits, and in where the Banners stand."),
        ),
    ]


def rule_row(session: Session, key: str) -> Row:
    """Make the row that switches one of the `RuleOptions`."""
    label, about = _RULES[key]
    is_on = getattr(chosen_options(session).rules, key)
    return Row(
        _(label), value=on_off(is_on), change=lambda _step: _change_rules(session, **{key: not is_on}), about=_(about)
    )


def even_health_row(session: Session) -> Row:
    """Make the row that offers the health which evens the chosen factions out."""
    rules = chosen_options(session).rules
    factions = [player.faction or "" for player in session.seating.players]
    about = _("The weaker faction gets health from the stronger.")
    if all(factions):
        first, second = starting_health(replace(rules, even_health=True), factions)
        about = _("These factions are even with health {first} to {second}.").format(first=first, second=second)
    return Row(
        _("Even health"),
        value=on_off(rules.even_health),
        change=lambda _step: _change_rules(session, even_health=not rules.even_health),
        about=about,
    )


def screen_row(is_split: bool, set_split: Callable[[bool], None]) -> Row:
    return Row(
        _("Screen"),
        value=_("Split") if is_split else _("One board"),
        change=lambda _step: set_split(not is_split),
        about=_("Split gives each team a board of its own to plan on."),
    )


class MoreOptions(SessionDialog):
    """The dialog with all of a match's options."""

    def title(self) -> str:
        return _("Match options")

    def rows(self) -> Sequence[Row]:
        session = self.session
        settings = arena_settings(session)
        mode = mode_of(session.seating)
        table = chosen_options(session).table
        return [
            way_row(session, with_brawl=False),
            *(rule_row(session, key) for key in _RULES),
            timer_row(
                table.timer,
                lambda seconds: _change_table(session, timer=seconds),
                about=_("When time is up, the turn ends with the board as it is."),
            ),
            self._health_row(_("Health, left side"), "sun_health"),
            self._health_row(_("Health, right side"), "moon_health"),
            screen_row(settings.is_split(mode), lambda split: settings.set_split(mode, split=split)),
            self._forecast_row(_("Forecast, left side"), team=0),
            self._forecast_row(_("Forecast, right side"), team=1),
            Row(
                _("Hints"),
                value=on_off(table.hints),
                change=lambda _step: _change_table(session, hints=not table.hints),
                about=_("The action menu can show a good move, and why it is good."),
            ),
            self._undo_row(table.undo),
            Row(_("Done"), self.leave),
        ]

    def _health_row(self, label: str, key: str) -> Row:
        health = getattr(chosen_options(self.session).rules, key)
        return Row(
            label,
            value=str(health),
            change=lambda step: _change_rules(self.session, **{key: cycled(_HEALTHS, health, step)}),
            about=_("Less health for the stronger side evens a match out."),
        )

    def _forecast_row(self, label: str, team: Team) -> Row:
        without = chosen_options(self.session).table.teams_without_forecast
        return Row(
            label,
            value=on_off(team not in without),
            change=lambda _step: _change_table(self.session, teams_without_forecast=without ^ {team}),
            about=_("Shows what a Battle would do. Turn it off as a handicap."),
        )

    def _undo_row(self, rule: str) -> Row:
        name, about = _UNDO[rule]
        return Row(
            _("Undo"),
            value=_(name),
            change=lambda step: _change_table(self.session, undo=cycled(UNDO_RULES, rule, step)),
            about=_(about),
        )
