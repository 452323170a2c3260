"""The type `organization`: the name of a company or another body."""

from records import languages
from records.types.text import Text

LEGAL_FORMS = frozenset(form.replace(" ", "") for form in languages.words("legal_forms"))


class Organization(Text):
    """A name has no shape of its own, so it is found by its label or by its place."""
