"""Filled form fields, ticked boxes and typed annotations, which are not in a PDF's page text."""

import ctypes
from collections.abc import Callable
from typing import Any

import pypdfium2.raw as pdfium

from documents.decoding import clean
from documents.errors import Unreadable
from documents.raw import Box, Frame, Word, split_into_words

TICKED, UNTICKED = "☒", "☐"
_LINE_HEIGHT = 11.0
_DEVICE = 100_000


def refuse_xfa(pdf: Any) -> None:
    """Raise Unreadable for a dynamic XFA form, whose pages only ask for another viewer. A static one has true pages."""
    kind = pdf.get_formtype()
    if kind == pdfium.FORMTYPE_XFA_FULL or (
        kind == pdfium.FORMTYPE_XFA_FOREGROUND and len(pdf) == 1 and not pdfium.FPDFPage_GetAnnotCount(pdf[0])
    ):
        advice = "Open it in Adobe Reader, print it to a PDF, and submit that."
        raise Unreadable("unsupported", f"The PDF is a dynamic XFA form, whose content is not on its pages. {advice}")


def form_words(pdf: Any, page: Any, frame: Frame) -> list[Word]:
    words = []
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        try:
            if text := _text(pdf, annotation):
                words += _place(text, _box(page, annotation, frame), frame.height / max(page.get_size()))
        finally:
            pdfium.FPDFPage_CloseAnnot(annotation)
    return words


def _text(pdf: Any, annotation: Any) -> str:
    subtype = pdfium.FPDFAnnot_GetSubtype(annotation)
    if pdfium.FPDFAnnot_GetFlags(annotation) & (pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW):
        return ""
    if subtype == pdfium.FPDF_ANNOT_FREETEXT:
        return _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if subtype != pdfium.FPDF_ANNOT_WIDGET or not pdf.formenv:
        return ""
    kind = pdfium.FPDFAnnot_GetFormFieldType(pdf.formenv, annotation)
    if kind in (pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON):
        return TICKED if pdfium.FPDFAnnot_IsChecked(pdf.formenv, annotation) else UNTICKED
    if kind in (pdfium.FPDF_FORMFIELD_TEXTFIELD, pdfium.FPDF_FORMFIELD_COMBOBOX, pdfium.FPDF_FORMFIELD_LISTBOX):
        return _string(pdfium.FPDFAnnot_GetFormFieldValue, pdf.formenv, annotation)
    return ""


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size + 2)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), size)
    return clean(buffer.raw[:size].decode("utf-16-le", "replace").strip("\x00")).strip()


def _box(page: Any, annotation: Any, frame: Frame) -> Box:
    rect = pdfium.FS_RECTF()
    pdfium.FPDFAnnot_GetRect(annotation, rect)
    corners = []
    for point in ((rect.left, rect.top), (rect.right, rect.bottom)):
        x, y = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDF_PageToDevice(page, 0, 0, _DEVICE, _DEVICE, 0, *point, x, y)
        corners.append(frame.upright(x.value / _DEVICE, y.value / _DEVICE))
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _place(text: str, box: Box, scale: float) -> list[Word]:
    """Lay the value out as a viewer would: from the left, and centred in a box of one line."""
    left, top, right, bottom = box
    lines = [line for line in text.splitlines() if line.strip()]
    height = min(_LINE_HEIGHT * max(1.0, scale), (bottom - top) / len(lines))
    if len(lines) == 1 and bottom - top < 3 * height:
        top += (bottom - top - height) / 2
    words = []
    for index, line in enumerate(lines):
        end = right if line in (TICKED, UNTICKED) else min(right, left + 2 + len(line) * height * 0.5)
        words += split_into_words(line, (left, top + index * height, end, top + (index + 1) * height))
    return words
