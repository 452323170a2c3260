"""From bytes to a Document. Call it through `sandbox`, which can stop a reader that hangs or swells."""

from collections.abc import Callable, Iterable, Iterator

from documents.decoding import decode
from documents.errors import NeedsOcr, Unreadable
from documents.layout.build import build_document
from documents.model import Document
from documents.options import ReadOptions
from documents.raw import RawPage
from documents.readers import chat, mail, plain, sheets
from documents.sniff import Media, sniff


def parse(data: bytes, name: str, options: ReadOptions, on_page: Callable[[], None] = lambda: None) -> Document:
    """Raises Unreadable with the cause, or NeedsOcr where the options forbid OCR."""
    options.limits.check_size(len(data))
    media = sniff(data, name, options.limits)
    unread: list[str] = []
    pages = []
    for page in _read(data, media, options, unread, 0):
        pages.append(page)
        on_page()
    options.limits.check_pages(sum(page.number is not None for page in pages))
    document = build_document(media, pages)
    if not any(character.isalnum() for character in document.text):
        raise Unreadable("no_text", "The file holds no text that can be read.")
    document.unread = unread
    return document


def _read(data: bytes, media: Media, options: ReadOptions, unread: list[str], depth: int) -> Iterator[RawPage]:
    try:
        yield from _read_mail(data, options, unread, depth) if media == "email" else _reader(data, media, options)
    except (Unreadable, NeedsOcr, MemoryError, OSError, ImportError):
        raise
    except RecursionError:
        raise Unreadable("too_deeply_nested", f"The {media} file is nested too deeply to read.") from None
    except Exception as error:  # the libraries raise anything at all on a damaged file
        raise Unreadable("corrupt", f"The {media} file is corrupt ({type(error).__name__}).") from error


def _reader(data: bytes, media: Media, options: ReadOptions) -> Iterable[RawPage]:
    """Readers are imported late: Docling and OpenCV each take seconds."""
    if media == "pdf":
        return _read_pdf(data, options)
    if media == "image":
        from documents.readers.images import read_image

        return read_image(data, options)
    if media == "xlsx":
        return sheets.read_xlsx(data, options.limits)
    text = "" if media == "docx" else decode(data) or ""
    if media == "text":
        return [RawPage(None, "flow", blocks=plain.text_blocks(text))]
    if media == "csv":
        return sheets.read_csv(text)
    if media == "chat":
        return chat.read_chat(text)
    from documents.readers import docling_formats

    if media == "docx":
        return docling_formats.read_docx(data)
    if media == "docling":
        return docling_formats.read_docling_json(text, options.limits)
    return docling_formats.read_html(text) if media == "html" else docling_formats.read_markdown(text)


def _read_pdf(data: bytes, options: ReadOptions) -> Iterator[RawPage]:
    from documents.readers.pdf import read_pdf

    modelled: dict[int | None, RawPage] | None = None
    for page in read_pdf(data, options):
        if options.layout_models and page.source == "text":
            from documents.readers.docling_formats import read_with_layout_models

            if modelled is None:
                modelled = {page.number: page for page in read_with_layout_models(data, options.layout_models)}
            page = modelled.get(page.number, page)
        yield page


def _read_mail(data: bytes, options: ReadOptions, unread: list[str], depth: int) -> Iterator[RawPage]:
    headers, parts = mail.split_mail(data)
    yield RawPage(None, "flow", blocks=headers)
    for part in parts:
        if not part.name:
            if part.data.strip():
                yield from _read(part.data, "html" if part.is_html else "text", options, unread, depth)
            continue
        options.limits.check_nesting(depth + 1)
        try:
            for page in _read(part.data, sniff(part.data, part.name, options.limits), options, unread, depth + 1):
                page.part = f"{part.name}/{page.part}" if page.part else part.name
                yield page
        except Unreadable as error:
            if error.code.startswith("too_"):
                raise
            if error.code not in ("empty", "no_text"):
                unread.append(f"{part.name}: {error.message}")
