"""The screen between the fights of a run: the next opponents, a reward, or how the run has ended."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arena.files.gauntlet import face_icon, gauntlet_rules, opponent
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.tiles import team_of
from game.arena.screens.context import draw_context
from game.arena.screens.solo.cards import CardRow
from game.arena.screens.solo.run_drawing import draw_offer, draw_opponent, draw_run_heading, draw_stack
from game.arena.solo import runs
from game.arena.solo.fights import fight_seed, fight_start, opponent_bot
from game.arena.solo.runs import keep_run
from game.core.buttons import Button
from game.core.files.progress import Run
from game.core.files.table_options import TableOptions
from game.core.i18n import _
from game.core.storage.saves import Save
from game.session.level_setup import give_a_lone_person_the_pad
from game.session.match_setup import MatchSetup, Position
from game.session.profile_names import shown_name
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import GOLD, MUTED, SUCCESS, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_centred
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import Intent, Press
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

_STACK = FRect(30, 222, 1860, 764)


class Gauntlet(Scene):
    """Shows a run as it stands, and takes its next choice. Each choice is stored at once."""

    notice_top = 220

    def __init__(self, session: Session, run: Run, leave: Callable[[], None]) -> None:
        self._session = session
        self._app = session.app
        self._leave = leave
        self._shows_stack = False
        self._open(run)

    def _open(self, run: Run) -> None:
        self.run = run
        self._offers = runs.offers_of(run) if runs.owes_a_reward(run) else []
        self._opponents: list[str] = []
        if runs.is_over(run):
            self.cards = CardRow(1, self._app.audio, lambda _index: self._leave())
        elif self._offers:
            self.cards = CardRow(len(self._offers), self._app.audio, self._take)
        else:
            self._opponents = [run.fighting] if run.fighting else runs.stages_of(run.seed)[len(run.beaten)]
            self.cards = CardRow(len(self._opponents), self._app.audio, self._fight)

    def _keep(self, run: Run) -> None:
        self._session.profiles.change(partial(keep_run, run))
        self._open(run)

    def _take(self, index: int) -> None:
        self._keep(runs.with_reward(self.run, self._offers[index]))

    def _fight(self, index: int) -> None:
        """Begin a fight, or go on with its save."""
        session = self._session
        chosen = self._opponents[index]
        key = runs.fight_key(self.run)
        if save := _saved_fight(session, self.run):
            session.navigator.resume(save.level.path)
            return
        self._keep(replace(self.run, fighting=chosen))
        who = opponent(chosen)
        player = Player(shown_name(session.profiles.current), self.run.faction)
        seating = Seating([player, Player(who.name, chosen, opponent_bot(self.run, chosen), opponent=chosen)], team_of)
        give_a_lone_person_the_pad(self._app, seating)
        position = Position(fight_start(self.run, chosen), seed=fight_seed(self.run))
        session.navigator.play(MatchSetup(seating, TableOptions(hints=False), position=position, run=key))

    def handle(self, intent: Intent) -> None:
        button = intent.button if isinstance(intent, Press) else None
        if button is Button.ACTIONS or (self._shows_stack and button is not None):
            self._shows_stack = not self._shows_stack
            self._app.audio.play("cursor")
        elif button in (Button.BACK, Button.MENU):
            self._app.audio.play("back")
            self._leave()
        elif not self._shows_stack:
            self.cards.handle(intent)

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport)
        draw.arena(lit=False)
        viewport.dim(0.6)
        widgets.shade_foot(viewport)
        draw_run_heading(draw, self.run)
        prompts = [button_prompt(_("Your stack"), Button.ACTIONS), button_prompt(_("Back"), Button.BACK)]
        if self._shows_stack:
            draw_stack(draw, list(runs.faction_of(self.run).kinds.values()), _STACK)
            del prompts[0]
        elif runs.is_over(self.run):
            self._draw_end(draw)
            prompts.insert(0, button_prompt(_("Done"), Button.CONFIRM))
        elif self._offers:
            self._draw_offers(draw)
            prompts.insert(0, button_prompt(_("Take"), Button.LEFT, Button.CONFIRM))
        else:
            for one, area in zip(self._opponents, self.cards.draw(viewport, 236, 896, 744), strict=True):
                draw_opponent(draw, self.run, one, area)
            buttons = (Button.LEFT, Button.CONFIRM) if len(self._opponents) > 1 else (Button.CONFIRM,)
            prompts.insert(0, button_prompt(_("Fight"), *buttons))
        widgets.draw_button_prompts(viewport, self._app.device, prompts)

    def _draw_offers(self, draw: DrawContext) -> None:
        widgets.panel(draw.viewport, around(MIDDLE_X, 262, 1200, 76))
        widgets.heading(draw.viewport, _("Choose a change to your stack"), 262, 44, within=1140)
        for offer, area in zip(self._offers, self.cards.draw(draw.viewport, 334, 584, 646), strict=True):
            draw_offer(draw, self.run, offer, area)

    def _draw_end(self, draw: DrawContext) -> None:
        viewport = draw.viewport
        run = self.run
        (area,) = self.cards.draw(viewport, 250, 1100, 710)
        is_won = runs.is_won(run)
        title = _("You have run the Gauntlet!") if is_won else _("The run is over")
        room = area.width - 60
        viewport.text(
            title,
            MIDDLE_X,
            area.top + 70,
            60,
            SUCCESS if is_won else WARNING,
            face=Face.TITLE,
            align=CENTRE,
            within=room,
        )
        if is_won or not run.fighting:
            draw.icon("medals/gauntlet", MIDDLE_X, area.top + 290, 300, 1 if is_won else 0.3)
        else:
            draw.icon(face_icon(run.fighting), MIDDLE_X, area.top + 290, 300)
        fights = _("Fights won: {won} of {count}").format(won=len(run.beaten), count=runs.FIGHTS)
        viewport.text(fights, MIDDLE_X, area.top + 500, 46, align=CENTRE, within=room)
        ranks = gauntlet_rules().ranks
        if is_won and run.rank + 1 < len(ranks):
            opened = _("The difficulty {name} is open.").format(name=_(ranks[run.rank + 1].name))
            draw_centred(viewport, opened, MIDDLE_X, area.top + 580, room, 38, GOLD)
        elif not run.day:
            draw_centred(
                viewport, _("The same seed gives the same run again."), MIDDLE_X, area.top + 580, room, 34, MUTED
            )


def retire_fight(session: Session, run: Run | None) -> None:
    """Move the save of a run that is given up to the replays."""
    if run and (save := _saved_fight(session, run)):
        session.save_store.move_to_replays(save)


def _saved_fight(session: Session, run: Run) -> Save | None:
    return session.save_store.latest(lambda info: info.run == runs.fight_key(run)) if run.fighting else None
