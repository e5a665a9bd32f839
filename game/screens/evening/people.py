"""The dialogs in which an evening is set up, and in which people come and go."""

from collections.abc import Sequence
from functools import partial

from game.core.evening.evening import MOST_PEOPLE, Contest, Evening, Partners, Person
from game.core.i18n import N_, _
from game.screens.lobby.lineup import known_names
from game.screens.name_dialog import NameDialog
from game.session.profile_names import STOCK_NAMES
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row, cycled

CONTESTS = {
    Contest.CUP: (N_("Cup"), N_("Everybody plays a few matches, and the best meet in a final.")),
    Contest.WINNER_STAYS: (N_("Winner stays"), N_("The winners play on against those who have waited longest.")),
}
_PARTNERS = {
    Partners.ROTATING: (N_("Rotating partners"), N_("Two against two, with a new partner each time.")),
    Partners.PAIRS: (N_("Fixed pairs"), N_("Two against two. An odd one plays alone against a pair.")),
    Partners.SINGLES: (N_("Singles"), N_("One against one. The more there are, the longer all wait.")),
    Partners.FOURS: (N_("Tables of four"), N_("Four at a time, and each plays for themselves.")),
    Partners.THREES: (N_("Tables of three"), N_("Three at a time. Games are shorter, and more people wait.")),
}
_PEOPLE_AT_FIRST = 5


def new_evening(session: Session) -> Evening:
    """Begin with those who have just played, each with their pad."""
    seated = {player.name: player.device for player in session.seating.players if player.name and not player.bot}
    evening = Evening(people=[Person(name, pad=device.number if device else 0) for name, device in seated.items()])
    evening.change_game(session.game.id, session.screens.lobby.partners[0])
    while len(evening.people) < _PEOPLE_AT_FIRST:
        _add_somebody_new(session, evening)
    return evening


def bring_to_this_game(session: Session, evening: Evening) -> None:
    """Go on with an evening's people and standings in the game that runs."""
    evening.change_game(session.game.id, session.screens.lobby.partners[0])
    while len(evening.present) < evening.fewest_people:
        _add_somebody_new(session, evening)
    session.evenings.save()


def _spare_names(session: Session, evening: Evening) -> list[str]:
    """Those that people have entered come first. There is always one."""
    numbered = (f"#{number}" for number in range(1, len(evening.people) + 2))
    taken = {person.name for person in evening.people}
    names = [name for name in dict.fromkeys([*session.settings.names, *map(_, STOCK_NAMES)]) if name not in taken]
    return names or [name for name in numbered if name not in taken][:1]


class _EveningDialog(SessionDialog):
    """A dialog that stores the evening as it closes."""

    def __init__(self, session: Session, evening: Evening) -> None:
        self._evening = evening
        super().__init__(session)

    def close(self) -> None:
        self.session.evenings.save()


class People(_EveningDialog):
    """Sets the contest, the sides and who is here. Another contest or other sides begin a new cup."""

    def __init__(self, session: Session, evening: Evening) -> None:
        super().__init__(session, evening)
        self._before = evening.contest, evening.partners

    def title(self) -> str:
        return _("Who is playing?")

    def rows(self) -> Sequence[Row]:
        evening = self._evening
        contest, about_contest = map(_, CONTESTS[evening.contest])
        partners, about_partners = map(_, _PARTNERS[evening.partners])
        rows = [
            Row(_("Done"), self.leave),
            Row(_("Contest"), value=contest, change=self._change_contest, about=about_contest),
            Row(_("Sides"), value=partners, change=self._change_partners, about=about_partners),
        ]
        if len(evening.present) < MOST_PEOPLE:
            rows.append(Row(_("Add a person"), self._add))
        if evening.partners is Partners.PAIRS:
            evening.pair_up()
        return rows + [self._person_row(person) for person in evening.present]

    def _person_row(self, person: Person) -> Row:
        has_partner = self._evening.partners is Partners.PAIRS and person.partner
        label = (
            _("{name}, with {partner}").format(name=person.name, partner=person.partner) if has_partner else person.name
        )
        return Row(
            label,
            lambda: self.app.push(PersonMenu(self.session, self._evening, person)),
            about=_("Choose somebody to rename them, or to let them leave."),
        )

    def _change_contest(self, step: int) -> None:
        self._evening.contest = cycled(list(Contest), self._evening.contest, step)

    def _change_partners(self, step: int) -> None:
        evening = self._evening
        offered = self.session.screens.lobby.partners
        evening.partners = cycled(offered, evening.partners, step)
        while len(evening.present) < evening.fewest_people:
            evening.partners = cycled(offered, evening.partners, step)

    def _add(self) -> None:
        if len(self._evening.present) < len(self._evening.people):
            self.app.push(Arrivals(self.session, self._evening))
        else:
            _add_somebody_new(self.session, self._evening)
            # The row goes with the eighth person, and a further press must not open somebody's menu.
            self.menu.index = self.menu.index if len(self._evening.present) < MOST_PEOPLE else 0

    def close(self) -> None:
        if (self._evening.contest, self._evening.partners) != self._before:
            self._evening.begin_contest()
        super().close()


