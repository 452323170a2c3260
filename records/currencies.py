"""Which currency each amount of a record is in."""

from records.conventions import of_locale
from records.observations import Evidence
from records.record import Record
from records.templates.spec import FieldSpec, Template
from records.types.currency import SIGNS, Currency


class Currencies:
    def __init__(self, template: Template, record: Record) -> None:
        self._conventions = of_locale(template.locale)
        specs = {name: spec for name, spec in template.public_fields.items() if name in record.fields}
        stated = [record.values[name] for name, spec in specs.items() if isinstance(spec.kind, Currency)]
        self._stated = _only({code for code in stated if isinstance(code, str)})
        self._usual = self._stated or _only({one.currency for one in record.fields.values() if one.currency})

    def of(self, spec: FieldSpec, evidence: list[Evidence], read: str | None = None) -> str | None:
        """Return the currency beside the amount, or else its field's, or else the record's.

        `read` is the one that was read with it, if that is known. A sign that several currencies share, such as $,
        means the record's stated one.
        """
        text = " ".join(piece.text for piece in evidence if piece.role == "value")
        printed = (reading.currency for reading in spec.kind.find(spec, text, self._conventions))
        if (code := read or next(filter(None, printed), None)) is None:
            return spec.currency or self._usual
        meant = self._stated or (None if read else self._usual)
        is_shared = code not in text and any(code in codes and meant in codes for codes in SIGNS.values())
        return meant if is_shared and not spec.currency else code


def _only(codes: set[str]) -> str | None:
    return next(iter(codes)) if len(codes) == 1 else None
