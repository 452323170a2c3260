"""DOCX and PPTX as they print: without what is struck through, deleted or white on white, and with marks raised.

Docling converts what is left. It drops hidden text, shapes and slides itself.
"""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from documents.readers.package import Package, attribute, local_name
from documents.typography import WHITE, Colour, blends_in, colour_of, raised

_WORD_TEXT = re.compile(r"word/(document|header|footer|footnotes|endnotes)\d*\.xml")
_SLIDE = re.compile(r"ppt/slides/[^/]+\.xml")


def seen_in_docx(package: Package) -> bytes:
    styles = _Styles(package.tree("word/styles.xml") if "word/styles.xml" in package else [])
    trees = {name: package.tree(name) for name in package.names if _WORD_TEXT.fullmatch(name)}
    has_backdrop = any(
        next(tree.iter("{*}background", "{*}anchor", "{*}pict"), None) is not None for tree in trees.values()
    )
    for tree in trees.values():
        gone = [
            *tree.xpath("//*[local-name()='tr'][*[local-name()='trPr']/*[local-name()='del']]"),
            *tree.iter("{*}moveFrom"),
        ]
        for element in gone:
            element.getparent().remove(element)
        etree.strip_tags(tree, "{*}moveTo")
        for run in tree.iter("{*}r"):
            if texts := run.findall("{*}t"):
                look = styles.look_of(run)
                struck = any(
                    name in look and look[name].get("val", "1") not in ("0", "false", "off")
                    for name in ("strike", "dstrike")
                )
                ink = colour_of(look.get("color", {}).get("val", ""))
                unseen = struck or (ink and not has_backdrop and blends_in(ink, styles.paper_under(run, look)))
                _rewrite(texts, bool(unseen), look.get("vertAlign", {}).get("val") == "superscript")
    return package.rewritten(trees)


def seen_in_pptx(package: Package) -> bytes:
    trees = {name: package.tree(name) for name in package.names if _SLIDE.fullmatch(name)}
    for look in (look for tree in trees.values() for look in tree.iterfind(".//{*}r/{*}rPr")):
        rise = float(look.get("baseline", "0").rstrip("%"))
        _rewrite(look.getparent().findall("{*}t"), look.get("strike", "noStrike") != "noStrike", rise > 0)
    return package.rewritten(trees)


def _rewrite(texts: list[Any], is_unseen: bool, is_raised: bool) -> None:
    for text in texts if is_unseen or is_raised else []:
        written = text.text or ""
        text.text = (" " if re.search(r"^\s|\s$", written) else "") if is_unseen else raised(written)


Look = dict[str, dict[str, str]]  # each property's attributes


class _Styles:
    def __init__(self, sheet: Any) -> None:
        self.by_id = {attribute(style, "styleId"): style for style in sheet if local_name(style) == "style"}

    def look_of(self, run: Any) -> Look:
        """The run's own properties, over those of its character style and its paragraph's."""
        paragraph = next(run.iterancestors("{*}p"), run)
        styles = [*self._chain(run.find("{*}rPr/{*}rStyle")), *self._chain(paragraph.find("{*}pPr/{*}pStyle"))]
        return {
            local_name(one): {name.rpartition("}")[2]: value for name, value in one.items()}
            for holder in reversed([run, *styles])
            for one in holder.iterfind("{*}rPr/*")
        }

    def paper_under(self, run: Any, look: Look) -> Colour | None:
        """The colour behind a run, or None where it is not known."""
        if look.get("highlight", {}).get("val", "none") != "none":
            return None
        shadings = run.findall("{*}rPr/{*}shd")
        for holder in run.iterancestors("{*}p", "{*}tc", "{*}tbl"):
            styles = self._chain(holder.find("{*}pPr/{*}pStyle")), self._chain(holder.find("{*}tblPr/{*}tblStyle"))
            shadings += holder.findall("*/{*}shd") if local_name(holder) != "tbl" else holder.findall("{*}tblPr/{*}shd")
            if not shadings and any(style.find(".//{*}shd") is not None for chain in styles for style in chain):
                return None
        for shading in shadings:
            if attribute(shading, "val") not in ("clear", "nil"):
                return None
            if fill := colour_of(attribute(shading, "fill")):
                return fill
        return None if shadings or "shd" in look else WHITE

    def _chain(self, reference: Any) -> Iterator[Any]:
        seen = set()
        while reference is not None and (name := attribute(reference, "val")) in self.by_id and name not in seen:
            seen.add(name)
            yield self.by_id[name]
            reference = self.by_id[name].find("{*}basedOn")
