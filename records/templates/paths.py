"""Paths into XML and JSON: XPath 1.0 over local names, and a closing `/(a, b)` for a value in several parts."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

from lxml import etree
from pydantic import AfterValidator, BeforeValidator

ROOT = "data"  # holds a file's outermost element, or the keys of a JSON object
_LITERAL = re.compile(r"""('[^']*'|"[^"]*")""")
_PREFIX = re.compile(r"(?<![\w:.-])[^\W\d][\w.-]*:(?=[^\W\d]|\*)")
_ABSOLUTE = re.compile(r"(?:^|(?<=[\[(=|,<>\s]))/(?![/\s])")
_LAZY = re.compile(r"(?<=[\w)\]'.*])\s+(?:and|or)\s+")
_PARTS = re.compile(r"(.+)/\(([^()]+)\)")


@cache
def compiled(path: str) -> tuple[Any, list[Any]]:
    """Return the XPath that finds each value, and those that find its parts from there. Raises ValueError."""
    whole, parts = (found[1], found[2].split(",")) if (found := _PARTS.fullmatch(path.strip())) else (path, [])
    try:
        made = [etree.XPath(_local(one), regexp=False) for one in (whole, *parts)]
        results = [one(etree.Element(ROOT)) for one in made]
        for predicate in (predicate for one in (whole, *parts) for predicate in _predicates(_local(one))):
            etree.XPath(f"self::*{predicate}", regexp=False)(etree.Element(ROOT))
    except etree.XPathError as error:
        raise ValueError(f"'{path}' is no path ({error}); write one such as /Order/Line[1]/Price") from None
    if not all(isinstance(result, list) for result in results):
        raise ValueError(f"'{path}' works a value out; a path must point at one, so that it has evidence")
    return made[0], made[1:]


def _local(path: str) -> str:
    pieces = _LITERAL.split(path.strip())
    pieces[::2] = [_ABSOLUTE.sub(f"/{ROOT}/", _PREFIX.sub("", piece)) for piece in pieces[::2]]
    return "".join(pieces)


def _predicates(path: str) -> Iterator[str]:
    """Yield each, in a form that evaluates all its terms. A fault in one would otherwise show only in a document."""
    path, opened = _LITERAL.sub("''", path), []
    for at, sign in enumerate(path):
        if sign == "[":
            opened.append(at)
        elif sign == "]" and opened:
            yield _LAZY.sub(" = ", path[opened.pop() : at + 1])


def _checked(path: str) -> str:
    compiled(path)
    return path


Paths = Annotated[
    tuple[Annotated[str, AfterValidator(_checked)], ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
]
