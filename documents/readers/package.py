"""The ZIP of XML parts that Office and OpenDocument files are. No part can bring in an entity or reach a network."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

from documents.errors import Unreadable
from documents.options import MEGABYTE
from documents.reader import File

SAFELY: dict[str, Any] = {
    "resolve_entities": False,
    "no_network": True,
    "load_dtd": False,
    "remove_comments": True,
    "remove_pis": True,
}
MARKUP_PER_TEXT = 10  # Office's tags take about so many times the room of their text
_TAG = re.compile(rb"<[^<>]*+(?:>|\Z)")


class Package:
    def __init__(self, file: File) -> None:
        """Raises Unreadable where the parts hold more text than the limit, before any of them is parsed."""
        assert file.archive
        self.archive, self.names = file.archive, set(file.archive.namelist())
        parts = [entry for entry in self.archive.infolist() if entry.filename.endswith(".xml")]
        limits, size, written = file.options.limits, sum(entry.file_size for entry in parts), 0
        limits.check_text(size // MARKUP_PER_TEXT)
        for entry in parts if size > limits.text_megabytes * MEGABYTE else []:
            for chunk in self._chunks(entry.filename):
                limits.check_text(written := written + len(_TAG.sub(b"", chunk)))

    def __contains__(self, path: object) -> bool:
        return path in self.names

    def read(self, path: str) -> bytes:
        return self.archive.read(path)

    def tree(self, path: str) -> Any:
        return parse_xml(self.read(path))

    def stream(self, path: str, *names: str) -> Iterator[Any]:
        """Yield the elements of these names one by one, each of which is gone when the next comes."""
        with self.archive.open(path) as source:
            for _, element in etree.iterparse(source, tag=[f"{{*}}{name}" for name in names], **SAFELY):
                yield element
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]

    def mentions(self, path: str, words: tuple[bytes, ...]) -> bool:
        return any(word in chunk for chunk in self._chunks(path) for word in words)

    def relations(self, path: str) -> dict[str, tuple[str, str]]:
        """Return the kind and the path of each part that this one refers to, by its id."""
        folder, name = posixpath.split(path)
        return {
            one.get("Id"): (
                one.get("Type").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, one.get("Target")))[1:],
            )
            for one in self.tree(f"{folder}/_rels/{name}.rels")
        }

    def rewritten(self, trees: dict[str, Any]) -> bytes:
        """Return the package with these parts replaced."""
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as copy:
            for name in dict.fromkeys(self.archive.namelist()):
                copy.writestr(name, etree.tostring(trees[name], encoding="utf-8") if name in trees else self.read(name))
        return buffer.getvalue()

    def _chunks(self, path: str) -> Iterator[bytes]:
        with self.archive.open(path) as source:
            yield from iter(lambda: source.read(4 * MEGABYTE), b"")


def parse_xml(data: bytes, encoding: str | None = None) -> Any:
    """Return the root element. Raises Unreadable for XML that is malformed or declares entities."""
    try:
        root = etree.fromstring(data, etree.XMLParser(encoding=encoding, huge_tree=True, **SAFELY))
    except etree.XMLSyntaxError as error:
        if error.code == etree.ErrorTypes.ERR_RESOURCE_LIMIT:  # type: ignore[attr-defined]
            raise Unreadable("too_deeply_nested", "The XML is nested too deeply to read.") from None
        raise Unreadable("corrupt", f"The XML is truncated or corrupt, at line {error.lineno}.") from None
    declarations: Any = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise Unreadable(
            "unsupported", "The XML declares entities, which are never read. Save it with them written out."
        )
    return root


def local_name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Any, name: str) -> str:
    """Return an attribute's value, in whichever namespace, or the empty string."""
    return next((str(value) for key, value in element.items() if key.rpartition("}")[2] == name), "")


def is_on(value: str | None) -> bool:
    return value in ("1", "true", "on")


def drop(element: Any) -> None:
    """Remove an element, and keep the text that follows it."""
    element.tag = "dropped"
    element.clear(keep_tail=True)
