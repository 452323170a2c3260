"""Work on documents that have no template yet: asking a question, and drafting a template."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from documents.errors import Unreadable
from extraction.view import View
from fieldlore.errors import UsageError
from fieldlore.operations.session import PathLike, Session
from pipeline import files, stages
from records.templates.converting import from_model, from_schema
from records.templates.loading import load_template
from records.types import keys_required_by

if TYPE_CHECKING:
    from agents.asking.orchestrator import Answered
    from learning.drafting import Drafted


class Asks(Session):
    def text(self, file: PathLike) -> str:
        """Return a file's text in reading order. Raises Unreadable."""
        return self._view(Path(file), None).document.text

    def ask(self, file: PathLike, question: str) -> "Answered":
        """Answer a question about any document with a list of values, each with its evidence. Raises Unreadable."""
        from agents.asking.orchestrator import answer_question
        from agents.model.client import Budget

        if not any(map(str.isalnum, question)):
            raise UsageError("The question is empty.")
        view, model = self._view(Path(file), None), self._services.model
        budget = Budget(model.options.tokens, hashlib.sha256(Path(file).read_bytes()).hexdigest()) if model else None
        return answer_question(view, question, self._services.patterns, model, budget)

    def draft(
        self,
        *samples: PathLike,
        name: str | None = None,
        fields: Mapping[str, str | None] | Iterable[str] = (),
        locale: str | None = None,
        schema: type[BaseModel] | Mapping[str, Any] | None = None,
    ) -> "Drafted":
        """Write a template from sample files or folders, test it on them, and repair it. Its YAML is `source`.

        `fields` names those that are wanted, each with its type or None. `schema` is a pydantic model or a JSON Schema to
        convert instead, which needs no samples. Raises Unreadable or TemplateError.
        """
        from learning.drafting import Drafter

        wanted = dict(fields) if isinstance(fields, Mapping) else dict.fromkeys(fields)
        converted = None if schema is None else from_model(schema) if isinstance(schema, type) else from_schema(schema)
        if converted and wanted:
            raise UsageError("A schema names the fields, so no others can be wanted.")
        name = name or (converted.name if converted else "draft")
        kinds = (
            converted.fields
            if converted
            else {
                key: {"type": kind if kind and not keys_required_by(kind) else "text"}
                for key, kind in (wanted or {"any": None}).items()
            }
        )
        head = {"schema": name, "locale": locale, "fields": kinds}
        load_template(json.dumps(head, ensure_ascii=False).encode(), "the schema" if converted else "the options")
        views = {str(path): self._view(path, locale) for path in files.files_in(map(Path, samples))}
        if not (views or converted):
            raise UsageError("A draft needs at least one sample, or a schema.")
        drafter = Drafter(self._services, name, locale, views, wanted, converted)
        if not (wanted or converted) and (known := drafter.shipped_for_them()):
            self._reporter.say(
                f"The shipped template '{known}' reads such documents too, in many layouts. Try `-t {known}`."
            )
        return drafter.draft()

    def _view(self, path: Path, locale: str | None) -> View:
        try:
            return View(stages.read_document(self._services, files.from_file(self._services, path)), locale)
        except Unreadable as error:
            error.add_note(str(path))
            raise
