"""From bytes to a Document. Call it through `sandbox`, which can stop a reader that hangs or swells."""

import hashlib
from collections.abc import Callable, Iterator

from documents.errors import Unreadable
from documents.layout.build import build_document
from documents.model import Document
from documents.options import Limits, ReadOptions
from documents.raw import RawPage
from documents.reader import File, read_file


def parse(data: bytes, name: str, options: ReadOptions, on_page: Callable[[], None] = lambda: None) -> Document:
    """Read a file with the reader that recognises it, and lay out its pages.

    Raises Unreadable with the cause, or NeedsOcr where the options forbid OCR.
    """
    options.limits.check_size(len(data))
    owner = options.cache_owner or hashlib.sha256(data).hexdigest()
    file = File(data, name, options.model_copy(update={"cache_owner": owner}))
    media, pages = read_file(file)
    document = build_document(media, _within(options.limits, pages, on_page))
    if not any(character.isalnum() for character in document.text):
        raise Unreadable("no_text", " ".join(["The file holds no text that can be read.", *file.unread[:3]]))
    document.unread = file.unread
    return document


def _within(limits: Limits, pages: Iterator[RawPage], on_page: Callable[[], None]) -> Iterator[RawPage]:
    """The limits hold for a file and its attachments together."""
    numbered = characters = 0
    for page in pages:
        numbered += page.number is not None
        characters += sum(len(word.text) + 1 for word in page.words)
        characters += sum(len(cell) for block in page.blocks for cell in block.cells)
        limits.check_pages(numbered)
        limits.check_text(characters)
        on_page()
        yield page
