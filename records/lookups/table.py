"""One version of a user's table, with the indexes that matching builds on it."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache
from itertools import islice
from typing import Any, Self

from rapidfuzz import fuzz, process

from documents.folding import any_of, squash, words_of
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types import value_key

Index = dict[str, dict[str, None]]  # from a cell's key to the ids of its rows, in the table's order
MOST_SIMILAR = 20


class Table:
    """Rows that have the same id are one entry, such as a supplier with two accounts. Headings match as labels do."""

    def __init__(self, name: str, version: str, columns: list[str], rows: list[list[str]]) -> None:
        self.name, self.version, self.columns, self.rows = name, version, columns, rows
        self._places = {squash(column): place for place, column in enumerate(columns)}
        self._entries: dict[str, dict[str, list[list[str]]]] = {}
        self._indexes: dict[tuple[object, ...], Index] = {}
        self._contents: dict[tuple[str, ...], dict[str, str]] = {}

    @staticmethod
    def dump(columns: list[str], rows: list[list[str]]) -> bytes:
        return json.dumps({"format": 1, "columns": columns, "rows": rows}).encode()

    @classmethod
    def load(cls, name: str, version: str, content: bytes) -> Self:
        stored = json.loads(content)
        return cls(name, version, stored["columns"], stored["rows"])

    def lacks(self, columns: Collection[str]) -> list[str]:
        return [column for column in columns if squash(column) not in self._places]

    def entries(self, id_column: str) -> dict[str, list[list[str]]]:
        if id_column not in self._entries:
            place, grouped = self._places[squash(id_column)], defaultdict(list)
            for row in (row for row in self.rows if row[place]):
                grouped[row[place]].append(row)
            self._entries[id_column] = dict(grouped)
        return self._entries[id_column]

    def cells(self, id_column: str, identifier: str, column: str) -> list[str]:
        """Return the different texts that an entry has in a column."""
        place = self._places[squash(column)]
        return list(dict.fromkeys(row[place] for row in self.entries(id_column)[identifier] if row[place]))

    def equal(self, id_column: str, column: str, spec: FieldSpec, conventions: Conventions, value: Any) -> list[str]:
        """Return the entries that have the value, however either is written."""
        about = (spec.type, spec.ignore, tuple(spec.choices), conventions)
        index = self._index(id_column, column, repr(about), lambda cell: cell_key(spec, cell, conventions))
        return list(index.get(value_key(spec, value), ()))

    def similar(self, id_column: str, column: str, text: str, least: float) -> dict[str, float]:
        """Return the entries whose words are most like the text, each with its likeness."""
        found: dict[str, float] = {}
        for form in _FORMS:
            index, wanted = self._index(id_column, column, form.__name__, form), form(text)
            near = process.extract(
                wanted, index.keys(), scorer=fuzz.ratio, score_cutoff=100 * least, limit=MOST_SIMILAR
            )
            for words, score, _ in near:
                found |= {
                    one: max(score / 100, found.get(one, 0)) for one in index[words] if _has_figures(words, wanted)
                }
        return found

    def search(self, id_column: str, columns: Collection[str], text: str, limit: int) -> list[str]:
        """Return the first entries that have each of the words in one of those columns."""
        if (about := (id_column, *columns)) not in self._contents:
            places = [self._places[squash(column)] for column in columns]
            self._contents[about] = {
                identifier: " ".join("".join(words_of(row[place])) for row in rows for place in places)
                for identifier, rows in self.entries(id_column).items()
            }
        wanted = words_of(text)
        found = (one for one, content in self._contents[about].items() if all(word in content for word in wanted))
        return list(islice(found, limit))

    def _index(self, id_column: str, column: str, kind: str, key_of: Callable[[str], str]) -> Index:
        if (about := (id_column, column, kind)) not in self._indexes:
            index: Index = defaultdict(dict)
            for identifier in self.entries(id_column):
                for key in filter(None, map(key_of, self.cells(id_column, identifier, column))):
                    index[key][identifier] = None
            self._indexes[about] = dict(index)
        return self._indexes[about]


def cell_value(spec: FieldSpec, cell: str, conventions: Conventions) -> Any:
    """Return the cell as a value of the field, or None where it is none."""
    return next(iter(spec.kind.read_typed(spec, cell, conventions)), None)


def cell_key(spec: FieldSpec, cell: str, conventions: Conventions) -> str:
    return value_key(spec, cell_value(spec, cell, conventions))


def likeness(text: str, cell: str) -> float:
    return max(fuzz.ratio(form(text), form(cell)) / 100 for form in _FORMS) if _has_figures(text, cell) else 0


def _has_figures(text: str, other: str) -> bool:
    """Whether both have the same: "Fund 12" is not nearly "Fund 13"."""
    return sorted(re.findall(r"\d+", text)) == sorted(re.findall(r"\d+", other))


def _as_written(text: str) -> str:
    """The words without a closing legal form, which tables and letterheads write freely."""
    return _legal_form().sub("", " ".join(words_of(text)))


def _in_order(text: str) -> str:
    return " ".join(sorted(_as_written(text).split()))


_FORMS = (_as_written, _in_order)  # sorting finds "Doe, Jo", but moves a word whose first letter is misread


@cache
def _legal_form() -> re.Pattern[str]:
    forms = {" ".join(words_of(form)) for form in languages.words("legal_forms")}
    return re.compile(rf"(?: {any_of(forms | {form.replace(' ', '') for form in forms})})+$")
