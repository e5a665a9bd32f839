"""What to write instead, for the mistakes that people make most often in TOML."""

import re

_CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "ja", "oui"), "true"),
    **dict.fromkeys(("false", "no", "off", "nein", "non"), "false"),
}


def for_syntax(text: str, message: str) -> str:
    """Advice for tomllib's message about a text. It may be empty."""
    place = re.search(r"line (\d+), column (\d+)\)$", message)
    if place is None:
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    rest = line[int(place[2]) - 1 :]
    value = line.partition("=")[2].partition("#")[0].strip()
    if re.search(r"^[ \t]*+(```|~~~)", text, re.MULTILINE):
        return "take out the ``` lines of the Markdown fence, and any text outside them"
    if rest and rest[0] in _CURLY_QUOTES:
        return 'use straight quotes (")'
    if re.fullmatch(r"0\d{1,20}", value):
        return f'write "{value}" in quotes if it is text, such as a PIN, or else {int(value)}'
    if value.casefold() in _FLAGS:
        return f'write {_FLAGS[value.casefold()]} for a switch, or "{value}" in quotes for text'
    if rest[:1].isalpha() and message.startswith("Invalid value"):
        return "put text in quotes"
    return ""


def for_type(value: object, expected: type) -> str:
    """Advice for a value of the wrong type. It may be empty."""
    text = str(value).strip().casefold()
    if expected is int and isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,20}", text):
        return f"take the quotes out: {int(text)}"
    if expected is bool and (flag := {**_FLAGS, "1": "true", "0": "false"}.get(text)):
        return f"write {flag}, without quotes"
    if expected is str and isinstance(value, int | float):
        return f'write "{text}"'
    if expected is list and isinstance(value, str | int):
        return "put it in square brackets"
    return ""
