"""Records on their way out: files, data frames and pictures."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fieldlore.errors import UsageError
from fieldlore.operations.session import PathLike, Session, Wanted, check_status
from learning.versions import Refused
from pipeline.changes import changed_between
from records.record import Record
from records.templates.loading import suggest

if TYPE_CHECKING:
    from pandas import DataFrame
    from PIL.Image import Image


class Exported(NamedTuple):
    files: list[Path]
    records: int
    gone: int  # those that were retracted or erased after `since`
    cursor: int  # the next export's `since`


class Exports(Session):
    def export(
        self,
        template: Wanted,
        file: PathLike,
        *,
        status: str | None = None,
        locale: str | None = None,
        since: int | None = None,
    ) -> Exported:
        """Write a template's records to an .xlsx, .csv, .parquet or .jsonl file, or those changed `since` a cursor.

        Raises Refused where there are none, unless `since` is given.
        """
        from fieldlore.spreadsheets import write

        spec, ledger = self._resolve(template).version.template, self._services.ledger
        check_status(status)
        if (since or 0) > (latest := ledger.changes.latest()):
            raise UsageError("The cursor is from another ledger, or from after this one's backup. Start again from 0.")
        if since:
            records, gone = changed_between(self._services, spec.name, status, since, latest)
        else:
            records, gone = list(ledger.revisions.current(spec.name, status)), []
        if not records and since is None:
            raise Refused(f"There are no records of '{spec.name}' to export. `fieldlore extract` makes them.")
        try:
            return Exported(write(Path(file), spec, records, locale, gone), len(records), len(gone), latest)
        except ValueError as error:
            raise UsageError(str(error)) from None

    def frame(self, records: Iterable[Record], rows: str | None = None) -> "DataFrame":
        """Return one template's records as a pandas data frame, with an export's columns, ordered by document name.

        With `rows`, the name of a field of rows, it holds that field's rows instead. Amounts are Decimals.
        """
        import pandas

        from fieldlore.sheets import sheets_of

        if not (records := list(records)):
            return pandas.DataFrame()
        if len(names := {record.template.name for record in records}) > 1:
            raise UsageError(f"A data frame holds one template's records, and these are of {', '.join(sorted(names))}.")
        template = self._services.catalogue.version(names.pop(), max(one.template.version for one in records)).template
        main, *others = sheets_of(template, records)
        tables = {sheet.name: sheet for sheet in others}
        if rows and rows not in tables:
            raise UsageError(f"'{template.name}' has no field of rows '{rows}'. {suggest(rows, tables)}".strip())
        sheet = tables[rows] if rows else main
        cells = [[cell.value if cell.items is None else cell.items for cell in row] for row in sheet.rows]
        return pandas.DataFrame(cells, columns=sheet.columns).convert_dtypes()

    def draw(self, record: Record, fields: Collection[str] = ()) -> "Image":
        """Return the pages that a record cites, with its evidence boxed: that of all fields, or of some.

        Raises ValueError where none of it is on a page, as in a text file.
        """
        from pipeline.pictures import picture_of
        from records.drawing import drawn

        if (submission := self._services.ledger.intake.current(record.key)) is None:
            raise UsageError("This ledger holds no document of that record. Draw a case's documents one by one.")
        return drawn(record, lambda page, part: picture_of(self._services, submission, page, part), fields)
