"""Gives the bytes of a question's document: one of ours, drawn if it is a Word file or a PDF, or an installed package's."""

import io
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import docx
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

FOLDER = Path(__file__).with_name("documents")


def file_of(name: str) -> tuple[str, bytes]:
    """Return a document's file name and bytes. Raises FileNotFoundError or PackageNotFoundError."""
    origin, _, rest = name.partition(":")
    if origin == "python":
        readme = metadata.metadata(rest)
        ending = "md" if "markdown" in readme.get("Description-Content-Type", "") else "txt"
        return f"{rest}.{ending}", readme["Description"].encode()
    if origin == "debian":
        return Path(rest).name, Path("/usr/share", rest).read_bytes()
    if draw := {".docx": _word_file, ".pdf": _pdf}.get(Path(name).suffix):
        return name, draw((FOLDER / f"{name}.md").read_text("utf-8"))
    return name, (FOLDER / name).read_bytes()


def _blocks(source: str) -> Iterator[tuple[str, Any]]:
    """Yield the kind and content of each block of a little Markdown: `#`, `##`, `-`, `table` or `text`."""
    for block in source.strip().split("\n\n"):
        if block.startswith("|"):
            rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in block.splitlines()]
            yield "table", [rows[0], *rows[2:]]
        elif block.startswith(("#", "-")):
            yield from ((mark, text) for mark, _, text in (line.partition(" ") for line in block.splitlines()))
        else:
            yield "text", block


def _word_file(source: str) -> bytes:
    document, buffer = docx.Document(), io.BytesIO()
    for kind, content in _blocks(source):
        if kind == "table":
            table = document.add_table(len(content), len(content[0]))
            for row, texts in zip(table.rows, content, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        else:
            document.add_paragraph(content, {"#": "Heading 1", "##": "Heading 2", "-": "List Bullet"}.get(kind))
    document.save(buffer)
    return buffer.getvalue()


def _pdf(source: str) -> bytes:
    styles, buffer, story = getSampleStyleSheet(), io.BytesIO(), list[Any]()
    for kind, content in _blocks(source):
        if kind == "table":
            ruled = [("GRID", (0, 0), (-1, -1), 0.5, "grey"), ("FONT", (0, 0), (-1, 0), "Helvetica-Bold")]
            story.append(Table(content, style=ruled, spaceBefore=10, spaceAfter=10))
        else:
            style = styles[{"#": "Heading1", "##": "Heading2", "-": "Bullet"}.get(kind, "BodyText")]
            story.append(Paragraph(escape(content), style, bulletText="•" if kind == "-" else None))
    SimpleDocTemplate(buffer, invariant=True).build(story)
    return buffer.getvalue()
