from decimal import Decimal

import jsonschema
import pytest
from pydantic import ValidationError

from fieldlore.wiring import SAMPLES, SHIPPED
from pipeline.catalogue import read_template
from records.templates.expressions import ExpressionError, Undefined, evaluate, is_equality, verify
from records.templates.loading import TemplateError, load_template
from records.templates.schema import record_model, record_schema
from records.templates.spec import Template
from records.templates.terms import is_nearly_term, is_term, openings, term_pattern

TENANCY = """schema: tenancy
locale: en_GB

fields:
  tenant.name: {type: person-name, required: true, cardinality: many}
  rent: {type: money, currency: GBP, labels: [Månadshyra, No]}
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "hint"),
    [
        ("type: money", "type: mony", 6, "Did you mean 'money'?"),
        ("labels", "lables", 6, "Did you mean 'labels'?"),
        ("locale", "local", 2, "Did you mean 'locale'?"),
        ("en_GB", "english", 2, "such as en_GB"),
        ("GBP", "pounds", 6, "ISO 4217"),
        ("type: money, ", "", 6, "Add 'type:'"),
        ("  rent", "\trent", 6, "spaces, not tabs"),
        ("tenant.name", "rent", 6, "stands twice"),
        ("type: money", "type: date", 6, "'currency' suits the type money"),
        ("labels", "phrases", 6, "one {}"),
        ("\nfields", "checks: [{name: a, holds: rnet > 0}]\nfields", 3, "Did you mean 'rent'?"),
        ("\nfields", "checks: [{name: a, holds: rent = 0}]\nfields", 3, "compare with '=='"),
        ("\nfields", "sections: {terms: {headings: [Terms], within: trems}}\nfields", 3, "Did you mean 'terms'?"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_suggestion(old, new, line, hint):
    with pytest.raises(TemplateError) as mistake:
        load_template(TENANCY.replace(old, new).encode(), "tenancy.yaml")
    assert str(mistake.value).startswith(f"tenancy.yaml:{line}: ")
    assert hint in str(mistake.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_template_loads_as_people_save_it(encoding):
    template = load_template(f"\n\n{TENANCY}\n\n".replace("\n", "\r\n").encode(encoding), "tenancy.yaml")
    assert template.fields["rent"].labels == ("Månadshyra", "No")
    assert template.digest == load_template(TENANCY.encode(), "tenancy.yaml").digest


@pytest.mark.parametrize("name", SHIPPED)
def test_a_template_is_the_same_after_it_was_stored(name):
    template = read_template(SHIPPED[name])
    assert Template.model_validate(template.as_data()).digest == template.digest


def test_a_templates_model_and_schema_take_its_records_and_refuse_a_wrong_type(desk):
    content = desk.extract((SAMPLES / "applications" / "letter.txt").read_bytes()).model_dump(mode="json")
    template = desk.live.template
    record_model(template).model_validate(content)
    jsonschema.validate(content, record_schema(template))
    content["values"]["loan.requested_amount"] = "a lot"
    with pytest.raises(ValidationError):
        record_model(template).model_validate(content)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(content, record_schema(template))


@pytest.mark.parametrize(
    "source",
    [
        "__import__('os')",
        "a.__class__",
        "(1).real",
        "a[0]",
        "[x for x in a]",
        "lambda: 1",
        "9 ** 9 ** 9",
        "open('f')",
        "f'{a}'",
        "abs(x=a)",
    ],
)
def test_an_expression_reaches_nothing_but_fields_and_listed_functions(source):
    with pytest.raises(ExpressionError):
        verify(source, ["a"])


def test_expressions_compute_exactly_and_have_no_result_without_their_values():
    values = {"loan.net": Decimal("0.1"), "rows.amount": [Decimal(1), None, Decimal(2)], "absent": None}
    assert evaluate("loan.net + 0.2 == 0.3 and 2 < sum(rows.amount) <= 3 and not present(absent)", values) is True
    for source in ("absent + 1", "loan.net / 0", "sum(absent)"):
        with pytest.raises(Undefined):
            evaluate(source, values)
    with pytest.raises(ExpressionError):
        evaluate("'a' * 1000", values)


@pytest.mark.parametrize(
    ("term", "text", "matches"),
    [
        ("Årets resultat", "arets  resultat:", True),
        ("Rent", "rent (monthly)", True),
        ("Rent", "rental", False),
        ("Rent (monthly)", "rent, monthly", True),
        ("(Net|Gross) [annual] rent", "gross rent", True),
        ("Rent* ...", "rentals and fees", True),
        ("Note # Rent", "note 12, rent", True),
        ("Invoice #", "invoice #", True),
    ],
)
def test_terms_ignore_case_diacritics_and_punctuation(term, text, matches):
    assert is_term((term,), text) is matches


def test_ocr_slips_are_tolerated_but_not_another_word():
    assert is_nearly_term(("Monthly rent",), "month1y rant")
    assert is_nearly_term(("El",), "ei")
    assert not is_nearly_term(("Long-term debt",), "short-term debt")


def test_a_term_with_thirty_optional_groups_loads_and_matches():
    words = [f"p{number}x" for number in range(30)]
    term = f"rent {' '.join(f'[{word}]' for word in words)} due"
    labels = load_template(TENANCY.replace("Månadshyra", f"'{term}'").encode(), "t.yaml").fields["rent"].labels
    for some in ([], words[3::7], words):
        text = " ".join(["rent", *some, "due"])
        assert is_term(labels, text)
        assert term_pattern(labels).search(f"the {text} today")[0] == text
    assert not is_term(labels, "rent p9x p2x due")
    assert openings(labels) is None or "ren" in openings(labels)


@pytest.mark.parametrize(
    ("term", "text", "is_found"),
    [
        pytest.param("rent ... due", f"rent {'x' * 100} due", False, id="one gap"),
        pytest.param("rent ... ... due", f"rent {'x' * 100} due", True, id="two gaps reach twice as far"),
        pytest.param("rent **", "rent", True, id="a footnote's stars ask for no word"),
        pytest.param("[very] " * 40 + "late", "very " * 39 + "late", True, id="a repeated option"),
        pytest.param("[very] " * 40 + "late", "very " * 60 + "soon", False, id="and its failure ends"),
        pytest.param("a [b] [b] c", "a b b b c", False, id="but no more often than written"),
    ],
)
def test_repeats_in_a_term_keep_their_meaning(term, text, is_found):
    assert bool(term_pattern((term,)).search(text)) is is_found


@pytest.mark.parametrize("source", ["first(None, n) == 7", "n < 1e999"])
def test_none_and_infinity_may_stand_in_an_expression(source):
    verify(source, ["n"])
    assert evaluate(source, {"n": Decimal(7)}) is True


def test_a_stored_template_opens_though_its_format_does_not_suit_its_pattern():
    stored = {"schema": "a", "fields": {"code": {"type": "text", "pattern": "(a)", "format": r"\2"}}}
    assert Template.model_validate(stored).fields["code"].format == r"\2"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("net + tax == total", True),
        ("near (net + tax, total)", True),
        ("net > 0 and net == total", True),
        ("net == total or near(net + tax, total)", True),
        ("net == 0 or net < total", False),
        ("not near(net, total)", False),
        ("net != total", False),
        ("note < '=='", False),
    ],
)
def test_an_equality_is_known_by_its_structure(source, expected):
    assert is_equality(source) is expected
