"""What an erasure takes with it.

A record's earlier bytes go with it, and so does every other record of the same bytes. A file takes all its pieces. A
piece takes the bytes of the file that holds it, and leaves the file's other pieces.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from pipeline.erasing import is_hash
from pipeline.services import Services
from records.pieces import overlap
from records.submission import Submission


@dataclass
class Reach:
    subjects: set[str] = field(default_factory=set)  # keys and hashes
    survivors: list[Submission] = field(default_factory=list)  # the other pieces of the files whose bytes go


def submissions_of(services: Services, subjects: Iterable[str]) -> list[Submission]:
    intake = services.ledger.intake
    found = (one for s in subjects for one in (intake.with_content(s) if is_hash(s) else intake.under(s)))
    return list({(one.key, one.event_id): one for one in found}.values())


def reach_of(services: Services, asked: Collection[str]) -> Reach:
    pieces, whole, new = services.ledger.pieces, set[str](), set(asked)
    while new:
        whole |= new
        rows = [row for s in new for row in (pieces.within(s) if is_hash(s) else pieces.of_file(s))]
        inside = [row.submission for row in rows]
        new = _subjects([*submissions_of(services, new), *inside]) | {one.source for one in inside}
        new -= whole | {""}
    erased = [one for one in submissions_of(services, whole) if one.piece]
    latest = list(filter(None, map(services.ledger.intake.current, {one.key for one in erased})))
    holders = {
        s for one in erased if one.piece for s in (one.piece.file_key, one.piece.file_sha256, one.source)
    } - whole
    found, new = Reach(whole | holders), holders
    while new:  # the other records of a holder's bytes quote the piece too
        new = _subjects(submissions_of(services, new)) - found.subjects
        found.subjects |= new
        holders |= new
    rows = [row for s in holders for row in (pieces.within(s) if is_hash(s) else pieces.of_file(s))]
    for row in {row.submission.key: row for row in rows if row.submission.piece}.values():
        own = row.submission
        found.subjects |= {own.piece.file_key, own.piece.file_sha256} if own.piece else set()
        # Before a boundary was moved, a neighbour may have held one of the erased pages.
        quoting = [one for one in services.ledger.intake.under(own.key) if any(_share(one, gone) for gone in latest)]
        found.subjects |= {one.sha256 for one in quoting}
        if not row.is_current or own.sha256 in found.subjects:
            found.subjects |= {own.key, *(one.sha256 for one in services.ledger.intake.under(own.key))}
        elif own.key not in found.subjects:
            found.survivors.append(own)
    found.survivors = [one for one in found.survivors if one.sha256 not in found.subjects]
    return found


def _subjects(submissions: Iterable[Submission]) -> set[str]:
    return {subject for one in submissions for subject in (one.key, one.sha256) if subject}


def _share(one: Submission, other: Submission) -> bool:
    return bool(
        one.piece and other.piece and one.source == other.source and overlap(one.piece.pages, other.piece.pages)
    )
