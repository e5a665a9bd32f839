"""The Solo screen: the current profile, and what there is to play alone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arena.files.factions import built_in_factions
from game.arena.files.settings import PRESETS
from game.arena.play.text.names import short_name
from game.arena.rules.tiles import team_of
from game.arena.screens.context import draw_context
from game.arena.screens.learning.built_in import level_at, paths_in
from game.arena.screens.learning.puzzle import PuzzleScene
from game.arena.screens.solo.counting import give_medals
from game.arena.screens.solo.gauntlet import Gauntlet, retire_fight
from game.arena.screens.solo.medals import MEDALS
from game.arena.screens.solo.new_run import NewRun
from game.arena.screens.solo.profile_card import MedalMouseTarget, draw_profile
from game.arena.screens.solo.profile_menu import ProfileMenu
from game.arena.solo import daily, runs
from game.arena.solo.rating import next_opponent
from game.arena.solo.runs import keep_run
from game.core.buttons import Button
from game.core.difficulty import difficulty_name
from game.core.files.progress import Profile, Run
from game.core.i18n import _, ngettext
from game.screens.question import ask_to_give_up
from game.session.level_setup import give_a_lone_person_the_pad
from game.session.match_setup import MatchSetup
from game.session.profile_names import shown_name
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import GOLD, HEADER_TINT
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row, cycled
from game.shell.ui.widgets import button_prompt

_MENU = FRect(30, 140, 680, 760)
_CARD = FRect(730, 140, 1160, 760)
_ABOUT = FRect(30, 916, 1860, 76)


class Solo(Scene):
    """The way to the Gauntlet, the daily puzzle and run, and the suggested match."""

    notice_top = 20

    def __init__(self, session: Session) -> None:
        self._session = session
        self._app = session.app
        self._medal = next(iter(MEDALS))
        self.menu = Menu(self._rows, session.app.audio)

    @property
    def _profile(self) -> Profile:
        return self._session.profiles.current

    def _rows(self) -> list[Row]:
        return [
            *self._run_rows(),
            self._daily_run_row(),
            self._daily_puzzle_row(),
            self._suggestion_row(),
            *self._last_rows(),
        ]

    def _run_rows(self) -> list[Row]:
        run = self._profile.run
        if run is None or runs.is_over(run):
            about = _("{count} fights against named opponents, in about 50 minutes.").format(count=runs.FIGHTS)
            return [Row(_("The Gauntlet"), self._new_run, about=about)]
        return [
            Row(_("Continue the Gauntlet"), partial(self._go_on, run), about=_standing(run)),
            Row(_("New run"), self._new_run, about=_("It takes the place of the run that is under way.")),
        ]

    def _daily_run_row(self) -> Row:
        """An unfinished run of an earlier day goes on, so that midnight ends none."""
        day = daily.today()
        run = self._profile.daily_run
        is_under_way = run and (run.beaten or run.fighting) and not runs.is_over(run) and runs.can_go_on(run)
        if run and (is_under_way or run.day == day.isoformat()):
            return Row(_("Daily run"), partial(self._go_on, run), about=_standing(run))
        faction = short_name(built_in_factions()[daily.daily_run(day, "").faction])
        about = _("One try at today's Gauntlet, which is the same for everybody. Faction: {faction}.").format(
            faction=faction
        )
        return Row(
            _("Daily run"),
            lambda: self._begin(daily.daily_run(day, runs.new_key(self._session.rng))),
            about=about,
        )

    def _daily_puzzle_row(self) -> Row:
        streak = self._profile.streak
        days = daily.streak_on(daily.today(), streak)
        parts = [_("Solved today.") if streak.last == daily.today().isoformat() else _("A new one every day.")]
        if days:
            parts.append(ngettext("{count} day in a row.", "{count} days in a row.", days).format(count=days))
        return Row(_("Daily puzzle"), self._solve_daily_puzzle, about=" ".join(parts))

    def _suggestion_row(self) -> Row:
        bot, faction = next_opponent(self._profile)
        about = _("A rated duel at your level, with the faction that you have played least: {faction}.")
        return Row(
            _("Next opponent: {level} bot").format(level=difficulty_name(bot)),
            partial(self._play, bot, faction),
            about=about.format(faction=short_name(built_in_factions()[faction])),
        )

    def _last_rows(self) -> Sequence[Row]:
        session = self._session
        medal = MEDALS[self._medal]
        return [
            Row(_("Medals"), value=_(medal.name), change=self._change_medal, about=_(medal.about)),
            Row(
                _("Profile"),
                lambda: self._app.push(ProfileMenu(session)),
                shown_name(self._profile),
                self._change_profile,
                about=_("Every name that plays has its own progress, record, rating and medals."),
            ),
            Row(_("Back"), session.navigator.title),
        ]

    def _change_medal(self, step: int) -> None:
        self._medal = cycled(list(MEDALS), self._medal, step)

    def _change_profile(self, step: int) -> None:
        profiles = self._session.profiles
        from_the_end = len(self._rows()) - self.menu.index
        profiles.choose(cycled([one.name for one in profiles.progress.profiles], self._profile.name, step))
        # A profile with a run under way has one more row.
        self.menu.index = len(self._rows()) - from_the_end

    def _come_back(self) -> None:
        self._app.show(self)

    def _new_run(self) -> None:
        self._app.show(NewRun(self._session, self._begin_own_run, self._come_back))

    def _begin_own_run(self, run: Run) -> None:
        old = self._profile.run
        if old is None or runs.is_over(old):
            self._begin(run)
            return

        def give_up() -> None:
            retire_fight(self._session, old)
            self._begin(run)

        ask_to_give_up(self._session, give_up, is_run=True)

    def _begin(self, run: Run) -> None:
        self._session.profiles.change(partial(keep_run, run))
        self._go_on(run)
        if not (self._profile.lessons or self._profile.records):
            self._app.push(self._session.screens.how_to_play())

    def _go_on(self, run: Run) -> None:
        if runs.can_go_on(run):
            self._app.show(Gauntlet(self._session, run, self._come_back))
        else:
            self._app.notify(_("This run needs an opponent or a reward that is not installed."))

    def _solve_daily_puzzle(self) -> None:
        day = daily.today()
        profiles = self._session.profiles
        level = level_at(daily.daily_puzzle(day, paths_in("puzzles")))
        scene = PuzzleScene(self._session, level, lambda _done: self._come_back(), place=_("Daily puzzle"))

        def extend_streak(profile: Profile) -> None:
            profile.streak = daily.after_solving(day, profile.streak)

        def solved() -> None:
            scene.give_stars()
            profiles.change(extend_streak)
            for key in give_medals(profiles, profiles.current):
                self._app.notify(_("Medal: {name}").format(name=_(MEDALS[key].name)))

        scene.when_done = solved
        self._app.show(scene)

    def _play(self, bot: str, faction: str) -> None:
        seating = Seating([Player(shown_name(self._profile), faction), Player(bot=bot)], team_of)
        give_a_lone_person_the_pad(self._app, seating)
        rules, table = PRESETS["classic"]
        self._session.navigator.play(
            MatchSetup(seating, replace(table, hints=False), rules=replace(rules, even_health=True))
        )

    def handle(self, intent: Intent) -> None:
        match intent:
            case Press(button=Button.BACK | Button.MENU):
                self._app.audio.play("back")
                self._session.navigator.title()
            case Pointer(target=MedalMouseTarget(key)):
                self._medal = key
                self.menu.index = len(self._rows()) - len(self._last_rows())
            case _:
                self.menu.handle(intent)

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport)
        draw.arena(lit=False)
        widgets.shade_foot(viewport)
        if self.is_covered:
            return
        widgets.panel(viewport, around(MIDDLE_X, 72, 600, 96), GOLD, HEADER_TINT)
        widgets.heading(viewport, _("Solo"), 72, within=560)
        widgets.panel(viewport, _MENU)
        self.menu.draw(viewport, _MENU.centerx, _MENU.top + 26, _MENU.width - 48, 90)
        row = self.menu.row
        draw_profile(draw, self._profile, _CARD, self._medal if row.change == self._change_medal else None)
        if row.about:
            widgets.panel(viewport, _ABOUT)
            viewport.text(row.about, *_ABOUT.center, 36, GOLD, align=CENTRE, within=_ABOUT.width - 60)
        widgets.draw_button_prompts(
            viewport, self._app.device, [*row.button_prompts, button_prompt(_("Back"), Button.BACK)]
        )


def _standing(run: Run) -> str:
    if runs.is_over(run):
        return _("Fights won: {won} of {count}").format(won=len(run.beaten), count=runs.FIGHTS)
    return _("Fight {number} of {count}, with {health} health.").format(
        number=len(run.beaten) + 1, count=runs.FIGHTS, health=run.health
    )
