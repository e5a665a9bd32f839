"""Rewrites what people type by habit into TOML. Strings and comments stay as they are."""

import re

_LONG_STRING = r"""(?s:"{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z))"""
_STRING_OR_COMMENT = rf"""{_LONG_STRING}|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|\#.*"""
_TEXT = re.compile(_STRING_OR_COMMENT)
_SPACES = re.compile(rf"{_STRING_OR_COMMENT}|(?P<space>\N{{NO-BREAK SPACE}})")
_LOOSE_FORMS = re.compile(
    rf"""{_STRING_OR_COMMENT}
    | (?P<flag>=[ \t]*+(?i:true|false)\b)
    | (?P<opening>^[ \t]*+\[\[?)(?P<header>[^][\n"'=,\#]++)(?=\]\]?[ \t]*+(?:\#|$))
    | (?P<before>^|[{{,])[ \t]*+(?P<key>\w[\w \t-]*+)(?==)""",
    re.VERBOSE | re.MULTILINE,
)


def as_toml(text: str) -> str:
    """Mend line ends, no-break spaces, `True`, and keys with spaces or accents that lack their quotes."""
    text = re.sub(r"\r\n?", "\n", text).rstrip("\x1a")
    text = _SPACES.sub(lambda found: " " if found["space"] else found[0], text)
    return _LOOSE_FORMS.sub(_mended, text)


def without_text(toml: str) -> str:
    """The TOML with a letter in the place of each string and comment."""
    return _TEXT.sub("x", toml)


def _mended(found: re.Match[str]) -> str:
    if found["flag"]:
        return found["flag"].lower()
    if found["header"]:
        return found["opening"] + ".".join(map(_as_key, found["header"].split(".")))
    return found[0].removesuffix(found["key"]) + _as_key(found["key"]) if found["key"] else found[0]


def _as_key(text: str) -> str:
    return text if re.fullmatch(r"[\w-]*", text.strip(), re.ASCII) else f"'{text.strip()}'"
