"""Loads what `draft --from` names: a JSON Schema's file, or a pydantic model."""

import json
import pkgutil
import sys
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from documents.decoding import decode
from fieldlore.cli.common import fail


def load(source: str) -> Any:
    """Return the schema's data or the model's class. A model's module is imported, and so run."""
    module, _, name = source.rpartition(":")
    if Path(source).is_file():
        text = decode(Path(source).read_bytes()) or ""
        try:
            return yaml.safe_load(text) if source.lower().endswith((".yaml", ".yml")) else json.loads(text)
        except (json.JSONDecodeError, yaml.YAMLError, RecursionError) as error:
            fail(f"{source} is no JSON Schema: {error}. Name a pydantic model as FILE.py:Class.")
    if not module or not name.isidentifier() or (module.endswith(".py") and not Path(module).is_file()):
        fail(
            f"There is no file {module if module.endswith('.py') else source}. Give a JSON Schema, FILE.py:Class or module:Class."
        )
    sys.path.insert(0, str(Path(module).parent) if module.endswith(".py") else ".")
    try:
        model = pkgutil.resolve_name(f"{Path(module).stem if module.endswith('.py') else module}:{name}")
    except Exception as error:  # the user's own code may raise anything
        fail(f"{source} could not be loaded: {type(error).__name__}: {error}")
    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        fail(f"{source} is no pydantic model.")
    return model
