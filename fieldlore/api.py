"""`Fieldlore`: all that the commands do, from Python. Extraction is here, and the other topics in `operations/`."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from fieldlore.crew import crew
from fieldlore.operations.asking import Asks
from fieldlore.operations.exporting import Exports
from fieldlore.operations.replaying import Replays
from fieldlore.operations.session import PathLike, Wanted, template_name
from fieldlore.operations.teaching import Teaches
from fieldlore.operations.upkeep import Upkeep
from fieldlore.operations.versioning import Versions
from fieldlore.wiring import default_jobs
from learning.policy import follow_policy
from pipeline import embedded, files
from pipeline.correcting import correct
from records.corrections import Correction
from records.record import Record, record_key
from records.submission import Submission
from records.templates.schema import record_model, record_schema

if TYPE_CHECKING:
    from pandas import DataFrame


class Fieldlore(Asks, Exports, Replays, Teaches, Upkeep, Versions):
    """Works on the ledger that the settings name. A template is given by its name, its YAML file or a pydantic model."""

    def extract(
        self,
        template: Wanted | None,
        *paths: PathLike,
        case: str | None = None,
        hints: Mapping[str, str] | None = None,
        jobs: int | None = None,
        split: bool | None = None,
    ) -> Iterator[Record]:
        """A record for each file, in order, and then the case's. A bad file gives a failed record, never an exception.

        With `split`, or where the template splits, there is a record for each document in a file.
        """
        details = self._details(template) | {"case": case, "hints": dict(hints or {}), "split": split}
        found = files.files_in(map(Path, paths))
        return self._run((files.from_file(self._services, path, **details) for path in found), len(found), case, jobs)

    def split(self, template: Wanted | None, *paths: PathLike) -> list[Record]:
        """Return a record for each document in the files. Its `document.pages` says which pages it has."""
        return list(self.extract(template, *paths, split=True))

    def extract_bytes(
        self,
        template: Wanted | None,
        data: bytes,
        name: str,
        *,
        id: str | None = None,
        case: str | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Record:
        """Return the file's record. Where the template splits it, this is the first, and `records` has them all."""
        details = self._details(template) | {"document_id": id, "case": case, "metadata": dict(metadata or {})}
        return next(self._run([files.from_bytes(self._services, data, name, **details)], 1, None, 1))

    def correct(self, correction: Correction) -> Record:
        """Return the record's new revision, once the template's policy has been followed. Raises CorrectionError."""
        record = correct(self._changing(), correction).finished(self._services)[0]
        follow_policy(self._services, correction.template)
        return record

    def records(self, template: str | type[BaseModel] | None = None, status: str | None = None) -> Iterator[Record]:
        """Yield the current records: all, or those of one template, by its name or its model."""
        name = template_name(self._services, template) if isinstance(template, type) else template
        return self._services.ledger.revisions.current(name, status)

    def model(self, template: Wanted) -> type[BaseModel]:
        """The pydantic model of the template's records."""
        return record_model(self._resolve(template).version.template)

    def schema(self, template: Wanted) -> dict[str, Any]:
        return record_schema(self._resolve(template).version.template)

    def _details(self, template: Wanted | None) -> dict[str, Any]:
        return self._resolve(template).as_details() if template else {}

    def _run(
        self, submissions: Iterable[Submission], count: int, case: str | None, jobs: int | None
    ) -> Iterator[Record]:
        templates: dict[str, None] = {}
        jobs = jobs or default_jobs()
        # With a model no document is read ahead, since the one before it may teach its layout.
        with crew(self._settings, 1 if self._services.model else jobs, count) as find:
            for record in embedded.run(self._changing(), submissions, jobs, find):
                templates[record.template.name] = None
                if record.model:  # its answers are examples, which may spare the next document a call
                    follow_policy(self._services, record.template.name)
                yield record
        for name in templates if case else ():
            if stored := self._services.ledger.revisions.get(record_key(name, case or "", is_case=True)):
                yield stored.record


def extract(
    template: Wanted | None, *paths: PathLike, case: str | None = None, split: bool | None = None
) -> list[Record]:
    """The records of some files or folders, under the settings in the environment."""
    with Fieldlore() as fieldlore:
        return list(fieldlore.extract(template, *paths, case=case, split=split))


def frame(records: Iterable[Record], rows: str | None = None) -> "DataFrame":
    """As `Fieldlore.frame`, under the settings in the environment."""
    with Fieldlore() as fieldlore:
        return fieldlore.frame(records, rows)
