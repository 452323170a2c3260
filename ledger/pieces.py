"""How each split file is cut now, and every piece that it has ever had."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from ledger import tables as t
from ledger.database import upsert
from records.corrections import Entry
from records.pieces import Pages, Survey
from records.submission import Submission


class Cut(NamedTuple):
    ticket: int  # rises with every cutting
    event_id: str  # of the file's submission
    version: int  # the one that surveyed it
    survey: Survey


@dataclass
class Row:
    """A piece, or the file itself, which is current only while it is one document."""

    submission: Submission
    pages: Pages | None = None
    unsure: list[int] = field(default_factory=list)
    is_current: bool = True


@dataclass(frozen=True)
class Pieces:
    engine: Engine

    def cut_of(self, file_key: str) -> Cut | None:
        """None for a file that was never cut, and for one of which a piece has been erased."""
        with self.engine.connect() as connection:
            row = connection.execute(select(t.cuts).where(t.cuts.c.key == file_key)).first()
        return Cut(row.ticket, row.event_id, row.version, Survey.model_validate_json(row.survey)) if row else None

    def commit(self, file_key: str, cut: Cut, rows: Sequence[Row]) -> bool:
        """Store a cut with its changed rows. False where another writer took this ticket first."""
        head = cut._asdict() | {"survey": cut.survey.model_dump_json()}
        earlier = (t.cuts.c.key == file_key) & (t.cuts.c.ticket == cut.ticket - 1)
        try:
            with self.engine.begin() as connection:
                if cut.ticket == 1:
                    connection.execute(insert(t.cuts).values(key=file_key, **head))
                elif not connection.execute(update(t.cuts).where(earlier).values(head)).rowcount:
                    return False
                for row in rows:
                    one = row.submission
                    place = {"file_key": file_key, "document_id": one.document_id}
                    values = {
                        "key": one.key,
                        "file_sha256": one.piece.file_sha256 if one.piece else one.sha256,
                        "source": one.source,
                        "sha256": one.sha256,
                        "submission": one.model_dump_json(),
                        "standing": json.dumps([row.pages, row.unsure, row.is_current]),
                    }
                    statement = upsert(connection, t.pieces).values(**place, **values)
                    connection.execute(statement.on_conflict_do_update(index_elements=list(place), set_=values))
        except IntegrityError:
            return False
        return True

    def of_file(self, file_key: str) -> list[Row]:
        return self._where(t.pieces.c.file_key == file_key)

    def within(self, sha256: str) -> list[Row]:
        """Return the pieces of every file or attachment that has these bytes."""
        return self._where((t.pieces.c.source == sha256) | (t.pieces.c.file_sha256 == sha256))

    def row_of(self, one: Submission) -> Row | None:
        found = self._where((t.pieces.c.file_key == one.file_key) & (t.pieces.c.document_id == one.document_id))
        return found[0] if found else None

    def corrections(self, file_key: str) -> list[Entry]:
        """Return the corrections of the file's own record and of all its pieces'."""
        keys = select(t.pieces.c.key).where(t.pieces.c.file_key == file_key)
        with self.engine.connect() as connection:
            query = select(t.corrections.c.entry).where(t.corrections.c.key.in_({file_key, *connection.scalars(keys)}))
            return list(map(Entry.model_validate_json, connection.scalars(query)))

    def pictures_of(self, sha256: str) -> str | None:
        """Return the blob that shows a piece's pages, where its file has been erased."""
        query = select(t.pieces.c.pictures).where(t.pieces.c.sha256 == sha256, t.pieces.c.pictures.is_not(None))
        with self.engine.connect() as connection:
            return next(iter(connection.scalars(query)), None)

    def keep_pictures(self, sha256: str, blob: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(update(t.pieces).where(t.pieces.c.sha256 == sha256).values(pictures=blob))

    def freeze(self, file_key: str) -> None:
        """Forget how the file was cut. Its pieces stay as they are for good."""
        with self.engine.begin() as connection:
            connection.execute(delete(t.cuts).where(t.cuts.c.key == file_key))

    def drop(self, one: Submission) -> None:
        """Remove an erased submission's row, and the revisions and corrections that were made of its content."""
        own = (t.pieces.c.key == one.key) & (t.pieces.c.sha256 == one.sha256)
        quoting = f'%"sha256":"{one.sha256}"%'
        said = (t.corrections.c.key == one.key) & t.corrections.c.entry.like(quoting)
        with self.engine.begin() as connection:
            connection.execute(delete(t.pieces).where(own))
            examples = t.examples.c.correction_id.in_(select(t.corrections.c.event_id).where(said))
            connection.execute(delete(t.examples).where(examples))
            connection.execute(delete(t.corrections).where(said))
            connection.execute(
                delete(t.revisions).where(t.revisions.c.key == one.key, t.revisions.c.record.like(quoting))
            )

    def _where(self, condition: ColumnElement[bool]) -> list[Row]:
        with self.engine.connect() as connection:
            found = connection.execute(select(t.pieces.c.submission, t.pieces.c.standing).where(condition)).all()
        rows = []
        for submission, standing in found:
            pages, unsure, is_current = json.loads(standing)
            rows.append(Row(Submission.model_validate_json(submission), pages and tuple(pages), unsure, is_current))
        return rows
