"""What a version keeps of one reviewed table: hashes of its headers, and where each column was read from."""

from collections.abc import Callable, Iterable
from typing import Literal

from pydantic import BaseModel

from documents.folding import words_of
from documents.tables.model import Role
from embeddings.fingerprints import word_hash
from records.templates.spec import FieldSpec

Header = tuple[int, ...]


class ColumnMemory(BaseModel):
    header: Header
    among: int = 0  # how many earlier columns had that header
    level: Literal["own", "subheading", "parent"] = "own"
    takes: list[Literal["all", "wrapped", "first", "second"]] = ["all"]  # each of these gave the reviewed values
    nth: int | None = None
    width: int = 1  # how many columns were read as one


class TableMemory(BaseModel):
    headers: list[Header]
    columns: dict[str, ColumnMemory]  # by the template's names
    absent: list[str] = []  # the columns that no reviewed row had
    roles: list[Role] = [Role.ITEM]
    needs: list[str] = []  # a row without one of these was no row
    spares: list[str] = []  # some rows had these and others did not
    summed: list[str] = []  # these added up to a printed total
    is_outer: bool = False  # indented rows were no rows
    is_transposed: bool = False
    is_exact: bool = False  # reading it so gives just what was reviewed

    def fitted_to(self, spec: FieldSpec) -> "TableMemory":
        """Return this memory under the present names of the field's columns."""
        names = {old: name for name, column in spec.columns.items() for old in (*column.renamed_from, name)}
        lists = {
            key: [names[n] for n in getattr(self, key) if n in names] for key in ("needs", "spares", "summed", "absent")
        }
        columns = {names[name]: column for name, column in self.columns.items() if name in names}
        return self.model_copy(update=lists | {"columns": columns})

    def with_words(self, change: Callable[[int], int]) -> "TableMemory":
        """Return this memory with each word's hash put through a function."""
        columns = {
            n: one.model_copy(update={"header": tuple(map(change, one.header))}) for n, one in self.columns.items()
        }
        return self.model_copy(
            update={"headers": [tuple(map(change, one)) for one in self.headers], "columns": columns}
        )


def hashed(tiers: Iterable[str]) -> Header:
    """Return a header's words as hashes, in which all figures are alike."""
    return tuple(word_hash(word) for tier in tiers for word in words_of(tier))
