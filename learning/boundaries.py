"""What reviewers' boundaries teach: the fingerprints of pages that start a document, and of pages that do not."""

from collections.abc import Sequence

from embeddings.fingerprints import Tokens
from extraction.layouts.memory import PageMemory
from extraction.view import View
from pipeline.services import Services
from records.corrections import Entry
from records.pieces import BOUNDARY_CHECK

MOST_PAGES = 500  # the newest are kept, since every page of a file is compared with each


def taught_pages(services: Services, entries: Sequence[Entry]) -> list[PageMemory]:
    """Return the pages on which a reviewer overruled the survey, or settled its doubt, with their neighbours."""
    ledger, pages = services.ledger, dict[tuple[str, int], PageMemory]()
    for entry in reversed(entries):
        is_lesson = entry.correction.action == "cut" or BOUNDARY_CHECK in entry.waives
        one = ledger.intake.current(entry.correction.key) if is_lesson and len(pages) < MOST_PAGES else None
        if one is None or entry.extent is None:
            continue
        first, last = entry.extent.pages
        for row in ledger.pieces.of_file(one.file_key):
            own = row.submission
            is_told = row.is_current and own.source == entry.extent.source and row.pages
            if is_told and row.pages and first <= row.pages[0] <= last + 1 and (found := services.document(own.sha256)):
                tokens = Tokens.of(View(found, None))
                for index, page in enumerate(found.pages):
                    if page.number and page.number <= last + 1:
                        memory = PageMemory(document=own.sha256, marks=sorted(tokens.marks(index)), starts=not index)
                        pages.setdefault((own.source, page.number), memory)
    return list(pages.values())[:MOST_PAGES]
