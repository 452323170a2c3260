"""Fieldlore turns documents into validated records. These exports are its whole public Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from documents.errors import Unreadable
    from documents.raw import Block, Frame, RawPage, Word
    from documents.reader import File, Reader
    from evaluation.labelled import LabelsError
    from extraction.proposers.base import Proposal, Proposer, Request
    from extraction.view import Candidate
    from fieldlore.api import Fieldlore, extract, frame
    from fieldlore.client import Client
    from fieldlore.errors import UsageError
    from fieldlore.operations.session import Reporter
    from fieldlore.settings import Settings
    from learning.versions import Refused
    from pipeline.deciding import CorrectionError
    from records.conventions import Conventions
    from records.corrections import Correction
    from records.reasons import Doubt, Reason
    from records.record import Record
    from records.templates.loading import TemplateError
    from records.templates.spec import FieldSpec
    from records.types.base import Reading, ReadingDoubt, Region, ValueType
    from streams.refusals import Refusal

__all__ = [
    "Block",
    "Candidate",
    "Client",
    "Conventions",
    "Correction",
    "CorrectionError",
    "Doubt",
    "FieldSpec",
    "Fieldlore",
    "File",
    "Frame",
    "LabelsError",
    "Proposal",
    "Proposer",
    "RawPage",
    "Reader",
    "Reading",
    "ReadingDoubt",
    "Reason",
    "Record",
    "Refusal",
    "Refused",
    "Region",
    "Reporter",
    "Request",
    "Settings",
    "TemplateError",
    "Unreadable",
    "UsageError",
    "ValueType",
    "Word",
    "extract",
    "frame",
]

# Imported on first use, so that the command starts quickly.
_HOMES = {
    "Block": "documents.raw",
    "Conventions": "records.conventions",
    "Correction": "records.corrections",
    "CorrectionError": "pipeline.deciding",
    "FieldSpec": "records.templates.spec",
    "Fieldlore": "fieldlore.api",
    "File": "documents.reader",
    "Frame": "documents.raw",
    "RawPage": "documents.raw",
    "Reader": "documents.reader",
    "Reading": "records.types.base",
    "ReadingDoubt": "records.types.base",
    "Candidate": "extraction.view",
    "Proposal": "extraction.proposers.base",
    "Proposer": "extraction.proposers.base",
    "Request": "extraction.proposers.base",
    "Region": "records.types.base",
    "Reason": "records.reasons",
    "Doubt": "records.reasons",
    "Record": "records.record",
    "Settings": "fieldlore.settings",
    "TemplateError": "records.templates.loading",
    "Unreadable": "documents.errors",
    "ValueType": "records.types.base",
    "Word": "documents.raw",
    "extract": "fieldlore.api",
    "frame": "fieldlore.api",
    "Client": "fieldlore.client",
    "LabelsError": "evaluation.labelled",
    "Refusal": "streams.refusals",
    "Refused": "learning.versions",
    "Reporter": "fieldlore.operations.session",
    "UsageError": "fieldlore.errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fieldlore' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
