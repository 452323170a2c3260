"""How well what a table is about suits a field's name and description."""

from documents.folding import words_of
from documents.model import Document
from documents.tables.captions import caption_number
from documents.tables.model import Table
from embeddings.encoder import Encoder
from extraction.tables.sums import ROLE_WORDS
from records.templates.spec import FieldSpec

STEM = 6  # letters by which two words are compared
TELLING_ROWS, LONGEST_TOPIC = 5, 200  # and characters


def titled(name: str, spec: FieldSpec, table: Table) -> float:
    """Return the share of the longer words of the field's description, or else of its name, that the title has."""
    title = _stems(table.title.partition(" ")[2] if caption_number(table.title) else table.title)
    return max(len(own & title) / (len(own) or 1) for own in (_stems(spec.description.partition(";")[0]), _stems(name)))


def singled_out(name: str, spec: FieldSpec, sections: list[Table]) -> list[Table]:
    """Return the one section of a table whose title has more of the field's words than any other's, if there is one."""
    wanted = _stems(f"{name} {spec.description}")
    counts = [len(wanted & _stems(section.title)) for section in sections]
    return [sections[counts.index(max(counts))]] if any(counts) and counts.count(max(counts)) == 1 else []


def is_called(name: str, table: Table) -> bool:
    """Say whether a table's title has each word of the field's name."""
    return bool(_stems(name)) and _stems(name) <= _stems(table.title)


def by_topic(encoder: Encoder, document: Document, name: str, spec: FieldSpec, tables: list[Table]) -> list[float]:
    """Compare each table's title, its heading and its rows' labels with the field, by their embeddings."""
    asked = [text for text in (name.replace("_", " "), spec.description[:LONGEST_TOPIC].lower()) if text]
    seeds = encoder.encode(asked)
    topics = [[text[:LONGEST_TOPIC].lower() for text in _topics(document, table) if text.strip()] for table in tables]
    return [float((encoder.encode(own) @ seeds.T).max(axis=0).mean()) if own else 0 for own in topics]


def _topics(document: Document, table: Table) -> list[str]:
    line = document.line_at(next(iter(table.rows[0].cells.values())).span[0][0])
    texts = (max((cell.text for cell in row.cells.values()), key=_letters) for row in table.items[:TELLING_ROWS])
    labels = ", ".join(text for text in (table.columns[0].header, *texts) if _letters(text) > 2)
    return [table.title, *document.headings_over(line)[:1], labels]


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _stems(text: str) -> set[str]:
    words = words_of(text.replace("_", " "))
    return {word.removesuffix("s")[:STEM] for word in words if len(word) > 3 and not ROLE_WORDS.total.search(word)}
