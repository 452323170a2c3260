"""How a run went: its outcomes, its weakest fields and its duplicates."""

from collections import Counter

from pipeline.services import Services
from records.duplicates import key_parts
from records.record import Record
from records.types import value_key

MOST_NAMED = 5


class Summary:
    def __init__(self, services: Services) -> None:
        self._catalogue, self._intake = services.catalogue, services.ledger.intake
        self.statuses = Counter[str]()
        self._failures: list[str] = []
        self._unsure, self._removed = Counter[str](), Counter[str]()
        self._alike: dict[str, tuple[str, list[str]]] = {}  # by the original, or by the values: the key, and the names

    def add(self, record: Record) -> None:
        if record.document.documents:  # a case, whose documents are counted
            return
        self.statuses[record.status] += 1
        if record.error:
            self._failures.append(f"{record.document.title}: {record.error.code}: {record.error.message}")
            return
        template = self._catalogue.version(record.template.name, record.template.version).template
        self._unsure.update(
            name for name, result in record.fields.items() if not result.accepted and not template.fields[name].minor
        )
        self._removed.update(
            one.filter for result in record.fields.values() for one in result.alternatives if one.filter
        )
        if record.duplicate_of and (first := self._intake.current(record.duplicate_of)):
            stated = (next(name for name in names if record.values[name] is not None) for names in key_parts(template))
            key = ", ".join(f"{name} {value_key(template.fields[name], record.values[name])}" for name in stated)
            self._alike.setdefault(first.key, (key, [first.name]))[1].append(record.document.title)
        elif template.duplicates and all(record.values[name] is not None for name in template.duplicates):
            key = ", ".join(f"{n} {value_key(template.fields[n], record.values[n])}" for n in template.duplicates)
            self._alike.setdefault(key, (key, []))[1].append(record.document.title)

    def lines(self) -> list[str]:
        counts, total = self.statuses, self.statuses.total()
        lines = [
            *self._failures,
            f"{counts['validated']} validated, {counts['needs_review']} to review, {counts['failed']} failed.",
        ]
        if self._unsure:
            lines.append(
                "Most often unsure: "
                + ", ".join(f"{name} ({n} of {total})" for name, n in self._unsure.most_common(MOST_NAMED))
            )
        if self._removed:
            lines.append("Rejected mentions: " + ", ".join(f"{name} {n}" for name, n in self._removed.most_common()))
        return lines + [f"Duplicates by {key}: {', '.join(names)}" for key, names in self._alike.values() if names[1:]]
