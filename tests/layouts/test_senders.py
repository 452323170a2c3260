"""The generator of senders, on whose labels the layout trials rest."""

import pytest

from bench import senders
from documents.folding import squash
from tests.making import read


@pytest.mark.parametrize("form", senders.FORMS)
def test_the_same_arguments_give_the_same_file_and_every_form_the_same_labels(form):
    made = senders.document("contract-note", 3, 1, form)
    assert made == senders.document("contract-note", 3, 1, form)
    assert made[2] == senders.document("contract-note", 3, 1)[2]


@pytest.mark.parametrize("form", ["text", "html", "xlsx", "pdf"])
def test_a_document_prints_its_labels_and_says_that_it_is_fictitious(form):
    for sender in range(6):
        name, data, labels = senders.document("renewal-notice", sender, 0, form)
        text = squash(read(data, name).text)
        assert "fictitious" in text
        for field in ("insurer", "policy_number", "policyholder", "premium"):
            assert squash(labels[field]) in text


@pytest.mark.parametrize("kind", senders.kinds())
def test_hundreds_of_senders_each_have_a_wording_of_their_own(kind):
    wordings = {tuple(senders.habits_of(kind, sender).labels.values()) for sender in range(400)}
    assert len(wordings) > 395


def test_twins_fill_one_of_two_fields():
    made = [senders.document("contract-note", 0, number)[2] for number in range(12)]
    assert {(labels["cost"] is None, labels["proceeds"] is None) for labels in made} == {(True, False), (False, True)}
