"""The elements of an HTML page that show, each with its look, its ancestry and the repeated group that holds it."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from cssselect2 import ElementWrapper
from lxml import etree

from documents.decoding import clean
from documents.errors import Unreadable
from documents.readers.css import Cascade, Look, applies_to_screen, removes


def tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


# Not `head`: where a page leaves <body> out, the parser keeps an opening <main> or <section> in there.
_UNSEEN = tags("script style template noscript svg iframe object title datalist rp rt")
_NEVER_A_GROUP = tags("p td th span a b i em strong br")
DEEPEST = 250  # elements, each of which takes a frame or two of Python's stack


@dataclass(slots=True)
class Node:
    element: Any
    cascade: Cascade
    wrapper: Any  # the element as selectors see it, where the page has any that matter
    look: Look
    path: str = "html"
    place: str = "/html"  # the path with each element's position, which tells two groups apart
    repeat: tuple[str, int] | None = None
    in_nav: bool = False
    heading: int = 0
    declared: dict[str, str] = field(default_factory=dict)

    def children(self) -> Iterator[tuple[Any, "Node | None"]]:
        """Yield each child element with its node, or with None where it does not show."""
        if self.place.count("/") > DEEPEST:
            raise Unreadable("too_deeply_nested", "The HTML is nested too deeply to read whole.")
        members = Counter(_signature(child) for child in self.element if _may_repeat(child))
        wrappers, seen = self.wrapper.iter_children() if self.wrapper else iter(()), Counter[str]()
        for position, child in enumerate(self.element, 1):
            declared, tag = self.cascade.declared(child, wrapper := next(wrappers, None)), child.tag
            if tag == "body":  # a page may hide all of itself until a script has run
                declared = {name: value for name, value in declared.items() if name.startswith(("color", "background"))}
            if tag in _UNSEEN or (declared and removes(declared)):
                yield child, None
                continue
            signature, repeat = _signature(child), self.repeat
            if members[signature] >= 2 and _may_repeat(child):
                repeat = (sys.intern(f"{self.place}/{signature}"), seen[signature])
                seen[signature] += 1
            look = self.look.under(declared) if declared else self.look
            heading = int(tag[1]) if len(tag) == 2 and tag[0] == "h" and tag[1] in "123456" else self.heading
            path, place = sys.intern(f"{self.path} > {signature}"), f"{self.place}/{tag}[{position}]"
            in_nav = self.in_nav or tag == "nav"
            yield child, Node(child, self.cascade, wrapper, look, path, place, repeat, in_nav, heading, declared)


def load(text: str) -> Node:
    """Return the page's root."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root: Any = etree.fromstring(clean(text).encode(), parser)
    if root is None:
        raise Unreadable("no_text", "The HTML holds no text.")
    cascade = Cascade(one.text or "" for one in root.iter("style") if applies_to_screen(one.get("media", "")))
    wrapper = None if cascade.is_empty else ElementWrapper.from_html_root(root)
    is_styled_elsewhere = root.find(".//link[@rel='stylesheet']") is not None
    look = Look(paper=None) if is_styled_elsewhere else Look()
    declared = cascade.declared(root, wrapper)
    return Node(root, cascade, wrapper, look.under(declared)._replace(invisible=False))


def _may_repeat(element: Any) -> bool:
    """Siblings of one tag and class, each with parts of its own, are a repeated group."""
    return element.tag not in _NEVER_A_GROUP and (len(element) > 0 or element.tag == "li")


def _signature(element: Any) -> str:
    return ".".join([str(element.tag), *(element.get("class") or "").split()[:1]])
