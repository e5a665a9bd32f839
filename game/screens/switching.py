"""Putting a game into the session: the first, or another in its place."""

from functools import partial
from pathlib import Path

from game.core.bots.runner import BotRunner, ProcessBotRunner
from game.core.storage.saves import SaveStore
from game.core.storage.store import Store
from game.core.system import garbage
from game.core.toml.errors import FileError
from game.screens.frontend import Frontend, InstalledGame
from game.screens.lobby import lineup
from game.screens.navigation import navigator_for
from game.screens.progress_screen import show_progress
from game.session.navigator import GameSwitch
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.draw.viewport import Viewport
from game.shell.pack.cache import ensure_pack


def save_store_for(frontend: Frontend, store: Store) -> SaveStore:
    return SaveStore(store, frontend.game.read, [other.game for other in frontend.others])


def bot_runner_like(runner: BotRunner, frontend: Frontend) -> BotRunner:
    """Start a game's bots where those of another think: in a process, or on the spot."""
    kind = ProcessBotRunner if isinstance(runner, ProcessBotRunner) else BotRunner
    return kind(frontend.game.rules, frontend.plan)


def open_screens(session: Session, frontend: Frontend) -> None:
    """Give a session that has a game's services its screens, sounds and seats."""
    app = session.app
    app.window.set_title(frontend.game.title)
    app.window.set_icon(frontend.icon(session.pack))
    app.audio.load(session.pack)
    session.screens = frontend.screens(session)
    switches = [GameSwitch(other.game, other.about, partial(_switch, session, other)) for other in frontend.others]
    session.navigator = navigator_for(session, switches)
    people = len(session.seating.players)
    lineup.resize(session, next(seats for seats in session.screens.lobby.modes if seats >= people))
    session.screens.warm_up(Viewport.of(app.window.canvas()))
    garbage.freeze()


def _switch(session: Session, other: InstalledGame) -> bool:
    app = session.app
    frontend = other.frontend()
    try:
        pack = ensure_pack(frontend.pack, partial(show_progress, frontend, app.window))
    except FileError as error:
        app.notify(str(error))
        return False
    else:
        _replace_game(session, frontend, pack)
        return True
    finally:
        app.resume()


def _replace_game(session: Session, frontend: Frontend, pack: Path) -> None:
    """The first game's pictures and bots go before the other's come. Those who have joined keep their names."""
    app = session.app
    app.quit()
    app.notify("")
    app.warm_ups.clear()
    session.screens.close()
    session.bot_runner.close()
    joined = [player for player in session.seating.players if not player.bot and (player.name or player.device)]
    session.game = frontend.game
    session.pack = pack
    session.bot_runner = bot_runner_like(session.bot_runner, frontend)
    session.save_store = save_store_for(frontend, session.store)
    session.seating = Seating([Player(one.name, device=one.device) for one in joined], frontend.game.rules.team_of)
    open_screens(session, frontend)
    session.navigator.title()
