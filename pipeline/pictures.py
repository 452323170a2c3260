"""Pictures of a record's pages."""

from documents.pictures import page_jpeg
from documents.pieces import Attachment, packed, unpacked
from ledger.blobs import BlobMissing
from pipeline.services import Services
from records.submission import Submission


def picture_of(services: Services, one: Submission, number: int, part: str = "") -> bytes | None:
    """Return a page of the submission's file or attachment as a JPEG, or None for a format that has no pictures."""
    try:
        return page_jpeg(services.blobs.get(one.source), number, part)
    except BlobMissing:
        if (blob := services.ledger.pieces.pictures_of(one.sha256)) is None:
            raise
    return next((page.data for page in unpacked(services.blobs.get(blob)) if page.name == str(number)), None)


def keep_pictures(services: Services, one: Submission) -> None:
    """Store pictures of a range of pages, which outlive the file that they are in."""
    if one.piece and one.piece.pages and not services.ledger.pieces.pictures_of(one.sha256):
        data, (first, last) = services.blobs.get(one.source), one.piece.pages
        pages = (Attachment(str(number), page_jpeg(data, number) or b"") for number in range(first, last + 1))
        services.ledger.pieces.keep_pictures(one.sha256, services.blobs.put(packed(pages), one.sha256))
