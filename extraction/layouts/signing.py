"""Signs a document, so that those of one layout can be grouped before any of them has been reviewed."""

from embeddings.fingerprints import BLANK, Tokens
from records.signatures import signature_of

FIRST_PAGES = 3


def sign(tokens: Tokens) -> str:
    """Return the signature of the first page with half as much wording as any near the front, which a cover lacks.

    Only pairs of words count, since single words are shared by all who write in one language.
    """
    count = min(FIRST_PAGES, len(tokens.index.document.pages))
    pages = [{mark for mark in tokens.marks(page) if mark[1] != BLANK} for page in range(count)]
    fullest = max(map(len, pages), default=0)
    return signature_of(next((marks for marks in pages if 2 * len(marks) >= fullest), ()))