def _add_somebody_new(session: Session, evening: Evening) -> None:
    evening.people.append(Person(_spare_names(session, evening)[0]))


class Arrivals(_EveningDialog):
    """Asks whether somebody is new, or has come back."""

    def title(self) -> str:
        return _("Add a person")

    def rows(self) -> Sequence[Row]:
        away = [person for person in self._evening.people if not person.is_here][-MOST_PEOPLE:]
        back = (Row(_("{name} is back").format(name=one.name), partial(self._arrive, one)) for one in away)
        return [Row(_("Somebody new"), partial(self._arrive, None)), *back]

    def _arrive(self, person: Person | None) -> None:
        if person is None:
            _add_somebody_new(self.session, self._evening)
        else:
            person.is_here = True
        self.leave()


class PersonMenu(_EveningDialog, NameDialog):
    """Renames somebody, gives them a partner, or lets them leave."""

    def __init__(self, session: Session, evening: Evening, person: Person) -> None:
        self._person = person
        super().__init__(session, evening)

    def title(self) -> str:
        return self._person.name

    def rows(self) -> Sequence[Row]:
        person = self._person
        entry = self.name_entry
        name = (
            Row(_("Name"), value=f"{entry.text}_")
            if entry
            else Row(_("Name"), partial(self.ask_for_a_name, self._rename), person.name, self._cycle_name)
        )
        partner = Row(_("Partner"), value=person.partner or _("None"), change=self._change_partner)
        leaving = Row(
            _("Leave the evening"), self._leave_the_evening, about=_("Their wins stay, and they can come back.")
        )
        return [
            name,
            *([partner] if self._evening.partners is Partners.PAIRS else []),
            leaving,
            Row(_("Done"), self.leave),
        ]

    def _rename(self, name: str) -> None:
        if any(other.name == name for other in self._evening.people if other is not self._person):
            self.app.notify(_("Somebody else has that name."))
        else:
            self._evening.rename(self._person.name, name)
            self.session.settings.remember_name(name)
            self.session.settings_store.save()

    def _cycle_name(self, step: int) -> None:
        others = {person.name for person in self._evening.people if person is not self._person}
        names = dict.fromkeys([*known_names(self.session), self._person.name])
        self._evening.rename(
            self._person.name, cycled([one for one in names if one not in others], self._person.name, step)
        )

    def _change_partner(self, step: int) -> None:
        others = {person.name: person for person in self._evening.present if person is not self._person}
        partner = others[cycled(list(others), self._person.partner, step)]
        self._person.partner, partner.partner = partner.name, self._person.name
        self._evening.pair_up()

    def _leave_the_evening(self) -> None:
        evening = self._evening
        if len(evening.present) <= evening.fewest_people:
            self.app.audio.play("refuse")
            self.app.notify(_("Too few would be left."))
            return
        self._person.is_here = False
        self._person.pad = 0
        if not evening.has_begun:
            evening.people.remove(self._person)
        self.leave()
