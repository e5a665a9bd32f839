"""What lasts from one screen to the next: the players, their series and the settings."""

import contextlib
import random
import sys
from dataclasses import dataclass, field

from game.arena.art.sprites import Sprites
from game.arena.bots.thinkers import Thinker
from game.arena.files.factions import known_factions
from game.arena.files.progress import Progress
from game.arena.files.settings import MatchOptions, Settings
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.render.easel import Easel
from game.arena.play.seating import Player, Seating
from game.arena.rules.state import Mode, Options, seat_count
from game.arena.rules.tiles import Seat
from game.arena.rules.turns import new_game
from game.arena.screens.store.archive import Archive
from game.arena.screens.store.progress import load_progress
from game.arena.screens.store.sandbox import SandboxFile
from game.arena.screens.store.settings import SettingsFile, saved_settings
from game.arena.screens.store.store import Store
from game.shell.app import App, Comfort
from game.shell.bindings import Button
from game.shell.catalogues import CatalogueError, speak
from game.shell.device import Feel
from game.shell.viewport import Viewport


def speak_early(language: str) -> None:
    """For the progress screen. The evening reports what is wrong, once there is a screen to say it on."""
    with contextlib.suppress(CatalogueError):
        speak(language)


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
    progress: Progress = field(default_factory=Progress)

    def __post_init__(self) -> None:
        self.store = Store(self.app.scribe, self.app.notify)
        self.archive = Archive(self.store)
        self.sandbox_file = SandboxFile(self.store)
        self._settings_file = SettingsFile(self.store)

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

    def new_match(self, chosen: MatchOptions | None = None) -> Context:
        """Lots decide who starts, and the factions that nobody chose. Those differ from the rest where they can."""
        chosen, players = chosen or self.options, self.seating.players
        self.refresh_factions()
        taken = {player.faction.id for player in players if player.faction}
        spare = [one for one in known_factions().values() if one.id not in taken]
        self.lots.shuffle(spare)
        factions = tuple(player.faction or spare.pop() for player in players)
        options = Options(self.mode, factions, chosen.reinforcements, chosen.monoliths, chosen.draw_ahead)
        state = new_game(options, self.lots.getrandbits(128), first=self.lots.choice(options.order))
        state.health = [chosen.sun_health, chosen.moon_health]
        return self.context_for(Match(state, self.lots.getrandbits(32)), chosen)

    def new_bot(self, seat: Seat) -> Player:
        """A bot for a new seat, with the level and the faction that were last chosen."""
        remembered = self.settings.factions[seat : seat + 1]
        return Player(faction=known_factions().get(remembered[0]) if remembered else None, bot=self.settings.bot)

    def refresh_factions(self) -> None:
        """Give every player their faction as its file has it now. One whose file is gone stays as it was."""
        players = self.seating.players
        latest = {player.faction.id: player.faction for player in players if player.faction} | known_factions()
        for player in players:
            player.faction = player.faction and latest[player.faction.id]

    def context_for(self, match: Match, chosen: MatchOptions) -> Context:
        forecasts = chosen.sun_forecast, chosen.moon_forecast
        table = self.app, match, self.seating, self.thinker
        return Context(*table, self.split, chosen.timer, forecasts, chosen.hints, chosen.undo)

    def load_settings(self) -> None:
        """Load the settings and the progress, and apply the settings."""
        # First only the language, so that what is wrong with a file is told in it.
        self.settings = saved_settings()
        self._speak()
        self.settings = self._settings_file.load()
        self._apply_settings()
        self.progress = load_progress(self.store)
        self.store.clear_drafts()

    def set(self, name: str, value: object) -> None:
        """Change one setting, and keep it."""
        setattr(self.settings, name, value)
        self.keep_settings()

    def keep_settings(self) -> None:
        self._apply_settings()
        self._settings_file.save(self.settings)

    def _apply_settings(self) -> None:
        settings, audio = self.settings, self.app.audio
        audio.music.volume, audio.effects_volume = settings.music_volume / 100, settings.effects_volume / 100
        self.app.comfort = Comfort(settings.large_text, settings.reduced_motion, settings.animation_speed / 100)
        custom = {
            model: {control: Button(button) for button, controls in mapping.items() for control in controls}
            for model, mapping in settings.bindings.items()
        }
        self.app.devices.configure(Feel(settings.dead_zone, settings.repeat_rate, settings.rumble), custom)
