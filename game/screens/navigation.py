"""Which main screen each way of the `Navigator` opens."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.evening.cup import podium
from game.core.i18n import _
from game.core.storage.saves import Save
from game.screens.evening.next_match import NextMatch
from game.screens.evening.other_game import OtherGamesEvening, switch_for
from game.screens.evening.people import People, bring_to_this_game, new_evening
from game.screens.evening.podium import Podium
from game.screens.lobby.scene import Lobby
from game.screens.lobby.ways import Ways
from game.screens.match.scene import MatchScene
from game.screens.title import Title
from game.session.level_setup import setup_for
from game.session.match_setup import MatchSetup
from game.session.navigator import GameSwitch, Navigator
from game.session.session import Session


def navigator_for(session: Session, other_games: Sequence[GameSwitch]) -> Navigator:
    return Navigator(
        title=lambda: session.app.show(Title(session)),
        ways=lambda: session.app.show(Ways(session)),
        evening=partial(_evening, session),
        lobby=lambda opener: session.app.show(Lobby(session, opener)),
        play=partial(_play, session),
        play_level=lambda level: _play(session, replace(setup_for(session, level), run="", is_practice=True)),
        resume=partial(_resume, session),
        other_games=other_games,
    )


def _play(session: Session, setup: MatchSetup, save: Save | None = None) -> None:
    session.seating = setup.seating
    scene = MatchScene(session, setup, save)
    session.app.show(scene)
    if save is not None and setup.table.timer:
        scene.pause()


def _evening(session: Session) -> None:
    evening = session.evenings.current
    if evening is None:
        session.evenings.current = evening = new_evening(session)
    switch = switch_for(session, evening)
    if switch is not None and evening.has_begun:
        session.app.push(OtherGamesEvening(session, evening, switch))
        return
    if switch is not None or evening.partners not in session.screens.lobby.partners:
        bring_to_this_game(session, evening)
    if evening.playing is not None and (save := session.save_store.latest(lambda info: info.evening == evening.key)):
        _resume(session, save.level.path)
        return
    if podium(evening):
        session.app.show(Podium(session, evening))
        return
    session.app.show(NextMatch(session, evening))
    if not evening.has_begun:
        session.app.push(People(session, evening))


def _resume(session: Session, path: Path) -> None:
    """Read a save again, since another running copy may have played on."""
    if save := session.save_store.open(path):
        _play(session, setup_for(session, save.level), save)
    else:
        session.navigator.title()
        session.app.notify(_("That match has gone on in another window."))
