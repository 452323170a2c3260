"""Which of the things in a message or an archive are documents. What may be one is kept, and so gets a record."""

from collections.abc import Sequence
from dataclasses import dataclass

from documents.pieces import LARGEST_LOGO
from extraction.splitting.sheets import sheets_of
from extraction.view import View
from records.templates.spec import Template

MOST_LOGO_WORDS = 20


@dataclass(frozen=True)
class Contents:
    """What an attachment or a message's body holds. Of one that cannot be read, only `is_logo` is known."""

    is_body: bool
    is_logo: bool
    is_read: bool = False
    keys: frozenset[str] = frozenset()
    has_amounts: bool = False
    is_terms: bool = False


def contents_of(view: View | None, template: Template, size: int, is_picture: bool, is_body: bool) -> Contents:
    is_small = is_picture and size <= LARGEST_LOGO
    if view is None:
        return Contents(is_body, is_small)
    sheets = sheets_of(view, template)
    keys, has_amounts = frozenset(key for one in sheets for key in one.keys), any(one.has_amounts for one in sheets)
    is_logo = is_small and len(view.document.words) <= MOST_LOGO_WORDS and not (keys or has_amounts)
    return Contents(is_body, is_logo, True, keys, has_amounts, sheets[0].is_terms and not keys)


def documents_among(every: Sequence[Contents], template: Template) -> list[bool]:
    """Say of each whether it is a document, and not a logo, a covering note or terms and conditions."""
    has_money = any(spec.kind.has_currency for spec in template.fields.values())
    files = [one for one in every if not (one.is_body or one.is_logo)]
    plain = [one for one in files if one.keys and one.has_amounts]  # plainly of the template's kind
    known = {key for one in plain for key in one.keys}
    has_others = any(not one.is_terms for one in files)

    def is_document(one: Contents) -> bool:
        if one.is_body:  # a note may repeat the number and the total of what it covers
            is_covering = any(not other.is_terms and (other.keys >= one.keys or not other.keys) for other in files)
            return bool(one.keys) and one.has_amounts and not one.keys <= known and not is_covering
        is_note = one.is_read and has_money and bool(plain) and not one.has_amounts and one.keys <= known
        return not (one.is_logo or is_note or (one.is_terms and (has_others or any(o.is_body for o in every))))

    return list(map(is_document, every))
