"""The XML or JSON of a parsed document as a tree again, in which every value knows its place in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from lxml import etree

from documents.model import Document, Line, Range

_STEP = re.compile(r"/([^/\[]*)((?:\[\d+\])*)")
ITEM = "item"  # names a member of an array that has no name of its own


@dataclass
class Tree:
    root: Any
    start: int
    end: int
    places: dict[tuple[Any, str], Range] = field(default_factory=dict)  # by element and attribute

    def ranges_of(self, node: Any) -> list[Range]:
        """Return where the values of an element, an attribute or a text stand."""
        is_element = hasattr(node, "iter")
        places = [(inner, "") for inner in node.iter()] if is_element else [(node.getparent(), node.attrname or "")]
        return [self.places[place] for place in places if place in self.places]


def is_data(line: Line) -> bool:
    return line.path.startswith("/")


def data_pages(document: Document) -> set[int]:
    return {line.page for line in document.lines if is_data(line)}


def trees_of(document: Document, root: str) -> Iterator[Tree]:
    """Yield a tree for each file of data in the document, under an element of this name."""
    for _, group in groupby(document.lines, key=lambda line: line.page):
        if any(map(is_data, lines := list(group))):
            tree, elements = Tree(etree.Element(root), lines[0].start, lines[-1].end), dict[str, Any]()
            for line in filter(is_data, lines):
                _add(tree, elements, line, document.text_of(line.cells[-1]))
            yield tree


def _add(tree: Tree, elements: dict[str, Any], line: Line, text: str) -> None:
    node, place = tree.root, (line.cells[-1].start, line.cells[-1].end)
    text = "".join(letter for letter in text if letter.isprintable())
    for step in _STEP.finditer(line.path):
        if step[1].startswith("@") and step.end() == len(line.path):
            node.set(name := _name(step[1][1:]), text)
            tree.places[node, name] = place
            return
        if (known := elements.get(line.path[: step.end()])) is None:
            known = elements[line.path[: step.end()]] = etree.SubElement(node, _name(step[1]))
        node = known
    node.text, tree.places[node, ""] = text, place


def _name(key: str) -> str:
    """A key of JSON may be any text, so what XML forbids in a name becomes `_`."""
    name = re.sub(r"[^A-Za-z0-9À-ÖØ-öø-˿Ͱ-ͽͿ-῿぀-퟿_.-]", "_", key) or ITEM
    return name if name[0].isalpha() or name[0] == "_" else f"_{name}"
