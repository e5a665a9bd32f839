"""The dialogs that name, add and delete profiles."""

from collections.abc import Sequence
from functools import partial

from game.arena.screens.solo.gauntlet import retire_fight
from game.core.files.progress import MOST_PROFILES
from game.core.i18n import _
from game.screens.name_dialog import NameDialog
from game.screens.question import Question
from game.session.profile_names import shown_name
from game.shell.ui.menu import Row


class ProfileMenu(NameDialog):
    """Renames or deletes the current profile, or adds another."""

    def title(self) -> str:
        return shown_name(self.session.profiles.current)

    def rows(self) -> Sequence[Row]:
        if self.name_entry:
            return [Row(_("Name"), value=f"{self.name_entry.text}_")]
        profiles = self.session.profiles
        rename = Row(_("Rename"), partial(self.ask_for_a_name, partial(self._name, profiles.current.name)))
        add = Row(
            _("New profile"),
            partial(self.ask_for_a_name, partial(self._name, None)),
            about=_("Any name in the lobby becomes a profile too."),
        )
        return [
            rename,
            *([add] if len(profiles.progress.profiles) < MOST_PROFILES else []),
            Row(_("Delete"), self._ask_to_delete),
            Row(_("Done"), self.leave),
        ]

    def _ask_to_delete(self) -> None:
        question = _("Delete all that {name} has won?").format(name=self.title())
        self.app.push(Question(self.session, question, _("Yes, delete it"), self._delete))

    def _delete(self) -> None:
        profile = self.session.profiles.current
        for run in (profile.run, profile.daily_run):
            retire_fight(self.session, run)
        self.session.profiles.delete(profile.name)

    def _name(self, old: str | None, name: str) -> None:
        """Rename a profile, or with None add one."""
        profiles = self.session.profiles
        taken = [one for one in profiles.progress.profiles if shown_name(one).casefold() == name.casefold()]
        if taken and (old is None or taken[0] is not profiles.current):
            self.app.notify(_("Somebody else has that name."))
            return
        if old is None:
            profiles.choose(name)
        else:
            profiles.rename(old, name)
        self.session.settings.remember_name(name)
        self.session.settings_store.save()
        self.leave()
