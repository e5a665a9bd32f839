"""The report's charts, as plain elements that assets/report.css lays out. Every bar has its number in text."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element


def tag(name: str, *content: Element | str, **attributes: str) -> Element:
    """Make an element with a text, with children, or with both. Its name may have a class, as in `p.note`."""
    name, _dot, css_class = name.partition(".")
    element = Element(name, attributes | ({"class": css_class} if css_class else {}))
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend(part for part in content if isinstance(part, Element))
    return element


def columns(counts: Mapping[str, Sequence[int]], legend: Sequence[str] = (), highest: int = 0) -> Element:
    """Chart upright bars, side by side over each label."""
    highest = max(1, highest, *(count for group in counts.values() for count in group))

    def column(series: int, count: int) -> Element:
        return tag(f"div.series-{series}", tag("span", str(count or "")), style=f"height: {count / highest:.1%}")

    groups = (
        tag("div.group", tag("div.pair", *map(column, range(len(group)), group)), tag("div.label", label))
        for label, group in counts.items()
    )
    return tag("figure", _legend(dict(enumerate(legend))), tag("div.columns", *groups))


def bars(counts: Mapping[str, Sequence[int]], legend: Sequence[str] = ()) -> Element:
    """Chart a row for each label, with its counts end to end and then their sum and share."""
    longest = max([1, *map(sum, counts.values())])
    whole = max(1, sum(map(sum, counts.values())))
    rows = []
    for label, group in counts.items():
        parts = (
            tag(f"div.series-{series}", str(count) if legend else "", style=f"width: {count / longest:.1%}")
            for series, count in enumerate(group)
            if count
        )
        figures = tag("td", str(sum(group))), tag("td.share", f"{sum(group) / whole:.0%}")
        rows.append(tag("tr", tag("th", label, scope="row"), tag("td.track", tag("div", *parts)), *figures))
    used = {series: name for series, name in enumerate(legend) if any(group[series] for group in counts.values())}
    return tag("figure", _legend(used), tag("table", *rows))


def _legend(names: Mapping[int, str]) -> Element:
    return tag("figcaption", *(tag("span", tag(f"i.series-{n}"), tag("span", name)) for n, name in names.items()))
