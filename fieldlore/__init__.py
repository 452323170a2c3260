"""Fieldlore turns documents into validated records. These exports are its whole public Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fieldlore.api import Fieldlore, extract
    from fieldlore.settings import Settings
    from pipeline.deciding import CorrectionError
    from records.corrections import Correction
    from records.record import Record
    from records.templates.loading import TemplateError

__all__ = ["Correction", "CorrectionError", "Fieldlore", "Record", "Settings", "TemplateError", "extract"]

# Imported on first use, so that the command starts quickly.
_HOMES = {
    "Correction": "records.corrections",
    "CorrectionError": "pipeline.deciding",
    "Fieldlore": "fieldlore.api",
    "Record": "records.record",
    "Settings": "fieldlore.settings",
    "TemplateError": "records.templates.loading",
    "extract": "fieldlore.api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fieldlore' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
