"""Cuts a file into documents, each of which goes on as a submission of its own.

The cut is a function of the file's current submission, its survey and the standing corrections. It is committed by
compare-and-set, so cutting can be repeated and can race, like every stage.
"""

from dataclasses import replace

from ledger.pieces import Cut, Row
from pipeline import stages
from pipeline.classifying import classify
from pipeline.erasing import unless_erased
from pipeline.services import Services
from pipeline.settling import latest_extraction, settle
from pipeline.surveying import parse_ranges, survey, wants_splitting
from records.corrections import standing
from records.pieces import Piece, Segment, Survey, segments_of
from records.submission import Submission

MOST_NAMED = 20  # of the attachments that were left out, in each record


def documents_of(services: Services, job: stages.Job) -> list[stages.Job]:
    """Return a job for each document in a parsed file: the same job, where it is one document. Raises Erased."""
    file, ledger = job.submission, services.ledger
    version = services.catalogue.pin(file.template or "", file.version).version
    if file.piece or not (wants_splitting(file, version) or ledger.pieces.cut_of(file.key)):
        return [job]
    with unless_erased(services, file):
        current = [row.submission for row in _cut(services, file.key) if row.is_current]
        if not any(one.piece for one in current):
            return [job]
        jobs = [stages.parse(services, one) for one in current]
    ledger.activity.note(file, "done", f"split into {len(jobs)}")
    return jobs


def cut_again(services: Services, one: Submission, is_replay: bool = False) -> list[stages.Job]:
    """Cut a record's file as its corrections now have it, or in a replay as the adopted version does.

    Records that are no longer documents are retracted at once. Returns the jobs of those that are still to be extracted.
    """
    ledger = services.ledger
    if (file := ledger.intake.current(one.file_key)) is None:
        return []
    if is_replay:
        version, cut = services.catalogue.pin(file.template or "").version, ledger.pieces.cut_of(file.key)
        if cut.version == version.number if cut else not wants_splitting(file, version):
            return []
    with unless_erased(services, file):
        current = (row.submission for row in _cut(services, file.key, is_replay) if row.is_current)
        waiting = [own for own in current if not ledger.intake.extraction_of(own)]
        update = {"version": None, "watched": False}
        return [stages.parse(services, own.model_copy(update=update)) for own in waiting]


def _cut(services: Services, file_key: str, is_replay: bool = False) -> list[Row]:
    """Commit the file's cut, and settle the records that it touches. Returns its rows, the current ones in order."""
    ledger = services.ledger
    while True:
        seen, file = ledger.pieces.cut_of(file_key), ledger.intake.current(file_key)
        before = {row.submission.document_id: row for row in ledger.pieces.of_file(file_key)}
        if file is None or (seen is None and _is_frozen(services, file, before)):
            return []
        version = services.catalogue.pin(file.template or "", None if is_replay else file.version).version
        if seen and seen.event_id == file.event_id and (seen.version == version.number or not is_replay):
            cut = seen._replace(ticket=seen.ticket + 1)
        else:
            cut = Cut(seen.ticket + 1 if seen else 1, file.event_id, version.number, survey(services, file, version))
        said = [entry.extent for entry in standing(ledger.pieces.corrections(file_key)) if entry.extent]
        segments = [segment for source in cut.survey.sources for segment in segments_of(source, said)]
        parse_ranges(services, file, segments)
        rows = _rows(services, file, cut, segments, before)
        if ledger.pieces.commit(file_key, cut, [row for row in rows if row != before.get(row.submission.document_id)]):
            break
    for row in sorted(rows, key=lambda row: row.is_current):  # retractions first, which free a business key
        if row.is_current and row.submission.piece:
            ledger.intake.add(row.submission)
        _settle_stale(services, row)
    return rows


def _is_frozen(services: Services, file: Submission, before: dict[str, Row]) -> bool:
    """Whether this submission has been cut already, and its cut was dropped because a piece is being erased."""
    was_cut = any(row.submission.event_id.startswith(f"{file.event_id} cut ") for row in before.values())
    return was_cut and services.ledger.pieces.cut_of(file.key) is None


def _rows(services: Services, file: Submission, cut: Cut, segments: list[Segment], before: dict[str, Row]) -> list[Row]:
    rows = {file.document_id: Row(file, is_current=not segments)}
    for segment in segments:
        one = _submission_of(file, segment, cut.survey)
        if one.piece:
            earlier = before.get(one.document_id)
            is_same = earlier and earlier.submission.sha256 == one.sha256
            if file.is_classified:
                chosen = earlier.submission.template if earlier and is_same else None
                one.template = chosen or classify(services, services.document(one.sha256))
            # The ticket orders the submissions that one key gets from one submission of its file.
            is_kept = earlier and is_same and earlier.submission.event_id.startswith(f"{file.event_id} cut ")
            own_id = f"{file.event_id} cut {cut.ticket:06} {one.document_id.rpartition(':')[2]}"
            one.event_id = earlier.submission.event_id if earlier and is_kept else own_id
        rows.pop(one.document_id, None)
        rows[one.document_id] = Row(one, segment.pages, segment.unsure)
    return [*rows.values(), *(replace(row, is_current=False) for name, row in before.items() if name not in rows)]


def _submission_of(file: Submission, segment: Segment, surveyed: Survey) -> Submission:
    if (identifier := segment.id_in(file.document_id)) == file.document_id:
        return file
    piece = Piece(
        file_key=file.key,
        file_id=file.document_id,
        file_sha256=file.sha256,
        source=segment.source.sha256,
        attachment=segment.source.name,
        pages=segment.pages,
        left_out=surveyed.left_out[:MOST_NAMED],
    )
    return file.model_copy(update={"document_id": identifier, "sha256": segment.sha256, "piece": piece})


def _settle_stale(services: Services, row: Row) -> None:
    """Settle the records of a row that do not show its standing, also where a reviewer moved it to another template."""
    ledger, own = services.ledger, row.submission
    namesakes = (one for one in ledger.intake.with_content(own.sha256) if one.document_id == own.document_id)
    for one in {one.key: one for one in (*(one for one in namesakes if one.file_key == own.file_key), own)}.values():
        if (stored := ledger.revisions.get(one.key)) is None:
            continue
        shown, is_present = stored.record.document, stored.state == "present"
        is_stale = not is_present or (shown.pages, shown.unsure_pages) != (row.pages, row.unsure)
        is_due = is_stale and ledger.intake.extraction_of(one) if row.is_current else is_present
        if is_due and latest_extraction(services, one.key):
            settle(services, one)
