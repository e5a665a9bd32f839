"""The screen that begins a run: a faction, a difficulty and perhaps a seed."""

from collections.abc import Callable

from pygame import FRect

from game.arena.files.factions import built_in_factions
from game.arena.files.gauntlet import gauntlet_rules
from game.arena.screens.solo.cards import CardRow
from game.arena.solo.runs import FIGHTS, PLAYER, new_key, new_run
from game.core.buttons import Button
from game.core.files.progress import LARGEST_SEED, Run
from game.core.i18n import _
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import GOLD, HEADER_TINT, MUTED
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.scenes.keypad import DELETE, DONE, Keypad, Keys
from game.shell.ui import widgets
from game.shell.ui.menu import Row, RowMouseTarget, cycled, draw_row
from game.shell.ui.widgets import button_prompt

_SEED_KEYS = Keys(f"123456789{DELETE}0{DONE}", 3, shortest=1, longest=len(str(LARGEST_SEED)), secret=False)
_OPTIONS = around(MIDDLE_X, 836, 1100, 250)


class NewRun(Scene):
    """The choice of a faction, which begins the run."""

    notice_top = 20

    def __init__(self, session: Session, begin: Callable[[Run], None], leave: Callable[[], None]) -> None:
        self._session = session
        self._app = session.app
        self._begin = begin
        self._leave = leave
        self._factions = list(built_in_factions())
        self._ranks = range(min(session.profiles.current.ranks_won + 1, len(gauntlet_rules().ranks)))
        self.rank = self._ranks[-1]
        self.seed = session.rng.randint(0, LARGEST_SEED)
        self.cards = CardRow(len(self._factions), self._app.audio, self._choose)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Press(button=Button.BACK | Button.MENU):
                self._app.audio.play("back")
                self._leave()
            case DirectionInput(x=0, y=step):
                self._change_rank(step)
            case Pointer(target=RowMouseTarget("rank", step), click=True):
                self._change_rank(step or 1)
            case Press(button=Button.ACTIONS) | Pointer(target=RowMouseTarget("seed"), click=True):
                self._app.audio.play("confirm")
                self._app.push(Keypad(self._app, _SEED_KEYS, _("Seed"), self._set_seed, _seed_advice))
            case _:
                self.cards.handle(intent)

    def _choose(self, index: int) -> None:
        self._begin(new_run(self.seed, self._factions[index], self.rank, key=new_key(self._session.rng)))

    def _change_rank(self, step: int) -> None:
        self.rank = cycled(self._ranks, self.rank, step)
        self._app.audio.play("turn" if len(self._ranks) > 1 else "refuse")

    def _set_seed(self, text: str) -> None:
        self.seed = int(text)
        self._app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        self._session.screens.draw_backdrop(viewport, lit=False)
        viewport.dim(0.6)
        if self.is_covered:
            return
        widgets.shade_foot(viewport)
        rules = gauntlet_rules()
        widgets.panel(viewport, around(MIDDLE_X, 130, 1500, 190), GOLD, HEADER_TINT)
        widgets.heading(viewport, _("The Gauntlet"), 96, 72)
        words = _("Win {count} fights in a row. Each win changes your stack, and one loss ends the run.")
        viewport.text(words.format(count=FIGHTS), MIDDLE_X, 178, 34, align=CENTRE, within=1440)
        for faction, area in zip(self._factions, self.cards.draw(viewport, 276, 426, 390), strict=True):
            self._session.screens.lobby.draw_faction(viewport, faction, PLAYER, area)
            health = _("Health {health}").format(health=rules.health[faction])
            viewport.text(health, area.centerx, area.bottom - 50, 40, GOLD, align=CENTRE, within=area.width - 40)
        widgets.panel(viewport, _OPTIONS)
        rows = {
            "rank": Row(
                _("Difficulty"),
                value=_(rules.ranks[self.rank].name),
                change=self._change_rank if len(self._ranks) > 1 else None,
            ),
            "seed": Row(_("Seed"), value=str(self.seed)),
        }
        for place, (key, row) in enumerate(rows.items()):
            draw_row(viewport, FRect(_OPTIONS.left + 150, _OPTIONS.top + 26 + 72 * place, 800, 60), row, key, None)
        if len(self._ranks) < len(rules.ranks):
            advice = _("Winning a run opens the next difficulty.")
            viewport.text(advice, MIDDLE_X, _OPTIONS.bottom - 44, 30, MUTED, align=CENTRE, within=_OPTIONS.width - 60)
        prompts = [
            button_prompt(_("Begin"), Button.LEFT, Button.CONFIRM),
            *([button_prompt(_("Up, down: difficulty"), Button.DOWN)] if len(self._ranks) > 1 else []),
            button_prompt(_("Seed"), Button.ACTIONS),
            button_prompt(_("Back"), Button.BACK),
        ]
        widgets.draw_button_prompts(viewport, self._app.device, prompts)


def _seed_advice() -> str:
    return _("The same seed gives the same run again.")
