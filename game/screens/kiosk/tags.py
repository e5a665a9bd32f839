"""The small tags that lie over a visit: who is next, the time that is left, and how to join."""

import math

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.core.languages import LANGUAGES
from game.core.words import minutes_and_seconds
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.match import KioskMatch
from game.screens.kiosk.queue import names_of
from game.screens.kiosk.results import KioskResults
from game.screens.kiosk.welcome import Welcome
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, MUTED, SUCCESS, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

_SIZE = (250, 70)
_CLOCK_SECONDS = 60


def draw_tags(viewport: Viewport, kiosk: KioskContext) -> None:
    """They stand in the lower corners. A split screen has prompts there, and room between its halves."""
    app = kiosk.session.app
    top = app.top
    if not kiosk.party or isinstance(app.scenes[0], KioskResults):
        return
    is_split = isinstance(top, KioskMatch) and top.setup.split
    if isinstance(top, KioskMatch) and is_split and top.keeps_people_waiting and not top.is_open:
        return  # the Battle needs the middle
    left, right = ((MIDDLE_X, 684), (MIDDLE_X, 760)) if is_split else ((133, 1040), (1787, 1040))
    if kiosk.seconds_left < (math.inf if isinstance(top, Welcome) else _CLOCK_SECONDS):
        clock = minutes_and_seconds(math.ceil(max(0, kiosk.seconds_left)))
        _draw_tag(viewport, around(*left, *_SIZE), _("Time left"), clock, WARNING if kiosk.is_out_of_time else IVORY)
    if isinstance(top, KioskMatch) and top.is_open:
        _draw_invitation(viewport, kiosk, is_split=top.setup.split)
    elif kiosk.queue.waiting:
        _draw_tag(viewport, around(*right, *_SIZE), _("Up next"), names_of(kiosk.queue.waiting), SUCCESS)
    elif any(pad not in kiosk.party for pad in app.devices.pads) and not isinstance(top, Welcome):
        _draw_tag(viewport, around(*right, *_SIZE), _("Want to be next?"), _("Press a free pad"), IVORY)


def _draw_tag(viewport: Viewport, area: FRect, label: str, words: str, colour: str) -> None:
    widgets.chip(viewport, area, None, colour)
    viewport.text(label, area.centerx, area.top + 19, 26, MUTED, align=CENTRE, within=area.width - 12)
    viewport.text(
        words,
        area.centerx,
        area.top + 49,
        32,
        colour,
        align=CENTRE,
        within=area.width - 12,
        shorter=words.rpartition(",")[0] + " +",
    )


def _draw_invitation(viewport: Viewport, kiosk: KioskContext, *, is_split: bool) -> None:
    if is_split:
        if kiosk.has_room:
            _draw_tag(viewport, around(MIDDLE_X, 760, *_SIZE), _("With friends?"), _("Press a free pad"), GOLD)
        return
    menu, join = FRect(30, 800, 420, 150), FRect(1470, 800, 420, 150)
    widgets.panel(viewport, menu, solid=False)
    prompts = [button_prompt(_("More games"), Button.MENU)]
    widgets.draw_button_prompts(viewport, kiosk.party[0], prompts, around(menu.centerx, menu.top + 50, 390, 60), 38)
    others = " · ".join(name for code, name in LANGUAGES.items() if code != kiosk.language)
    viewport.text(others, menu.centerx, menu.top + 108, 34, IVORY, align=CENTRE, within=390)
    widgets.panel(viewport, join, GOLD, HEADER_TINT, solid=False)
    viewport.text(_("With friends?"), join.centerx, join.top + 50, 38, GOLD, align=CENTRE, within=390)
    viewport.text(_("Press a free pad"), join.centerx, join.top + 108, 34, IVORY, align=CENTRE, within=390)
