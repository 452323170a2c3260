"""What OpenDocument's texts, slides and spreadsheets share: their styles, and the text that those hide or cancel."""

from typing import Any

from lxml import etree

from documents.errors import Unreadable
from documents.readers.package import Package, attribute, drop, local_name
from documents.typography import WHITE, blends_in, colour_of, raised

_FAMILIES = {"p": "paragraph", "h": "paragraph", "span": "text", "a": "text"}
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_ON_THE_PAGE = {"document-content", "body", "text", "list", "list-item", "p", "h", "span", "a"}


class Styles:
    """Each style's properties by their local names, with those of its parents."""

    def __init__(self, package: Package, content: Any) -> None:
        self._own: dict[tuple[str, str], dict[str, str]] = {}
        self._whole: dict[tuple[str, str], dict[str, str]] = {}
        trees = [*([package.tree("styles.xml")] if "styles.xml" in package else []), content]
        for style in (one for tree in trees for group in tree if "styles" in local_name(group) for one in group):
            family = attribute(style, "family") or ("number" if local_name(style).endswith("-style") else "")
            parts = (style, *style.iterchildren("{*}*"))
            properties = {name.rpartition("}")[2]: value for part in parts for name, value in part.items()}
            self._own[family, attribute(style, "name")] = properties
        layouts = (one for tree in trees for one in tree.iterfind("*/{*}page-layout/{*}page-layout-properties"))
        self.has_backdrop = content.find(".//{*}frame") is not None or any(
            attribute(one, "background-color") for one in layouts
        )

    def named(self, family: str, name: str) -> dict[str, str]:
        if (key := (family, name)) not in self._whole:
            own = self._whole[key] = self._own.get(key, {})
            if parent := own.get("parent-style-name"):
                self._whole[key] = self.named(family, parent) | own
        return self._whole[key]

    def of(self, element: Any) -> dict[str, str]:
        name = local_name(element)
        return self.named(_FAMILIES.get(name, name), attribute(element, "style-name"))

    @staticmethod
    def is_cancelled(style: dict[str, str]) -> bool:
        return style.get("text-line-through-style", "none") != "none" or style.get("display") == "none"


def check_unencrypted(package: Package) -> None:
    if "META-INF/manifest.xml" in package and b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise Unreadable("password_required", "Password required: the OpenDocument file is encrypted.")


def seen_only(package: Package) -> bytes:
    """Return a text or a presentation without what is hidden, struck through or deleted, and with its marks raised."""
    check_unencrypted(package)
    content = package.tree("content.xml")
    styles = Styles(package, content)
    for element in list(
        content.iter("{*}tracked-changes", "{*}hidden-text", "{*}hidden-paragraph", "{*}note-citation")
    ):
        drop(element)
    for paragraph in content.iter("{*}p", "{*}h"):
        remove_unseen(paragraph, styles, {})
    for slide in content.iter("{*}page"):  # Docling prints a slide's name where it has no title
        slide.set(slide.tag.replace("}page", "}name"), "\u200b")
    etree.strip_tags(content, "dropped")
    return package.rewritten({"content.xml": content})


def remove_unseen(element: Any, styles: Styles, inherited: dict[str, str]) -> str:
    """Blank the text of a paragraph or a span that does not show, and return the rest."""
    style = inherited | styles.of(element)
    ink, paper = (colour_of(style.get(name, "")) for name in ("color", "background-color"))
    if ink and not paper and not styles.has_backdrop and {*map(local_name, element.iterancestors())} <= _ON_THE_PAGE:
        paper = WHITE
    position = style.get("text-position", "0")
    is_raised = position.startswith("super") or position[:1] in tuple("123456789")

    def seen(text: str | None) -> str:
        return (
            ""
            if not text or styles.is_cancelled(style) or blends_in(ink, paper)
            else raised(text)
            if is_raised
            else text
        )

    element.text = seen(element.text)
    pieces = [element.text]
    for child in element:
        name, child.tail = local_name(child), seen(child.tail)
        is_inline = name in ("span", "a") or not (len(child) or name in _SPACES)
        pieces += [remove_unseen(child, styles, style) if is_inline else _SPACES.get(name, ""), child.tail]
    return "".join(pieces)
