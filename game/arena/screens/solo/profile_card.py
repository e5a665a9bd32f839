"""Draws a profile: its rating, its progress, its record by faction and its medals."""

from dataclasses import dataclass

from pygame import FRect

from game.arena.files.factions import built_in_factions
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import short_name
from game.arena.screens.learning.built_in import paths_in
from game.arena.screens.solo.medals import MEDALS, medal_icon
from game.core.files.progress import MOST_STARS, Profile, Record
from game.core.i18n import _, ngettext
from game.session.profile_names import shown_name
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, IVORY, MUTED, SUCCESS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, around
from game.shell.ui import widgets

_RING = svg.line(svg.circle(58), GOLD, 4)
_MEDALS_A_ROW = 7


@dataclass(frozen=True)
class MedalMouseTarget:
    """One medal of a profile."""

    key: str


def draw_profile(draw: DrawContext, profile: Profile, area: FRect, pointed: str | None) -> None:
    """`pointed` is the medal that has the focus."""
    viewport = draw.viewport
    widgets.panel(viewport, area)
    left, right = area.left + 40, area.right - 40
    viewport.text(shown_name(profile), left, area.top + 62, 64, GOLD, face=Face.TITLE, within=560)
    viewport.text(_progress(profile), left, area.top + 128, 32, IVORY, within=680)
    rating = profile.rating
    rated = _("Rating {rating}").format(rating=rating.mean) if rating.matches else _("No rating yet")
    viewport.text(rated, right, area.top + 62, 52, face=Face.TITLE, align=RIGHT, within=480)
    duels = ngettext("{count} duel against a bot", "{count} duels against bots", rating.matches)
    viewport.text(duels.format(count=rating.matches), right, area.top + 128, 28, MUTED, align=RIGHT, within=380)
    factions = built_in_factions()
    pitch = (right - left) / len(factions)
    for column, faction in enumerate(factions.values()):
        x = left + pitch * (column + 0.5)
        won, lost, _drawn = profile.records.get(faction.id, Record())
        draw.kind(faction.banner, None, x, area.top + 248, 66)
        viewport.text(short_name(faction), x, area.top + 346, 32, align=CENTRE, within=pitch - 16)
        for below, words, count, colour in (
            (390, _("Won: {count}"), won, SUCCESS),
            (428, _("Lost: {count}"), lost, WARNING),
        ):
            text = words.format(count=count)
            viewport.text(text, x, area.top + below, 30, colour if count else MUTED, align=CENTRE, within=pitch - 16)
    pitch = (right - left) / _MEDALS_A_ROW
    for number, key in enumerate(MEDALS):
        row, column = divmod(number, _MEDALS_A_ROW)
        x, y = left + pitch * (column + 0.5), area.top + 540 + 128 * row
        draw.icon(medal_icon(key), x, y, 108, 1 if key in profile.medals else 0.18)
        viewport.hotspot(around(x, y, 120, 120), MedalMouseTarget(key))
        if key == pointed:
            viewport.shape(_RING, (130, 130), x, y)


def _progress(profile: Profile) -> str:
    lessons, puzzles = paths_in("lessons"), paths_in("puzzles")
    return _("Lessons {done} of {lessons} · Stars {stars} of {most}").format(
        done=sum(path.stem in profile.lessons for path in lessons),
        lessons=len(lessons),
        stars=sum(profile.stars_for(path.stem) for path in puzzles),
        most=MOST_STARS * len(puzzles),
    )
