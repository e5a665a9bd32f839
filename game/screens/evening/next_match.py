"""The screen that says who plays next, and who hands which pad to whom."""

from pygame import FRect

from game.core.buttons import Button
from game.core.evening import cup
from game.core.evening.evening import Contest, Evening, Fixture, Partners
from game.core.evening.handover import Handover, hand_over, handovers
from game.core.evening.schedule import last_winners, next_fixture
from game.core.i18n import _
from game.core.rules import Seat
from game.screens.evening.menu import EveningMenu
from game.screens.evening.people import CONTESTS, People
from game.screens.lobby.rows import faction_row
from game.screens.lobby.seat_cards import FactionMouseTarget, draw_seat_cards
from game.screens.lobby.starting import start_match, warm_up_prompts
from game.screens.standings import draw_standings
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import GOLD, HEADER_TINT, INK, IVORY, MUTED, SUCCESS
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, opens_menu
from game.shell.ui import widgets
from game.shell.ui.menu import cycled
from game.shell.ui.widgets import button_prompt

_IGNORE_CONFIRM_SECONDS = 1.0
"""Whoever tapped the results away still holds a pad that is no longer theirs."""
_BENCH = FRect(30, 700, 840, 290)
_STANDINGS = FRect(890, 700, 1000, 290)


