"""Remembered spots, looked for all at once."""

import random

import numpy as np
import pytest

from embeddings.fingerprints import Tokens
from extraction.layouts import places, spots
from extraction.view import View
from records.templates.spec import FieldSpec
from tests.making import read

WORDS = ["Order", "Placed", "Gross", "Weight", "Buyer", "Seller", "Until", "Crates", "Pattern", "House"]


def form(rng):
    """Return a form's tokens, and the spans of its figures."""
    cells = (f"{rng.choice(WORDS)} {rng.choice([*WORDS, rng.randrange(100, 999)])}".ljust(24) for _ in range(60))
    view = View(read("\n".join(map("".join, zip(cells, cells, cells, strict=True)))), "en_GB")
    return Tokens.of(view), [one.span for one in view.typed(FieldSpec(type="integer"))]


@pytest.mark.parametrize("seed", range(5))
def test_a_spot_is_judged_the_same_alone_and_among_others(seed, monkeypatch):
    rng = random.Random(seed)
    (reviewed, values), (tokens, spans) = form(rng), form(rng)
    remembered = [spots.spot_of(reviewed, span, False, {}) for span in values]

    def judged():
        return spots.best_fits(tokens, remembered), list(places.Places(tokens, spans).odds(remembered, ()))

    together = judged()
    monkeypatch.setattr(spots, "MOST_AT_ONCE", 1)
    monkeypatch.setattr(places, "MOST_PAIRS", 1)
    assert len(remembered) > 1 and 0 < max(together[0]) < 1
    for one, other in zip(together, judged(), strict=True):
        np.testing.assert_allclose(one, other)


@pytest.mark.parametrize("seed", range(5))
def test_each_spot_is_found_where_it_was_taken(seed):
    tokens, spans = form(random.Random(seed))
    remembered = [spots.spot_of(tokens, span, False, {}) for span in spans]
    assert spots.best_fits(tokens, remembered) == pytest.approx([1] * len(spans), abs=1e-3)
    assert [odds.argmax() for odds in places.Places(tokens, spans).odds(remembered, ())] == list(range(len(spans)))


def test_a_document_with_none_of_a_spots_words_does_not_fit_it():
    tokens, spans = form(random.Random(0))
    other, spot = Tokens.of(View(read("Quite another text"), "en_GB")), spots.spot_of(tokens, spans[0], False, {})
    assert spots.best_fits(other, [spot]) == [0]
    assert [odds.size for odds in places.Places(other, []).odds([spot], ())] == [0]
