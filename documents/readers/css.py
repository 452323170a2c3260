"""As much of CSS as decides whether text shows, on a desktop's screen. Linked style sheets are never fetched."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import cssselect2
import tinycss2
from tinycss2.color3 import parse_color

from documents.typography import BLACK, WHITE, Colour, blends_in

SCREEN_WIDTH = 1_280  # pixels
_PROPERTY = re.compile(
    r"display|(content-)?visibility|opacity|color|background.*|font-size|text-(decoration.*|indent)|vertical-align"
    r"|overflow(-[xy])?|(max-)?(height|width)|position|left|top|clip|clip-path|white-space"
)
_NOUGHT = re.compile(r"0*\.?0+([a-z]*|%)")
_FAR_OFF = re.compile(r"-\d{3,}.*")
_CLIPPED = re.compile(r"rect\(([01](px)?[ ,]*){4}\)|inset\((50|100)%\)")
_BY_TAG = {
    **{tag: {"text-decoration": "line-through"} for tag in ("s", "del", "strike")},
    **{tag: {"white-space": "pre"} for tag in ("pre", "textarea")},
    "sup": {"vertical-align": "super"},
    "a": {"color": "blue"},
    "mark": {"background": "yellow"},
}
_BY_ATTRIBUTE = {"color": "color", "text": "color", "bgcolor": "background", "background": "background-image"}
Declared = dict[str, str]


class Look(NamedTuple):
    """What an element inherits."""

    ink: Colour | None = BLACK  # None where it is not known
    paper: Colour | None = WHITE
    invisible: bool = False
    tiny: bool = False
    raised: bool = False
    keeps_lines: bool = False

    @property
    def shows_text(self) -> bool:
        return not (self.invisible or self.tiny or blends_in(self.ink, self.paper))

    def under(self, declared: Declared) -> "Look":
        """Return the look of a child with these declarations."""
        ink, paper, invisible, tiny, raised, keeps_lines = self
        for name, value in declared.items():
            if name == "color" and value != "inherit":
                ink = _colour(value)
            elif name.startswith("background") and name.partition("-")[2] in ("", "color", "image"):
                paper = paper if value in ("none", "transparent") else _colour(value)
            elif name == "visibility":
                invisible = value in ("hidden", "collapse")
            elif name == "font-size":
                tiny = (
                    bool(_NOUGHT.fullmatch(value)) or value == "1px" or (tiny and bool(re.search(r"\d(em|%)", value)))
                )
        invisible |= declared.get("color") == "transparent" and "background-clip" not in declared
        if "url(" in declared.get("background-image", "") or declared.get("position") in ("absolute", "fixed"):
            paper = _colour(declared.get("background-color", "")) if "background-image" not in declared else None
        raised |= declared.get("vertical-align") == "super"
        keeps_lines = declared["white-space"].startswith("pre") if "white-space" in declared else keeps_lines
        return Look(ink, paper, invisible, tiny, raised, keeps_lines)


class Cascade:
    def __init__(self, sheets: Iterable[str]) -> None:
        self._matcher, self.is_empty = cssselect2.Matcher(), True
        for sheet in sheets:
            self._add(tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True))

    def declared(self, element: Any, wrapper: Any) -> Declared:
        """Return the declarations that win for an element. Its `wrapper` is needed only where there are rules."""
        found = dict(_BY_TAG.get(element.tag, ()))
        for name, value in element.items():
            if name in _BY_ATTRIBUTE:
                found[_BY_ATTRIBUTE[name]] = value.lower()
            elif name == "hidden":
                found["display"] = "none"
        rules = [rule for *_, pseudo, rule in self._matcher.match(wrapper) if not pseudo] if wrapper else []
        if inline := element.get("style"):
            rules.append(_inline(inline))
        for importance in (0, 1):
            for rule in rules:
                found |= rule[importance]
        return found

    def _add(self, rules: list[Any]) -> None:
        for rule in rules:
            if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
                if applies_to_screen(tinycss2.serialize(rule.prelude)):
                    self._add(tinycss2.parse_rule_list(rule.content, skip_comments=True, skip_whitespace=True))
            elif rule.type == "qualified-rule" and any(declarations := _declarations(rule.content)):
                try:
                    selectors = cssselect2.compile_selector_list(rule.prelude)
                except cssselect2.SelectorError:  # a browser drops such a rule too
                    continue
                for selector in selectors:
                    self._matcher.add_selector(selector, declarations)
                self.is_empty = False


def removes(declared: Declared) -> bool:
    """Return whether an element with these declarations is gone or cancelled, with all that it holds."""
    get = declared.get
    cut = any(value in ("hidden", "clip") for name, value in declared.items() if name.startswith("overflow"))
    flat = any(
        _NOUGHT.fullmatch(get(name, "")) or get(name) == "1px"
        for name in ("height", "max-height", "width", "max-width")
    )
    placed = get("position", "static") != "static"
    return bool(
        get("display") == "none"
        or get("content-visibility") == "hidden"
        or _NOUGHT.fullmatch(get("opacity", ""))
        or "line-through" in get("text-decoration-line", get("text-decoration", ""))
        or (cut and flat)
        or any(_FAR_OFF.fullmatch(get(name, "")) for name in ("text-indent", *(("left", "top") if placed else ())))
        or any(_CLIPPED.fullmatch(get(name, "")) for name in ("clip", "clip-path"))
    )


def applies_to_screen(queries: str) -> bool:
    def holds(query: str) -> bool:
        widths = re.findall(r"\(\s*(min|max)-(?:device-)?width\s*:\s*(\d+)[.\d]*(px|r?em)\s*\)", query)
        fits = (
            (int(size) * (1 if unit == "px" else 16) <= SCREEN_WIDTH) == (end == "min") for end, size, unit in widths
        )
        return len(widths) == query.count("(") and all(fits) and not re.search(r"\b(print|speech|not)\b", query)

    return any(map(holds, queries.lower().split(",")))


@lru_cache(maxsize=1_000)
def _inline(style: str) -> tuple[Declared, Declared]:
    return _declarations(style)


def _declarations(content: Any) -> tuple[Declared, Declared]:
    """The ordinary and the important ones, of the properties that matter here."""
    found: tuple[Declared, Declared] = ({}, {})
    for one in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if one.type == "declaration" and _PROPERTY.fullmatch(one.lower_name):
            found[one.important][one.lower_name] = tinycss2.serialize(one.value).strip().lower()
    return found


@lru_cache(maxsize=1_000)
def _colour(value: str) -> Colour | None:
    parsed = parse_color(value)
    if not isinstance(parsed, tuple) or parsed[3] < 1:
        return None
    return round(parsed[0] * 255), round(parsed[1] * 255), round(parsed[2] * 255)
