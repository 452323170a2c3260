"""What Docling's HTML conversion drops: each block's DOM ancestry and the repeated group that holds it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lxml import etree, html

from documents.decoding import clean
from documents.errors import Unreadable
from documents.raw import Block

_UNSEEN = (
    "script",
    "style",
    "template",
    "noscript",
    "img",
    "svg",
    "iframe",
    "object",
    "link",
    "meta",
    "title",
    "del",
    "s",
    "strike",
)
_BOXES = ("span", "a", "label", "time", "button")
_NEVER_A_GROUP = ("p", "td", "th", "span", "a", "b", "i", "em", "strong", "br")
CELL_BREAK = "\u241f"


def load(text: str) -> Any:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, no_network=True)
    try:
        tree = html.document_fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", clean(text)).encode(), parser)
    except etree.ParserError:
        raise Unreadable("no_text", "The HTML holds no text.") from None
    if any("depth" in entry.message.lower() for entry in parser.error_log):
        raise Unreadable("too_deeply_nested", "The HTML is nested too deeply to read whole.")
    etree.strip_elements(tree, *_UNSEEN, with_tail=False)
    for element in tree.iter(*_BOXES):
        following = element.getnext()
        # Style sheets set such neighbours apart; without them their texts would run together.
        if following is not None and following.tag in _BOXES and not (element.tail or "").strip():
            element.tail = f" {CELL_BREAK} "
    return tree


def serialise(tree: Any) -> bytes:
    return b'<!doctype html><meta charset="utf-8">' + bytes(html.tostring(tree, encoding="utf-8"))


def with_ancestry(blocks: list[Block], tree: Any) -> list[Block]:
    """Find each block's text in the DOM, in order, and note where it stands."""
    starts, owners, pieces, length = [], [], [], 0
    for element, text in _texts(tree):
        if squashed := "".join(text.split()):
            starts.append(length)
            owners.append(element)
            pieces.append(squashed)
            length += len(squashed)
    whole, cursor, members, placed = "".join(pieces), 0, _group_members(tree), []
    for block in blocks:
        wanted = "".join(next((cell for cell in block.cells if cell.strip()), "").split())[:40]
        if block.table is None:
            cells = [piece for cell in block.cells for piece in cell.split(CELL_BREAK)]
        else:
            cells = [cell.replace(CELL_BREAK, " ") for cell in block.cells]
        block = replace(block, cells=cells, furniture=False)  # Docling takes all before the first heading for it
        if wanted and (position := whole.find(wanted, cursor)) >= 0:
            cursor = position + len(wanted)
            owner = owners[bisect_right(starts, position) - 1]
            chain = [owner, *owner.iterancestors()]
            block.path = " > ".join(_signature(element) for element in reversed(chain))
            block.repeat = next((members[element] for element in chain if element in members), None)
            block.furniture = any(element.tag == "nav" for element in chain)
        placed.append(block)
    return placed


def _texts(tree: Any) -> Iterator[tuple[Any, str]]:
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        if event == "start" and element.text:
            yield element, element.text
        elif event == "end" and element.tail and element.getparent() is not None:
            yield element.getparent(), element.tail


def _signature(element: Any) -> str:
    return ".".join([str(element.tag), *(element.get("class") or "").split()[:1]])


def _group_members(tree: Any) -> dict[Any, tuple[str, int]]:
    """Siblings of one tag and class, each with parts of its own, are a repeated group."""
    members = {}
    for parent in tree.iter():
        children = [child for child in parent if child.tag not in _NEVER_A_GROUP and (len(child) or child.tag == "li")]
        counts, seen = Counter(map(_signature, children)), Counter[str]()
        for child in children:
            if counts[signature := _signature(child)] >= 2:
                members[child] = (f"{tree.getroottree().getpath(parent)}/{signature}", seen[signature])
                seen[signature] += 1
    return members
