"""Turns a correction into the entry that the ledger keeps, by resolving it against the revision that its author saw."""

from extraction.view import View
from ledger.reviews import Example
from pipeline.boundaries import extent_of
from pipeline.comparing import tables_of
from pipeline.deciding import CorrectionError, Decider
from pipeline.examples import examples_of
from pipeline.row_fixing import RowFixer
from pipeline.services import Services
from records.conventions import of_locale
from records.corrections import Correction, Decision, Entry
from records.observations import Evidence
from records.record import Item
from records.review import type_of
from records.templates.loading import TemplateError, suggest
from records.templates.spec import Template


def resolve(services: Services, correction: Correction, view: View | None = None) -> tuple[Entry, list[Example]]:
    """Raises CorrectionError where it does not fit the record. Nothing is stored."""
    resolver = _Resolver(services, correction, view)
    entry = resolver.entry()
    return entry, list(examples_of(entry, resolver.seen, resolver.view))


class _Resolver:
    def __init__(self, services: Services, correction: Correction, view: View | None) -> None:
        self.services, self.correction = services, correction
        revisions = services.ledger.revisions
        head = seen = revisions.get(correction.key)
        if head and correction.revision not in (None, head.record.revision):
            seen = revisions.get(correction.key, correction.revision)
        if head is None:
            raise CorrectionError(f"There is no record '{correction.key}'. `fieldlore records` lists them.")
        if seen is None:
            raise CorrectionError(
                f"'{correction.key}' has no revision {correction.revision}; its latest is {head.record.revision}."
            )
        self.head, self.seen = head.record, seen.record
        self.template: Template = services.catalogue.version(correction.template, self.seen.template.version).template
        document = None if view or correction.is_case else services.document(self.seen.document.sha256)
        self.view = View(document, self.template.locale) if document else view

    def entry(self) -> Entry:
        correction, seen = self.correction, self.seen
        action, name = correction.action, correction.field
        entry = Entry(correction=correction, sha256=seen.document.sha256, revision=seen.revision)
        if seen.error and action not in ("reject-document", "move", "cut", "withdraw"):
            raise CorrectionError(
                "The document could not be read, so it has no fields to correct. Reject it, or submit it again."
            )
        if name is not None and name not in seen.fields:
            raise CorrectionError(f"The template has no field '{name}'. {suggest(name, seen.fields)}")
        entry.extent = extent_of(self.services, correction, seen)
        if action == "approve":
            entry.decisions = {
                field: self._as_seen(field)
                for field, result in seen.fields.items()
                if result.status != "withheld" or not self.template.fields[field].minor
            }
            entry.waives = [check.name for check in seen.checks if check.blocks]
        elif action == "waive":
            entry.waives = [self._failed_check()]
        elif action == "choose-row":
            self._check_row()
        elif action == "move":
            self._check_move()
        elif action == "withdraw":
            earlier = self.services.ledger.reviews.get(correction.withdraws or "")
            if earlier is None or earlier.correction.key != correction.key:
                raise CorrectionError(f"'{correction.key}' has no correction '{correction.withdraws}'.")
        elif name is not None and action != "cut":
            self._resolve_field(entry, name)
        touched = entry.decisions or ([name] if name else [])
        entry.stale = [field for field in touched if seen.field_state(field) != self.head.field_state(field)]
        return entry

    def _resolve_field(self, entry: Entry, name: str) -> None:
        correction, spec = self.correction, self.template.fields[name]
        conventions = self.view.conventions if self.view else of_locale(self.template.locale)
        decider = Decider(
            self.view, conventions, spec, self.seen.fields[name], self.seen.values[name], correction.exact
        )
        if correction.action == "confirm":
            entry.decisions = {name: self._as_seen(name)}
        elif correction.action == "absent":
            entry.decisions = {name: Decision(type=type_of(spec), value=None)}
        elif correction.action == "replace":
            entry.decisions = {name: decider.decide(correction.value, correction.places)}
        elif correction.action == "restore":
            entry.decisions = {name: self._with_restored(name, decider)}
        elif correction.action in ("fix-table", "fix-row"):
            RowFixer(name, self.seen, correction, decider, self.services.ledger.reviews).resolve(entry)
        elif correction.action == "reject-candidate":
            entry.rejected = (
                decider.row(correction.value)[0] if spec.columns else decider.parse(spec, correction.value)[0]
            )
        else:
            entry.targets = [self._observation(name, identifier) for identifier in correction.observations]

    def _as_seen(self, name: str) -> Decision:
        result = self.seen.fields[name]
        return Decision(
            type=type_of(self.template.fields[name]),
            value=self.seen.values[name],
            evidence=result.evidence,
            items=result.items,
        )

    def _with_restored(self, name: str, decider: Decider) -> Decision:
        """An alternative becomes the value, or joins the list."""
        spec, result = self.template.fields[name], self.seen.fields[name]
        known = {one.id: one for one in result.alternatives if one.id and one.value is not None}
        for unknown in (one for one in self.correction.observations if one not in known):
            raise CorrectionError(f"'{name}' has no alternative '{unknown}'. {suggest(unknown, known)}")
        taken = [known[one] for one in self.correction.observations]
        if not spec.is_list:
            decider.check_currency(spec, taken[0].currency)
            return Decision(type=type_of(spec), value=taken[0].value, evidence=taken[0].evidence, pointed=True)
        values = [*(self.seen.values[name] or []), *(one.value for one in taken)]
        return decider.of_list(
            values, [*result.items, *(Item(evidence=one.evidence, cells=one.cells) for one in taken)]
        )

    def _observation(self, name: str, identifier: str) -> list[Evidence]:
        result = self.seen.fields[name]
        known = {one.id: one.evidence for one in (*result.observations, *result.alternatives) if one.id}  # type: ignore[attr-defined]
        if identifier not in known:
            raise CorrectionError(f"'{name}' has no observation '{identifier}'. {suggest(identifier, known)}")
        return known[identifier]  # type: ignore[no-any-return]

    def _failed_check(self) -> str:
        failed, name = [check.name for check in self.seen.checks if not check.passed], self.correction.check or ""
        if name not in failed:
            raise CorrectionError(f"No check '{name}' fails on this record. {suggest(name, failed)}")
        return name

    def _check_row(self) -> None:
        name, row, lookups = self.correction.lookup or "", self.correction.value, self.template.lookups
        if name not in lookups:
            raise CorrectionError(f"The template has no lookup '{name}'. {suggest(name, lookups)}".strip())
        lookup = lookups[name]
        table = tables_of(self.services, self.template).get(lookup.table)
        if table is None or table.lacks(lookup.columns):
            raise CorrectionError(
                f"Load the table '{lookup.table}' first, with the columns {', '.join(lookup.columns)}."
            )
        if row is not None and str(row) not in table.entries(lookup.id):
            raise CorrectionError(f"No row of '{lookup.table}' has that {lookup.id}.")

    def _check_move(self) -> None:
        if self.correction.is_case or self.correction.to_template == self.correction.template:
            raise CorrectionError("Only a document can be moved, and only to another template.")
        try:
            self.services.catalogue.pin(self.correction.to_template or "")
        except TemplateError as error:
            raise CorrectionError(str(error)) from None
