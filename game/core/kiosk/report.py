"""The operator's report: a web page that needs no other file, and a table for a spreadsheet.

The page is built as a tree of elements, so no text can become markup.
"""

import base64
import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TextIO
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from game.core.i18n import N_, _
from game.core.kiosk.charts import bars, columns, tag
from game.core.kiosk.config import KioskConfig
from game.core.kiosk.days import AT_A_RESULT, AT_THE_LIMIT, AT_THE_START, IN_A_GAME, Tallies, Tally
from game.core.kiosk.figures import Recorded, grouped, hours_shown, main_figures, of_day, total
from game.core.kiosk.modes import mode_name
from game.core.languages import LANGUAGES
from game.core.paths import ASSETS

_COLUMNS = ("games", "finished", "abandoned", "visitors", "dropouts", "restarts")
_EXITS = {
    AT_THE_START: N_("Before a first move"),
    IN_A_GAME: N_("In the middle of a game"),
    AT_A_RESULT: N_("After a result"),
    AT_THE_LIMIT: N_("When their time was up"),
}
_MINUTES_CHARTED = 12
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def write_csv(tallies: Tallies, file: TextIO) -> None:
    """Write a row for each day, hour and mode. It has only dates, numbers and the game's own words."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(("day", "hour", "mode", *_COLUMNS))
    writer.writerows((*slot, *(getattr(tally, name) for name in _COLUMNS)) for slot, tally in tallies.items())


def page(recorded: Recorded, config: KioskConfig, logo: Image.Image | None, language: str) -> str:
    title = " · ".join(filter(None, (config.operator, config.event))) or "Monolith Arena"
    head = tag(
        "head",
        Element("meta", charset="utf-8"),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        tag("title", f"{_('Kiosk report')}: {title}"),
        tag("style", (ASSETS / "report.css").read_text("utf-8")),
    )
    warnings = (tag("p.warning", _("Left out: {file}").format(file=error.path.name)) for error in recorded.errors)
    sections = _sections(recorded.tallies) if recorded.tallies else [tag("p", _("Nobody has played yet."))]
    body = tag("body", _header(title, recorded.tallies, config, logo), tag("main", *warnings, *sections))
    return f"<!doctype html>\n{tostring(tag('html', head, body, lang=language), 'unicode', method='html')}\n"


def _header(title: str, tallies: Tallies, config: KioskConfig, logo: Image.Image | None) -> Element:
    days = sorted({slot.day for slot in tallies})
    period = " \N{EN DASH} ".join(dict.fromkeys(days[:1] + days[-1:]))
    words = tag("div", tag("h1", title), tag("p", " · ".join(filter(None, (_("Kiosk report"), period)))))
    header = tag("header", words, style=f"--main: {config.main_colour}; --accent: {config.accent_colour}")
    if logo is not None:
        png = io.BytesIO()
        logo.save(png, "PNG")
        header.insert(0, tag("img", src=f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}", alt=""))
    return header


def _sections(tallies: Tallies) -> Iterator[Element]:
    whole = total(tallies.values())
    yield tag("dl", *(tag("div", tag("dt", name), tag("dd", figure)) for name, figure in main_figures(whole).items()))
    hours = hours_shown([slot.hour for slot in tallies])
    highest = max(max(one.visitors, one.games) for one in grouped(tallies, lambda slot: slot[:2]).values())
    for day in sorted({slot.day for slot in tallies}):
        by_hour = grouped(of_day(tallies, day), lambda slot: slot.hour)
        yield _day(day, {hour: by_hour.get(hour, Tally()) for hour in hours}, highest)
    by_mode = {mode: one for mode, one in grouped(tallies, lambda slot: slot.mode).items() if one.games}
    outcomes = {
        mode_name(mode): (one.finished, one.abandoned, one.untracked)
        for mode, one in sorted(by_mode.items(), key=lambda item: -item[1].games)
    }
    yield _section(_("Games by mode"), bars(outcomes, (_("Finished"), _("Abandoned"), _("Not recorded"))))
    if whole.visitors:
        yield _section(_("Where visitors left"), bars({_(words): (whole.exits[key],) for key, words in _EXITS.items()}))
        languages = {LANGUAGES[code]: (count,) for code, count in whole.languages.most_common()}
        yield _section(_("Visitors by language"), bars(languages))
    if whole.seconds:
        yield _section(_("Visits by length, in minutes"), columns(_by_minute(whole.seconds)))
    yield tag("footer", *(tag("p", note) for note in _notes(whole)))


def _section(title: str, *content: Element) -> Element:
    return tag("section", tag("h2", title), *content)


def _day(day: str, by_hour: Mapping[int, Tally], highest: int) -> Element:
    whole = total(by_hour.values())
    counts = {f"{hour}:00": (one.visitors, one.games) for hour, one in by_hour.items()}
    visitors = _("Not recorded") if whole.untracked and not whole.visitors else whole.visitors
    chart = columns(counts, (f"{_('Visitors')} ({visitors})", f"{_('Games')} ({whole.games})"), highest)
    faults = {
        _("Pad drop-outs"): {hour: one.dropouts for hour, one in by_hour.items() if one.dropouts},
        _("Restarts"): {hour: one.restarts for hour, one in by_hour.items() if one.restarts},
    }
    lines = [
        tag("p.faults", tag("b", name), *(tag("span", f"{hour}:00 ({count})") for hour, count in hours.items()))
        for name, hours in faults.items()
        if hours
    ]
    return tag("section.wide", tag("h2", _("{day}, by hour").format(day=day)), chart, *lines)


def _by_minute(seconds: Sequence[int]) -> dict[str, tuple[int]]:
    minutes = Counter(min(_MINUTES_CHARTED, round(one / 60)) for one in seconds)
    return {
        f"{minute}{'+' if minute == _MINUTES_CHARTED else ''}": (minutes[minute],)
        for minute in range(_MINUTES_CHARTED + 1)
    }


def _notes(whole: Tally) -> Iterator[str]:
    yield _("A visitor is a pad that has joined. Whoever comes back counts again.")
    yield _("A game counts from its first move. The median is that of the visits with a game, in minutes and seconds.")
    if whole.untracked:
        yield _("Version 0.1.0 recorded only the number of games, and no visitors.")
