"""The formats that Docling converts: DOCX, HTML, Markdown, its own JSON, and PDF under its layout models."""

import io
import json
import re
from pathlib import Path
from typing import Any, cast

from docling_core.types.doc.document import DoclingDocument
from pydantic import ValidationError

from documents.errors import Unreadable
from documents.raw import RawPage
from documents.reader import File
from documents.readers import dom
from documents.readers.docling_adapter import to_blocks, to_pages
from documents.readers.json_data import docling_content

_LABELLED_LINE = re.compile(r"\n(?=[*_]{0,2}[^\W\d][^\n:|]{0,40}:[*_]{0,2}\s)")


def read_docx(file: File) -> list[RawPage]:
    from docling.backend.msword_backend import MsWordDocumentBackend

    return [RawPage(None, "flow", blocks=to_blocks(_convert(file.data, "docx", MsWordDocumentBackend)))]


def read_markdown(file: File) -> list[RawPage]:
    from docling.backend.md_backend import MarkdownDocumentBackend

    # Markdown joins a paragraph's lines, but people write one label a line.
    data = _LABELLED_LINE.sub("\n\n", file.text).encode()
    return [RawPage(None, "flow", blocks=to_blocks(_convert(data, "md", MarkdownDocumentBackend)))]


def read_html(file: File) -> list[RawPage]:
    from docling.backend.html_backend import HTMLDocumentBackend

    tree = dom.load(file.text)
    blocks = to_blocks(_convert(dom.serialise(tree), "html", HTMLDocumentBackend))
    return [RawPage(None, "flow", blocks=dom.with_ancestry(blocks, tree))]


def read_docling_json(file: File) -> list[RawPage]:
    try:
        document = DoclingDocument.model_validate(docling_content(json.loads(file.text)))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Unreadable("corrupt", f"The DoclingDocument does not match its schema, at '{place}'.") from None
    file.options.limits.check_pages(len(document.pages))
    return to_pages(document)


def read_with_layout_models(data: bytes, models: Path) -> list[RawPage]:
    from docling.datamodel.base_models import DocumentStream, InputFormat
    from docling.datamodel.pipeline_options import PdfPipelineOptions
    from docling.document_converter import DocumentConverter, PdfFormatOption

    pipeline = PdfPipelineOptions(artifacts_path=models, do_ocr=False)
    converter = DocumentConverter(format_options={InputFormat.PDF: PdfFormatOption(pipeline_options=pipeline)})
    try:
        converter.initialize_pipeline(InputFormat.PDF)
    except Exception as error:
        raise OSError(f"Docling's layout models do not load from {models}: {error}") from error
    return to_pages(converter.convert(DocumentStream(name="document.pdf", stream=io.BytesIO(data))).document)


def _convert(data: bytes, ending: str, backend: Any) -> DoclingDocument:
    from docling.datamodel.base_models import InputFormat
    from docling.datamodel.document import InputDocument

    source = InputDocument(io.BytesIO(data), InputFormat(ending), backend, filename=f"document.{ending}")
    if not source.valid:
        raise Unreadable("corrupt", f"The {ending.upper()} file is truncated or corrupt.")
    return cast(DoclingDocument, cast(Any, source._backend).convert())
