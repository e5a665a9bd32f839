"""What lasts from one screen to the next: the players, their series and the settings."""

import random
import sys
from dataclasses import dataclass, field

from game.arena.art.sprites import Sprites
from game.arena.bots.thinkers import Thinker
from game.arena.files.factions import built_in_factions
from game.arena.files.reading import FileError
from game.arena.files.settings import MatchOptions, Settings, read_settings, write_settings
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.render.easel import Easel
from game.arena.play.seating import Seating
from game.arena.rules.state import Mode, Options, seat_count
from game.arena.rules.turns import new_game
from game.paths import data_folder
from game.shell.app import App, Comfort
from game.shell.bindings import ESSENTIALS, Button
from game.shell.catalogues import CatalogueError, speak
from game.shell.device import Feel
from game.shell.i18n import _
from game.shell.languages import CHOICES
from game.shell.viewport import Viewport

SETTINGS_FILE = "settings.toml"


def saved_settings() -> Settings:
    path = data_folder() / SETTINGS_FILE
    if not path.exists():
        return Settings()
    return read_settings(path, [one.value for one in Button], [one.value for one in ESSENTIALS], CHOICES)


@dataclass
class Evening:
    app: App
    sprites: Sprites
    lots: random.Random
    thinker: Thinker
    settings: Settings = field(default_factory=Settings)
    seating: Seating = field(default_factory=lambda: Seating([]))
    forced_language: str | None = None
    """From the command line. It is not saved, and holds until a player chooses another."""
    _may_save: bool = True

    @property
    def mode(self) -> Mode:
        return next(mode for mode in Mode if seat_count(mode) == len(self.seating.players))

    @property
    def options(self) -> MatchOptions:
        return self.settings.duel if self.mode is Mode.DUEL else self.settings.teams

    @options.setter
    def options(self, options: MatchOptions) -> None:
        setattr(self.settings, "duel" if self.mode is Mode.DUEL else "teams", options)

    @property
    def split(self) -> bool:
        return self.settings.split_duels if self.mode is Mode.DUEL else self.settings.split_teams

    @split.setter
    def split(self, split: bool) -> None:
        setattr(self.settings, "split_duels" if self.mode is Mode.DUEL else "split_teams", split)

    @property
    def language(self) -> str:
        return self.forced_language or self.settings.language

    def choose_language(self, language: str) -> None:
        self.forced_language, self.settings.language = None, language
        self.app.notify("")
        self._speak()
        self.keep_settings()

    def _speak(self) -> None:
        try:
            speak(self.language)
        except CatalogueError as error:
            message = f"Using English, since a translation is broken. {error}"
            print(f"monolith-arena: {message}", file=sys.stderr)
            self.app.notify(message)

    def easel(self, viewport: Viewport, between: float = 1) -> Easel:
        return Easel(viewport, self.sprites, self.app.seconds, between, calm=self.app.comfort.calm)

    def new_match(self) -> Context:
        """Lots decide who starts, and the factions that nobody chose. Those differ from the rest where they can."""
        chosen, players = self.options, self.seating.players
        spare = [one for one in built_in_factions().values() if all(player.faction is not one for player in players)]
        self.lots.shuffle(spare)
        factions = tuple(player.faction or spare.pop() for player in players)
        options = Options(self.mode, factions, chosen.reinforcements, chosen.monoliths, chosen.draw_ahead)
        seed = self.lots.getrandbits(32)
        state = new_game(options, seed, first=self.lots.choice(options.order))
        state.health = [chosen.sun_health, chosen.moon_health]
        return Context(
            self.app,
            Match(state, seed),
            self.seating,
            self.thinker,
            self.split,
            chosen.timer,
            (chosen.sun_forecast, chosen.moon_forecast),
            chosen.hints,
        )

    def load_settings(self) -> None:
        """A file that cannot be used is reported and left as it is."""
        try:
            self.settings = saved_settings()
        except (FileError, OSError) as error:
            self._may_save = False
            self._speak()
            self.app.notify(_("Using the usual settings, and saving none. {error}").format(error=error))
        else:
            self._speak()
        self._apply_settings()

    def set(self, name: str, value: object) -> None:
        """Change one setting, and keep it."""
        setattr(self.settings, name, value)
        self.keep_settings()

    def keep_settings(self) -> None:
        self._apply_settings()
        try:
            if self._may_save:
                write_settings(data_folder() / SETTINGS_FILE, self.settings)
        except OSError as error:
            self._may_save = False
            self.app.notify(_("The settings cannot be saved: {cause}").format(cause=error.strerror))

    def _apply_settings(self) -> None:
        settings, audio = self.settings, self.app.audio
        audio.music.volume, audio.effects_volume = settings.music_volume / 100, settings.effects_volume / 100
        self.app.comfort = Comfort(settings.large_text, settings.reduced_motion, settings.animation_speed / 100)
        custom = {
            model: {control: Button(button) for button, controls in mapping.items() for control in controls}
            for model, mapping in settings.bindings.items()
        }
        self.app.devices.configure(Feel(settings.dead_zone, settings.repeat_rate, settings.rumble), custom)