class NextMatch(Scene):
    """Calls the next players. The match begins once each of their pads has said that it is ready."""

    notice_top = 610

    def __init__(self, session: Session, evening: Evening) -> None:
        self._session = session
        self._app = session.app
        self._evening = evening
        self._opened_at = self._app.seconds
        self._basis: object = None
        self.ready: set[Device] = set()
        self._choosing_for: dict[Device, Seat] = {}
        """Where a device chooses the faction of somebody who shares."""
        self.fixture = next_fixture(evening)
        self.handovers: list[Handover] = []
        session.screens.lobby.refresh()
        self.update()

    def update(self) -> None:
        evening = self._evening
        pads = list(self._app.devices.pads)
        people = [(person.name, person.partner) for person in evening.present]
        basis = people, evening.contest, evening.partners, pads
        if basis != self._basis:
            self._basis = basis
            self._call(next_fixture(evening), pads)

    def _call(self, fixture: Fixture, pads: list[Device]) -> None:
        """Seat the players. Of two sides with one pad, the second has the keyboard."""
        devices = {pad.number: pad for pad in pads}
        self.fixture = fixture
        self.handovers = handovers(self._evening, fixture, sorted(devices))
        held = {one.taker: devices[one.pad] for one in self.handovers}
        if len(pads) == 1 and len(fixture.sides) == 2:
            held[fixture.sides[1][0]] = self._app.devices.keyboard
        names = [side[place] for place in (0, 1) for side in fixture.sides if place < len(side)]
        players = [Player(name, device=held.get(name)) for name in names]
        self._session.seating = Seating(players, self._session.seating.team_of)
        self.ready.clear()
        self._choosing_for.clear()

    def handle(self, intent: Intent) -> None:
        session = self._session
        seat = self._choosing_for.get(intent.device, session.seating.seat_of(intent.device))
        match intent:
            case Press() if opens_menu(intent, self.ready.__contains__):
                self._app.push(EveningMenu(session, self._evening))
            case Press(button=Button.CONFIRM) if self._app.seconds > self._opened_at + _IGNORE_CONFIRM_SECONDS:
                self._get_ready(intent.device)
            case Press(button=Button.BACK):
                self.ready.discard(intent.device)
            case Press(button=Button.SWITCH):
                self._app.push(People(session, self._evening))
            case Press(button=Button.ACTIONS) if session.screens.open_warm_up:
                self._start(warms_up=True)
            case DirectionInput(x=step, y=0) if seat is not None:
                self._change_faction(seat, step)
            case DirectionInput(x=0, y=step) if self._has_sharers:
                self._choose_for_another(intent.device, seat, step)
            case Pointer(target=FactionMouseTarget(seat, step), click=True) if seat < len(session.seating.players):
                self._change_faction(seat, step)

    @property
    def _has_sharers(self) -> bool:
        players = self._session.seating.players
        return not self._session.screens.lobby.factions_are_drafted and any(one.device is None for one in players)

    def _choose_for_another(self, device: Device, seat: Seat | None, step: int) -> None:
        players = self._session.seating.players
        seats = [other for other, player in enumerate(players) if player.device in (None, device)]
        self._choosing_for[device] = seats[0] if seat is None else cycled(seats, seat, step)
        self._app.audio.play("cursor")

    def _change_faction(self, seat: Seat, step: int) -> None:
        faction_row(self._session, self._session.seating.players[seat]).work(step)
        self._app.audio.play("turn")

    def _get_ready(self, device: Device) -> None:
        """A keyboard without a seat is the host's, and speaks for all."""
        seated = self._session.seating.devices
        self.ready |= {device} if device.is_pad or device in seated else set(seated)
        self._app.audio.play("your-turn")
        device.rumble(0.5, 0.15)
        if self.ready.issuperset(seated):
            self._start(warms_up=False)

    def _start(self, *, warms_up: bool) -> None:
        session = self._session
        setup = session.screens.usual_setup(session.seating)
        setup.evening = f"{session.rng.getrandbits(48):012x}"
        hand_over(self._evening, self.handovers)
        self._evening.begin(self.fixture, setup.evening)
        session.evenings.save()
        start_match(session, setup, warms_up=warms_up)

    def draw(self, viewport: Viewport, between: float) -> None:
        session = self._session
        session.screens.draw_backdrop(viewport, lit=False)
        if self.is_covered:
            return
        viewport.dim(0.5)
        widgets.panel(viewport, around(MIDDLE_X, 62, 1100, 88), GOLD, HEADER_TINT)
        widgets.heading(viewport, self._heading(), 62, 52, within=1040)
        for seat, area in draw_seat_cards(viewport, session, 130, 540).items():
            self._draw_pad(viewport, seat, area)
        viewport.cached("evening", self._basis, lambda: self._draw_panels(viewport))
        widgets.shade_foot(viewport, 1004)
        prompts = [
            button_prompt(_("Ready"), Button.CONFIRM),
            *([button_prompt(_("Other seat"), Button.DOWN)] if self._has_sharers else []),
            button_prompt(_("Who is playing?"), Button.SWITCH),
            *warm_up_prompts(session),
            button_prompt(_("Menu"), Button.MENU),
        ]
        widgets.draw_button_prompts(viewport, self._app.device, prompts)

    def _heading(self) -> str:
        if self.fixture.is_final:
            return _("The final")
        number = len(self._evening.of_this_contest) + 1
        return _("{contest}: match {number}").format(contest=_(CONTESTS[self._evening.contest][0]), number=number)

    def _draw_pad(self, viewport: Viewport, seat: Seat, card: FRect) -> None:
        seating = self._session.seating
        device = seating.players[seat].device
        first, second = self._pad_in_words(seat)
        viewport.text(first, card.centerx, card.top + 388, 36, IVORY, align=CENTRE, within=card.width - 30)
        viewport.text(second, card.centerx, card.top + 428, 36, GOLD, align=CENTRE, within=card.width - 30)
        foot = FRect(card.left + 40, card.bottom - 78, card.width - 80, 60)
        if device in self.ready:
            widgets.tick(viewport, *foot.center, SUCCESS, 1.2)
        elif device is not None:
            widgets.chip(viewport, foot, None, GOLD)
            widgets.draw_button_prompts(viewport, device, [button_prompt(_("Ready"), Button.CONFIRM)], foot, 36)
        elif chooser := next((one for one, chosen in self._choosing_for.items() if chosen == seat), None):
            widgets.chip(viewport, foot, GOLD)
            words = _("{device} chooses").format(device=chooser.label)
            viewport.text(words, *foot.center, 32, INK, align=CENTRE, within=foot.width - 20)

    def _pad_in_words(self, seat: Seat) -> tuple[str, str]:
        seating = self._session.seating
        player = seating.players[seat]
        if player.device is None:
            partner = next(
                (ally for ally in seating.teams[seating.team_of(seat)] if seating.players[ally].device), None
            )
            if partner is None and seating.devices:
                return _("Shares any pad"), ""
            if partner is None:
                return _("Shares {device}").format(device=self._app.devices.keyboard.name), ""
            return seating.holder(seat), _("with {name}").format(name=seating.name(partner))
        giver = next((one.giver for one in self.handovers if one.taker == player.name), "")
        if giver == player.name:
            return _("Keeps {device}").format(device=player.device.name), ""
        return _("Takes {device}").format(device=player.device.name), giver and _("from {name}").format(name=giver)

    def _draw_panels(self, viewport: Viewport) -> None:
        evening = self._evening
        is_a_cup = evening.contest is Contest.CUP
        standings = [(one.name, one.wins) for one in (cup.standings(evening) if is_a_cup else evening.standings())]
        draw_standings(
            viewport,
            _("Wins in the cup") if is_a_cup else _("Wins tonight"),
            standings,
            _STANDINGS,
            self.fixture.players,
        )
        widgets.panel(viewport, _BENCH)
        viewport.text(_("Sitting out"), _BENCH.centerx, _BENCH.top + 34, 30, MUTED, align=CENTRE)
        bench = sorted(self.fixture.bench, key=lambda name: -evening.wait_of(name))
        lines = viewport.wrap(", ".join(bench) or _("Nobody"), 42, _BENCH.width - 50)
        draw_lines(viewport, lines, _BENCH.centerx, _BENCH.top + 96, 42, pitch=52)
        viewport.text(
            self._note(), _BENCH.centerx, _BENCH.bottom - 34, 28, GOLD, align=CENTRE, within=_BENCH.width - 30
        )

    def _note(self) -> str:
        evening = self._evening
        if evening.contest is Contest.CUP and not self.fixture.is_final:
            return _("Matches each before the final: {count}").format(count=cup.matches_each(evening))
        winners = last_winners(evening)
        if set(winners) & set(self.fixture.bench):
            return _("The winner gives way, so that nobody waits too long.")
        return (
            _("The winners stay, each with a new partner.") if winners and evening.partners is Partners.ROTATING else ""
        )
