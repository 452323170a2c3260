"""Applying a correction: it is stored, and the record is settled again."""

from dataclasses import dataclass, field

from extraction.view import View
from pipeline import embedded, splitting, stages
from pipeline.resolving import resolve
from pipeline.services import Services
from pipeline.settling import settle, settle_case
from records.corrections import Correction, Entry
from records.record import Record, record_key


@dataclass
class Corrected:
    entry: Entry
    record: Record
    moved: stages.Job | None = None  # still to be extracted under its new template
    recut: list[stages.Job] = field(default_factory=list)  # the documents whose pages have changed

    @property
    def jobs(self) -> list[stages.Job]:
        return [*([self.moved] if self.moved else []), *self.recut]

    def finished(self, services: Services) -> list[Record]:
        """Extract what is left to do, here and now. The record that the correction was about comes first."""
        records = [embedded.finish(services, job) for job in self.jobs]
        pages = self.entry.correction.pages
        own = [
            one
            for one in records
            if self.moved or (one.document.pages == pages if pages else one.key == self.record.key)
        ]
        return [*(own[:1] or [self.record]), *(one for one in records if one not in own[:1])]


def correct(services: Services, correction: Correction, view: View | None = None) -> Corrected:
    """Raises CorrectionError and stores nothing where it does not fit the record. A repeat changes nothing."""
    ledger = services.ledger
    own, entry = ledger.reviews.find(correction)
    while entry is None:  # again only if another correction took its id meanwhile
        ledger.reviews.add(*resolve(services, own, view))
        own, entry = ledger.reviews.find(correction)
    correction = entry.correction
    if correction.is_case:
        record = settle_case(services, correction.template, correction.document_id)
        assert record
        return Corrected(entry, record)
    submission = ledger.intake.current(correction.key)
    assert submission
    withdrawn = (one for one in ledger.reviews.on_record(correction.key) if correction.action == "withdraw")
    recut = splitting.cut_again(services, submission) if any(one.extent for one in (entry, *withdrawn)) else []
    corrected = Corrected(entry, settle(services, submission), recut=recut)
    if correction.action == "move":
        origin = {"event_id": f"moved-{correction.event_id}", "moved_by": (correction.key, correction.event_id)}
        moved = submission.model_copy(
            update={"template": correction.to_template, "version": None, "submitted_at": correction.at, **origin}
        )
        corrected.moved = stages.parse(services, moved)
    for move in ledger.reviews.on_record(correction.key) if correction.action == "withdraw" else []:
        copy = ledger.intake.current(record_key(move.correction.to_template or "", correction.document_id))
        if copy and ledger.intake.extraction_of(copy):
            settle(services, copy)
    return corrected
