"""Looking without moving: into one's Monolith, at the stacks, and through a Battle step by step."""

import math

import esper

from game.arena.play.components import Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import LINES_A_PAGE, Extra, Look, Role
from game.arena.play.stance import Stance, stances
from game.arena.play.systems.foresight import aimed_move
from game.arena.play.telling import log_of
from game.arena.play.world import the
from game.arena.rules import events as ev
from game.arena.rules.forecast import Beat, beats_of, forecasts
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import team_of
from game.shell.bindings import Button
from game.shell.i18n import _


class LookingSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        for stance in stances():
            stance.choices.sights = self._sights(stance, the(Table).view)
            look = stance.draft.look
            if look is not None and look.what not in stance.choices.sights:
                stance.draft.look = None
            elif look is not None:
                self._work(stance, look)
            elif stance.inbox.press is Button.ACTIONS and stance.may_step_through:
                stance.inbox.press = None
                begin_look(self._context, stance, Extra.FORECAST)

    def _sights(self, stance: Stance, view: State) -> tuple[Extra, ...]:
        """All but the Monolith take the place of the board, so none is offered while another person acts on it."""
        context, team = self._context, team_of(stance.seat)
        own_board = stance.choices.role is Role.ACT or view.actor not in context.seating.people
        own_board |= context.split and not the(Table).in_battle and team_of(view.actor or 0) != team
        free = own_board and view.stage is Stage.TURNS and not (the(Table).in_battle and the(Playback).busy)
        offered = {
            Extra.FORECAST: free and context.forecasts[team],
            Extra.LAST_BATTLE: free and context.match.last_battle is not None and not the(Table).in_battle,
            Extra.STACKS: free,
            Extra.LOG: free and bool(context.match.moves),
            Extra.PEEK: bool(view.monoliths) and any(view.monoliths[stance.seat].hidden),
        }
        return tuple(extra for extra, shown in offered.items() if shown)

    def _work(self, stance: Stance, look: Look) -> None:
        press, stance.inbox.press = stance.inbox.press, None
        device = stance.cursor.device
        if press is Button.BACK or press is Button.ACTIONS:
            stance.draft.look = None
            self._context.app.audio.play("back")
        elif look.what is Extra.PEEK:
            # The press that opened the look is still down, so only a new one counts.
            held = (press is Button.CONFIRM or look.secrets) and device is not None and device.holds(Button.CONFIRM)
            look.secrets = self._context.match.view(stance.seat).monoliths[stance.seat].hidden if held else ()
        elif press is Button.CONFIRM:
            look.page = (look.page + 1) % look.pages
            self._context.app.audio.play("cursor")


def begin_look(context: Context, stance: Stance, what: Extra) -> None:
    view = the(Table).view
    if what is Extra.LOG:
        lines = tuple(log_of(context.match.opening, context.match.events[: the(Playback).heard], context.seating))
        pages = max(1, math.ceil(len(lines) / LINES_A_PAGE))
        stance.draft.look = Look(what, pages=pages, page=pages - 1, lines=lines)
        context.app.audio.play("confirm")
        return
    if what is Extra.PEEK or what is Extra.STACKS:
        stance.draft.look = Look(what, pages=len(view.options.seats), page=stance.seat)
        context.app.audio.play("confirm")
        return
    beats = (
        _last_battle(context)
        if what is Extra.LAST_BATTLE
        else next(forecasts(stance.choices.state, aimed_move(stance))).beats
    )
    if beats:
        stance.draft.look = Look(what, pages=len(beats), beats=tuple(beats))
    else:
        stance.complain(_("Nothing was struck") if what is Extra.LAST_BATTLE else _("Nothing would be struck"))
    context.app.audio.play("confirm" if beats else "refuse")


def _last_battle(context: Context) -> list[Beat]:
    events = context.match.events[context.match.last_battle :]
    return (
        beats_of(context.match.opening, events[: events.index(ev.BattleEnded())]) if ev.BattleEnded() in events else []
    )
