import pytest
from hypothesis import given
from hypothesis import strategies as st

from records.coalescing import coalesce_field
from records.conventions import of_locale
from records.observations import Evidence, Finding, Observation, Part, Scope
from records.templates.spec import FieldSpec
from records.types.postal_address import read_address

ADDRESS = FieldSpec(type="postal-address")
SECURITY = Scope(entity="applicant", role="security", period="current")
SHORT, LONG = "18 Sample Rd, Dundee, DD14HN", "18 Sample Road, Dundee, DD1 4HN"
BOXES = "Property to be mortgaged\nStreet: 18 Sample Road\nTown: Dundee\nPostcode: DD1 4HN\n"


def seen(text, line, scope=SECURITY, origin="pattern"):
    evidence = [Evidence(page=1, box=(0.1, line / 50, 0.5, line / 50 + 0.01), text=text)]
    reading = read_address(text, of_locale("en_GB"))
    parts = {name: Part(value=text[slice(*place)], evidence=evidence) for name, place in reading.parts.items()}
    return Observation(
        value=reading.value, evidence=evidence, span=((line, line + 1),), scope=scope, parts=parts, origin=origin
    )


def coalesced(*observations, spec=ADDRESS):
    return coalesce_field(spec, Finding(chosen=list(observations)))


def test_two_spellings_and_separate_boxes_give_one_address_that_keeps_every_observation(desk):
    text = f"Property address: {SHORT}\n\nSecurity address: {LONG}\n\n{BOXES}"
    record = desk.extract(text)
    result, parsed = record.fields["property.address"], desk.services.document(record.document.sha256).text
    assert (record.values["property.address"], result.status, result.accepted) == (LONG, "resolved", True)
    assert [one.text for one in result.observations] == [SHORT, LONG, "18 Sample Road", "Dundee", "DD1 4HN"]
    regions = {name: parsed[slice(*part.evidence[0].chars)] for name, part in result.components.items()}
    assert regions == {"building": "18", "street": "Sample Road", "locality": "Dundee", "postcode": "DD1 4HN"}
    assert (len(result.merges), result.confirmations) == (3, 3)


def test_three_documents_of_one_case_give_one_address_whose_evidence_names_each(desk):
    for name, text in (("a", f"Property address: {SHORT}"), ("b", f"Subject property: {LONG}"), ("c", BOXES)):
        desk.extract(text, document_id=name, case="7")
    record = desk.head("property-application#7").record
    result = record.fields["property.address"]
    assert (record.values["property.address"], result.accepted) == (LONG, True)
    assert {piece.document for piece in result.evidence} == {"a", "b", "c"} == set(record.document.documents)
    assert len(result.observations) == 5
    assert all(part.evidence[0].document for part in result.components.values())


@pytest.mark.parametrize(
    ("other", "why"),
    [
        ({"role": "correspondence"}, "its role is 'correspondence'"),
        ({"period": "2019"}, "its period is '2019'"),
        ({"entity": "guarantor"}, "its entity is 'guarantor'"),
        ({"role": None}, "the role is unknown"),
    ],
)
def test_identical_text_is_not_merged_across_scopes(other, why):
    result = coalesced(seen(LONG, 1), seen(LONG, 2, SECURITY.model_copy(update=other))).result
    assert (result.status, result.merges, result.accepted) == ("conflict", [], False)
    assert why in result.alternatives[0].reason


def test_two_unknown_scopes_are_not_one_scope():
    assert coalesced(seen(LONG, 1, Scope()), seen(LONG, 2, Scope())).result.merges == []


def test_a_template_can_say_that_a_part_of_the_scope_need_not_agree():
    spec = FieldSpec(type="postal-address", coalesce={"scope": ["entity"], "preserve": ["evidence"]})
    result = coalesced(seen(LONG, 1), seen(LONG, 2, Scope(entity="applicant")), spec=spec).result
    assert (result.status, len(result.evidence), result.observations) == ("resolved", 2, [])


def test_the_same_text_under_two_roles_stays_in_two_fields(desk):
    fields = desk.extract(f"Correspondence address: {LONG}\nSecurity address: {LONG}").fields
    security, letters = fields["property.address"], fields["applicant.correspondence_address"]
    assert [one.scope.role for one in (*security.observations, *letters.observations)] == ["security", "correspondence"]
    assert security.evidence != letters.evidence


def test_two_flat_numbers_conflict_and_a_mention_without_one_neither_gains_one_nor_bridges():
    field = coalesced(seen(f"Flat 1, {LONG}", 1), seen(LONG, 2), seen(f"Flat 2, {LONG}", 3))
    assert (field.result.status, field.result.merges) == ("conflict", [])
    assert [field.value, *(other.value for other in field.result.alternatives)] == [
        f"Flat 1, {LONG}",
        LONG,
        f"Flat 2, {LONG}",
    ]
    assert coalesced(seen(f"Flat 1, {LONG}", 1), seen(LONG, 2)).result.merges == []


def test_a_partial_address_does_not_bridge_two_towns():
    field = coalesced(seen("18 Sample Road, Dundee", 1), seen("18 Sample Road", 2), seen("18 Sample Road, Perth", 3))
    assert (field.result.status, field.result.merges) == ("conflict", [])


def test_a_component_is_never_borrowed_from_a_competing_section(desk):
    record = desk.extract(
        "Property to be mortgaged\nStreet: 18 Sample Road\nTown: Dundee\nCorrespondence address\nPostcode: LS1 1AA\nStreet: 21 Invented Way"
    )
    assert record.values["property.address"] == "18 Sample Road, Dundee"
    assert record.values["applicant.correspondence_address"] == "21 Invented Way, LS1 1AA"


def test_one_line_splits_into_name_email_and_phone(desk):
    values = desk.extract("Applicant: Jo Specimen jo@example.com 01632 960123").values
    assert [values[f"applicant.{name}"] for name in ("name", "email", "phone")] == [
        "Jo Specimen",
        "jo@example.com",
        "+441632960123",
    ]


def test_two_readers_of_one_region_are_one_confirmation():
    assert coalesced(seen(LONG, 1), seen(LONG, 1, origin="model")).result.confirmations == 1
    assert coalesced(seen(LONG, 1), seen(LONG, 2, origin="model")).result.confirmations == 2


def test_with_coalescing_off_all_observations_show():
    observations = (seen(SHORT, 1), seen(LONG, 2), seen(LONG, 3))
    assert (
        len(coalesced(*observations, spec=FieldSpec(type="postal-address", cardinality="many", coalesce=False)).value)
        == 3
    )
    result = coalesced(*observations, spec=FieldSpec(type="postal-address", coalesce=False)).result
    assert (len(result.observations), len(result.alternatives), result.merges) == (3, 2, [])


TEXTS = st.sampled_from([SHORT, LONG, f"Flat 1, {LONG}", f"Flat 2, {SHORT}", "18 Sample Road", "18 Sample Road, Perth"])
SCOPES = st.sampled_from([SECURITY, SECURITY, Scope(), SECURITY.model_copy(update={"role": "correspondence"})])


@given(st.lists(st.builds(seen, TEXTS, st.integers(1, 6), SCOPES), min_size=1, max_size=6), st.randoms())
def test_order_and_repeats_change_nothing_and_no_observation_is_lost(observations, rng):
    again = observations + rng.choices(observations, k=3)
    rng.shuffle(again)
    field = coalesced(*observations)
    assert coalesced(*again) == field
    assert {one.id for one in field.result.observations} == {one.id for one in observations}
