"""Opening the window, building the assets if need be, and showing the first screen."""

import random
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.core.bots.runner import BotRunner, ProcessBotRunner
from game.core.evening.file import EveningStore
from game.core.files.level import AnyLevel
from game.core.kiosk.config import KioskConfig
from game.core.paths import data_folder
from game.core.storage.profiles import ProfileStore
from game.core.storage.settings_file import saved_settings
from game.core.storage.store import Store
from game.core.system.crashes import CRASHED
from game.core.toml.errors import FileError
from game.screens.crash_report import report_crash
from game.screens.frontend import Frontend
from game.screens.kiosk.controller import KioskController
from game.screens.kiosk.lockdown import ask_sdl_to_lock_down
from game.screens.kiosk_guests import guests_for
from game.screens.progress_screen import show_progress
from game.screens.switching import open_screens, save_store_for
from game.session.seating import Seating
from game.session.session import Session
from game.session.settings_store import SettingsStore
from game.shell.app import App
from game.shell.catalogues import CatalogueError, read_all_catalogues, set_language
from game.shell.pack.cache import ensure_pack
from game.shell.screenshots import SCREENSHOT_KEYS, take_screenshot
from game.shell.window import Window, start_sdl


def launch(
    frontend: Frontend,
    level: AnyLevel | None,
    size: tuple[int, int] | None,
    *,
    full_screen: bool,
    language: str | None = None,
    kiosk: KioskConfig | None = None,
    heartbeat: Callable[[], None] = lambda: None,
) -> None:
    """Run a game until it quits. `full_screen` yields to the settings. `heartbeat` is called once a frame."""
    if kiosk is not None:
        ask_sdl_to_lock_down()
    settings = saved_settings(frontend.settings_sections)
    start_sdl(bluetooth_rumble=settings.bluetooth_rumble)
    window = Window(frontend.game.title, size, full_screen=full_screen and (settings.full_screen or kiosk is not None))
    bot_runner: BotRunner = ProcessBotRunner(frontend.game.rules, frontend.plan)
    session = None
    controller = None

    def pack_of(built: Frontend) -> Path:
        def on_progress(share: float) -> None:
            heartbeat()
            show_progress(built, window, share, may_quit=kiosk is None)

        return ensure_pack(built.pack, on_progress)

    try:
        # A broken translation is reported later, once there is a screen to say it on.
        with suppress(CatalogueError):
            set_language(language or (kiosk or settings).language)
        pack = pack_of(frontend)
        session = open_game(frontend, window, pack, level, bot_runner, language=language)
        if kiosk is not None:
            assert frontend.kiosk is not None, "the command opens a kiosk only with a game that has one"
            controller = KioskController(
                session, kiosk, frontend.screens, frontend.kiosk, partial(guests_for, frontend, pack_of)
            )
        session.app.run(heartbeat)
    except KeyboardInterrupt:
        if session is not None:
            session.app.quit()
        raise
    except FileError:
        raise
    except Exception as error:
        report_crash(error, session, unattended=kiosk is not None)
        raise SystemExit(CRASHED) from None
    finally:
        if controller is not None:
            controller.end_visit()
        if session is not None:
            session.app.writer.finish()
            bot_runner = session.bot_runner  # it is another game's after a switch
        bot_runner.close()
        window.close()
        pygame.quit()


def open_game(
    frontend: Frontend,
    window: Window,
    pack: Path,
    level: AnyLevel | None,
    bot_runner: BotRunner | None = None,
    seed: int | None = None,
    clock: Callable[[], float] = time.perf_counter,
    language: str | None = None,
) -> Session:
    """Set everything up to the first scene. With a seed, a clock and no `bot_runner`, a run repeats exactly."""
    game = frontend.game
    app = App(window, clock)
    store = Store(app.writer, app.notify)
    session = Session(
        app=app,
        game=game,
        pack=pack,
        rng=random.Random(seed),
        bot_runner=bot_runner or BotRunner(game.rules, frontend.plan),
        store=store,
        save_store=save_store_for(frontend, store),
        settings_store=SettingsStore.load(app, store, frontend.settings_sections, language),
        profiles=ProfileStore(store),
        evenings=EveningStore(store, [game.id, *(other.game.id for other in frontend.others)]),
        seating=Seating([], game.rules.team_of),
    )
    store.clear_drafts()
    app.on_full_screen = lambda full_screen: session.settings_store.change(full_screen=full_screen)
    app.hotkeys |= dict.fromkeys(SCREENSHOT_KEYS, partial(take_screenshot, app, data_folder() / "screenshots"))
    read_all_catalogues()
    open_screens(session, frontend)
    if level is None:
        session.navigator.title()
    elif level.path.parent == session.save_store.saves:
        session.navigator.resume(level.path)
    else:
        session.navigator.play_level(level)
    return session
