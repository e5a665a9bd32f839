"""Opening the window, building the assets if need be, and showing the first screen."""

import functools
import random
import time
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect

from game.arena.art.pack import ensure_pack
from game.arena.art.sprites import Sprites
from game.arena.bots.thinkers import ProcessThinker, Thinker
from game.arena.files.kiosk import KioskConfig
from game.arena.files.levels import Level
from game.arena.files.reading import FileError
from game.arena.screens import lineup
from game.arena.screens.apology import apologise
from game.arena.screens.evening import Evening, speak_early
from game.arena.screens.flow import Flow
from game.arena.screens.kiosk.host import Host
from game.arena.screens.store.settings import saved_settings
from game.crashes import CRASHED
from game.paths import data_folder
from game.shell import widgets
from game.shell.app import App
from game.shell.colours import GOLD, INK, MUTED
from game.shell.i18n import _
from game.shell.snapshots import SNAPSHOT_KEYS, take_snapshot
from game.shell.unattended import ask_sdl_to_lock_down
from game.shell.viewport import CENTRE, Viewport
from game.shell.window import Window, start_sdl

TITLE = "Monolith Arena"


def launch(
    level: Level | None,
    size: tuple[int, int] | None,
    *,
    full_screen: bool,
    language: str | None = None,
    kiosk: KioskConfig | None = None,
    beat: Callable[[], None] | None = None,
) -> None:
    """Run the game. `full_screen` yields to the settings. `beat` is called once a frame, and as assets are built."""
    beat = beat or (lambda: None)
    if kiosk is not None:
        ask_sdl_to_lock_down()
    settings = saved_settings()
    start_sdl(bluetooth_rumble=settings.bluetooth_rumble)
    window = Window(TITLE, size, full_screen=full_screen and (settings.full_screen or kiosk is not None))
    thinker = ProcessThinker()
    evening = None
    try:
        speak_early(language or (kiosk or settings).language)
        pack = ensure_pack(lambda share: _building(window, share, beat, may_quit=kiosk is None))
        evening = open_game(window, pack, level, thinker, language=language)
        if kiosk is not None:
            Host(evening, kiosk)
        evening.app.run(beat)
    except KeyboardInterrupt:
        if evening is not None:
            evening.app.quit()
        raise
    except FileError:
        raise
    except Exception as error:
        apologise(error, evening, unattended=kiosk is not None)
        raise SystemExit(CRASHED) from None
    finally:
        if evening is not None:
            evening.app.scribe.finish()
        thinker.close()
        window.close()
        pygame.quit()


def open_game(
    window: Window,
    pack: Path,
    level: Level | None,
    thinker: Thinker,
    seed: int | None = None,
    clock: Callable[[], float] = time.perf_counter,
    language: str | None = None,
) -> Evening:
    """Set everything up to the first scene. A seed, a clock and a plain Thinker make an evening repeatable."""
    evening = Evening(App(window, clock), _sprites_of(pack), random.Random(seed), thinker, forced_language=language)
    window.set_icon(evening.sprites.icon("monolith", 64))
    evening.app.audio.load(pack)
    evening.load_settings()
    evening.app.on_full_screen = functools.partial(evening.set, "full_screen")
    snapshot = functools.partial(take_snapshot, evening.app, data_folder() / "screenshots")
    evening.app.hotkeys |= dict.fromkeys(SNAPSHOT_KEYS, snapshot)
    lineup.resize(evening.seating, 2, evening.new_bot)
    if level is None:
        Flow(evening).title()
    else:
        Flow(evening).level(level)
    return evening


_sprites_of = functools.lru_cache(1)(Sprites)


def _building(window: Window, share: float, beat: Callable[[], None], *, may_quit: bool) -> None:
    beat()
    show_progress(window, share, may_quit=may_quit)


def show_progress(window: Window, share: float, *, may_quit: bool = True) -> None:
    if pygame.event.peek(pygame.QUIT) and may_quit:
        raise SystemExit(0)
    viewport = Viewport.of(window.canvas())
    viewport.fill(viewport.bounds, INK)
    widgets.heading(viewport, TITLE, 440, 96)
    viewport.fill(FRect(560, 560, 800, 16), "#2b2636")
    viewport.fill(FRect(560, 560, 800 * share, 16), GOLD)
    viewport.text(_("Building the arena. This happens only once."), 960, 630, 34, MUTED, align=CENTRE)
    viewport.painted()
    window.present()
