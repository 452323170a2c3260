"""The type `organization`: the name of a company or another body."""

from documents.model import Span
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Region
from records.types.text import Text

LEGAL_FORMS = frozenset(form.replace(" ", "") for form in languages.words("legal_forms"))


class Organization(Text):
    """A name has no shape of its own, so it is found by its label or by its place."""

    senses = ("name", "company")

    def select(self, spec: FieldSpec, region: Region, conventions: Conventions) -> list[Span]:
        spans = super().select(spec, region, conventions)
        return [span for span in spans if spec.pattern or any(c.isalpha() for a, b in span for c in region.text[a:b])]
