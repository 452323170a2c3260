"""HTML and Markdown, as a browser shows them. Each line of HTML keeps its ancestry and its repeated group."""

import re
from typing import Any

from documents.raw import Block, Emphasis, RawPage, table_blocks
from documents.reader import File
from documents.readers.dom import Node, load, tags
from documents.readers.plain import text_blocks
from documents.typography import raised

_BLOCKS = tags(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer"
    " form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul"
)
_BOXES = tags("span a label time button")  # style sheets set such neighbours apart
_MARKS: dict[str, Emphasis] = {
    "code": "code",
    "tt": "code",
    "kbd": "code",
    "samp": "code",
    "b": "strong",
    "strong": "strong",
}
_LABELLED_LINE = re.compile(r"\n(?=[*_]{0,2}[^\W\d][^\n:|]{0,40}:[*_]{0,2}\s)")
_ITEM = re.compile(r"> (?:li|dt|dd)\b")
_SPACE = re.compile(r"[ \t\n\r\f]+")
WIDEST_SPAN = 100  # columns


def read_html(file: File) -> list[RawPage]:
    return [RawPage(None, "flow", blocks=_Page(file.text).blocks)]


def read_markdown(file: File) -> list[RawPage]:
    from markdown_it import MarkdownIt

    # Markdown joins a paragraph's lines, but people write one label a line.
    markup = MarkdownIt().enable(["table", "strikethrough"]).render(_LABELLED_LINE.sub("  \n", file.text))
    blocks = _Page(markup).blocks
    for block in blocks:
        block.path, block.repeat = "", None
    return [RawPage(None, "flow", blocks=blocks)]


class _Page:
    def __init__(self, text: str) -> None:
        self.blocks, self.tables = list[Block](), 0
        self.pieces, self.links, self.opens = list[str](), list[tuple[str, str]](), True
        self.marks, self.item = list[tuple[str, Emphasis]](), 0
        self.owner: Node | None = None  # of the line's first text
        self._visit(load(text))
        self._end_line()

    def _visit(self, node: Node) -> None:
        element, tag = node.element, node.element.tag
        display = node.declared.get("display", "")
        is_block = display in ("block", "flex", "grid") or (tag in _BLOCKS and display != "inline")
        if is_block or tag == "br":
            self._end_line()
            self.opens = is_block and tag not in ("li", "dd", "dt")
            self.item = len(_ITEM.findall(node.path)) if tag in ("li", "dt") else self.item
        if tag == "table" and _holds_data(element):
            self._table(node)
        elif tag in ("input", "select"):
            self._write(f" {_entered(element)} ", node)
        else:
            first, marked = len(self.pieces), len(self.marks)
            self._write(element.text, node)
            for child, inner in node.children() if len(element) else ():
                if inner:
                    self._visit(inner)
                is_beside = child.tag in _BOXES and getattr(child.getnext(), "tag", "") in _BOXES
                self._write(child.tail, node, is_gap=is_beside and bool(inner) and _is_apart(child))
            if node.declared.get("vertical-align") == "super":
                first -= self.pieces[first - 1 : first] == ["\t"]
                self.pieces[first:] = [raised("".join(self.pieces[first:]).lstrip("\t"))]
            if tag in _MARKS:  # it takes the place of those within it
                self.marks[marked:] = [("".join(self.pieces[first:]), _MARKS[tag])]
            if tag == "a" and (target := element.get("href")):
                self.links.append(("".join(self.pieces[first:]), target))
        if is_block:
            self._end_line()
            self.opens = True

    def _write(self, text: str | None, node: Node, is_gap: bool = False) -> None:
        if is_gap:
            self.pieces.append("\t")
        elif text and node.look.shows_text:
            self.pieces.append(text if node.look.keeps_lines else _SPACE.sub(" ", text))
            self.owner = self.owner or (None if text.isspace() else node)

    def _end_line(self) -> None:
        if node := self.owner:
            text = "".join(self.pieces)
            blocks = (
                text_blocks(text) if node.look.keeps_lines else [Block(text.split("\t"), opens_paragraph=self.opens)]
            )
            for block in blocks:
                block.heading, block.links = node.heading, self.links or ()
                block.marks = [(cell, "code") for cell in block.cells] if "> pre" in node.path else self.marks or ()
                block.item, self.item = self.item, 0
            self._add(blocks, node)
        if self.pieces:
            self.pieces, self.links, self.marks, self.owner = [], [], [], None

    def _add(self, blocks: list[Block], node: Node) -> None:
        for block in blocks:
            block.path, block.repeat, block.furniture = node.path, node.repeat, node.in_nav
        self.blocks += blocks

    def _table(self, node: Node, spans: dict[int, int] | None = None) -> None:
        """`spans` says for how many more rows each column is taken. A merged cell's text stands once, in its first."""
        self.tables, spans = self.tables + (spans is None), {} if spans is None else spans
        for child, inner in node.children():
            if inner and child.tag == "tr":
                self._row(inner, spans)
            elif inner and child.find("tr") is not None:
                self._table(inner, spans)
            elif inner:
                self._visit(inner)

    def _row(self, row: Node, spans: dict[int, int]) -> None:
        texts, links, first = list[str](), list[tuple[str, str]](), None
        merged, marks = list[tuple[int, int, int]](), list[tuple[str, Emphasis]]()
        for child, inner in ((child, inner) for child, inner in row.children() if inner):
            while spans.get(len(texts)):
                texts.append("")
            start = len(self.blocks)
            self._visit(inner)
            self._end_line()
            lines, self.blocks[start:] = self.blocks[start:], []
            first = first or (inner if lines else None)
            links += [link for line in lines for link in line.links]
            marks += [mark for line in lines for mark in line.marks]
            across, down = (min(WIDEST_SPAN, _count(child.get(name))) for name in ("colspan", "rowspan"))
            merged += [(len(texts), across, down)] if across * down > 1 else []
            spans |= dict.fromkeys(range(len(texts), len(texts) + across), down)
            texts += ["\n".join(" ".join(" ".join(line.cells).split()) for line in lines), *[""] * (across - 1)]
        spans |= {column: max(0, rows - 1) for column, rows in spans.items()}
        blocks = list(table_blocks([texts], self.tables, {0: merged}))
        for block in blocks:
            block.links, block.marks = links or (), marks or ()
        self._add(blocks, first or row)


def _holds_data(table: Any) -> bool:
    """A table that holds others, or headings, only lays the page out, as in most e-mails."""
    return next(table.iterdescendants("table", "h1", "h2", "h3"), None) is None


def _is_apart(box: Any) -> bool:
    """Neighbours with nothing between them would run together, but word processors also cut one word into spans."""
    is_styled_run = (
        box.tag == box.getnext().tag == "span" and (box.get("style") or box.get("lang")) and not box.get("class")
    )
    return not (box.tail or "").strip() and not is_styled_run


def _entered(control: Any) -> str:
    """What a form's control shows."""
    if control.tag == "select":
        chosen = control.findall(".//option[@selected]") or control.findall(".//option")[:1]
        return ", ".join(option.text or "" for option in chosen)
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return "☐" if control.get("checked") is None else "☒"
    return "" if kind in ("hidden", "password", "submit", "button", "reset", "image") else str(control.get("value", ""))


def _count(stated: str | None) -> int:
    return max(1, int(stated[:6])) if stated and stated.isdecimal() else 1
