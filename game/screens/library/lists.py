"""The lists of replays, of levels and of unfinished matches."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.core.files.level import AnyLevel
from game.core.i18n import _
from game.screens.library.entries import Entry, entries_in
from game.screens.library.file_list import FileList
from game.screens.question import ask_to_give_up
from game.screens.replay.viewer import ReplayViewer
from game.session.game_screens import EntryAction
from game.session.level_setup import replay_setup_for, take_over


class _PlayableList(FileList):
    """A list whose files can be played, watched and edited."""

    watches_first = False
    """Whether watching is the usual action even for a game that is not over."""

    def actions(self, entry: Entry) -> Sequence[EntryAction]:
        if entry.contents is None:
            return []
        level, view = entry.contents
        library = self.session.screens.library
        is_over = level.rules.actor(view) is None
        if is_over:
            actions = [EntryAction(_("Play from the start"), partial(self._play_from_the_start, level))]
        else:
            actions = [EntryAction(_("Play"), partial(self.session.navigator.play_level, level))]
        if level.actions:
            watch = EntryAction(_("Watch"), partial(self._watch, level))
            actions.insert(0 if is_over or self.watches_first else 1, watch)
            if solo := self.session.screens.solo:
                review = EntryAction(
                    _("Review"), lambda: self.app.push(solo.review(replay_setup_for(self.session, level)))
                )
                actions.insert(actions.index(watch) + 1, review)
        return [*library.exercises(level, view), *actions, *library.edits(level)]

    def _play_from_the_start(self, level: AnyLevel) -> None:
        self.session.navigator.play(take_over(self.session, replay_setup_for(self.session, level), 0, level.bots))

    def _watch(self, level: AnyLevel) -> None:
        self.app.push(ReplayViewer(self.session, replay_setup_for(self.session, level)))


class ReplayList(_PlayableList):
    """The finished matches."""

    watches_first = True

    def folder(self) -> Path:
        return self.session.save_store.replays

    def title(self) -> str:
        return _("Replays")

    def advice(self) -> str:
        return _("Finished games are kept here. You can add other people's too.")


class LevelList(_PlayableList):
    """The user's levels, and the game's examples."""

    def folder(self) -> Path:
        return self.session.store.folder / "levels"

    def listing(self) -> Sequence[Entry]:
        return entries_in(self.folder(), deep=True) + entries_in(self.session.screens.library.examples, built_in=True)

    def title(self) -> str:
        return _("Levels")

    def advice(self) -> str:
        if self.session.screens.library.editor_rows():
            return _("Save a level in the sandbox, or add other people's.")
        return _("Write a level of your own, or add other people's.")


class SaveList(FileList):
    """The unfinished matches."""

    def folder(self) -> Path:
        return self.session.save_store.saves

    def title(self) -> str:
        return _("Unfinished matches")

    def advice(self) -> str:
        return _("Every match that was left can go on.")

    def actions(self, entry: Entry) -> Sequence[EntryAction]:
        """Watching or editing one would show its secrets."""
        if entry.contents is None:
            return []
        return [
            EntryAction(_("Continue"), partial(self.session.navigator.resume, entry.path)),
            EntryAction(_("Move to the replays"), partial(self._retire, entry)),
        ]

    def _retire(self, entry: Entry) -> None:
        """Move a save to the replays. That shows its secrets, so it gives up the run that it is a fight of."""
        session = self.session
        save = session.save_store.open(entry.path)
        run = save.level.match_info.run if save and save.level.match_info else ""

        def retire() -> None:
            if save is not None:
                session.save_store.move_to_replays(save)
            self.remove(entry)
            if run and (solo := session.screens.solo):
                solo.give_up_run(run)

        if run:
            ask_to_give_up(session, retire, is_run=True)
        else:
            retire()
