"""The formats that Docling converts: DOCX, PPTX, OpenDocument texts and slides, its own JSON, and PDF under its layout models."""

import io
import json
from pathlib import Path
from typing import Any, cast

from docling_core.types.doc.document import DoclingDocument
from pydantic import ValidationError

from documents.errors import Unreadable
from documents.raw import RawPage
from documents.reader import File
from documents.readers.docling_adapter import to_blocks, to_pages, to_slides
from documents.readers.json_data import docling_content
from documents.readers.office import seen_in_docx, seen_in_pptx
from documents.readers.opendocument import seen_only
from documents.readers.package import Package

_WHOLE = (None, "success")  # of a conversion's statuses


def read_docx(file: File) -> list[RawPage]:
    seen = seen_in_docx(Package(file))
    from docling.backend.msword_backend import MsWordDocumentBackend

    document = _convert(seen, "docx", MsWordDocumentBackend)
    return [RawPage(None, "flow", blocks=to_blocks(document))]


def read_odt(file: File) -> list[RawPage]:
    seen = seen_only(Package(file))
    from docling.backend.opendocument_backend import OdtDocumentBackend

    return [RawPage(None, "flow", blocks=to_blocks(_convert(seen, "odt", OdtDocumentBackend)))]


def read_pptx(file: File) -> list[RawPage]:
    seen = seen_in_pptx(Package(file))
    from docling.backend.mspowerpoint_backend import MsPowerpointDocumentBackend

    return to_slides(_convert(seen, "pptx", MsPowerpointDocumentBackend))


def read_odp(file: File) -> list[RawPage]:
    seen = seen_only(Package(file))
    from docling.backend.opendocument_backend import OdpDocumentBackend

    return to_slides(_convert(seen, "odp", OdpDocumentBackend))


def read_docling_json(file: File) -> list[RawPage]:
    content = json.loads(file.text)
    if content.get("status") not in _WHOLE or content.get("errors"):
        file.unread.append("Docling did not convert the whole document: its reply is not a plain success.")
    try:
        document = DoclingDocument.model_validate(docling_content(content))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Unreadable("corrupt", f"The DoclingDocument does not match its schema, at '{place}'.") from None
    file.options.limits.check_pages(len(document.pages))
    return to_pages(document)


def read_with_layout_models(data: bytes, models: Path) -> list[RawPage]:
    """Return no pages unless all were converted, since those of the text layer are at least whole."""
    from docling.datamodel.base_models import DocumentStream, InputFormat
    from docling.datamodel.pipeline_options import PdfPipelineOptions
    from docling.document_converter import DocumentConverter, PdfFormatOption

    pipeline = PdfPipelineOptions(artifacts_path=models, do_ocr=False)
    converter = DocumentConverter(format_options={InputFormat.PDF: PdfFormatOption(pipeline_options=pipeline)})
    try:
        converter.initialize_pipeline(InputFormat.PDF)
    except Exception as error:
        raise OSError(f"Docling's layout models do not load from {models}: {error}") from error
    result = converter.convert(DocumentStream(name="document.pdf", stream=io.BytesIO(data)), raises_on_error=False)
    return to_pages(result.document) if result.status.value in _WHOLE else []


def _convert(data: bytes, ending: str, backend: Any) -> DoclingDocument:
    from docling.datamodel.base_models import InputFormat
    from docling.datamodel.document import InputDocument

    source = InputDocument(io.BytesIO(data), InputFormat(ending), backend, filename=f"document.{ending}")
    if not source.valid:
        raise Unreadable("corrupt", f"The {ending.upper()} file is truncated or corrupt.")
    opened: Any = source._backend
    # Docling would start LibreOffice to draw pictures, outside the sandbox's limits. This says that it found none.
    opened.docx_to_pdf_converter_init = opened.pptx_to_pdf_converter_init = True
    return cast(DoclingDocument, opened.convert())
