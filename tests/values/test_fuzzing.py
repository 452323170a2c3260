"""Seeded random input for the parsers that are our own. A hang would stop the run, so none of these is timed."""

# ruff: noqa: SIM905
import random
import re
from contextlib import suppress
from datetime import date
from decimal import Decimal

import pytest
from lxml import etree
from pydantic import TypeAdapter, ValidationError

from records.conventions import settle
from records.templates import terms
from records.templates.expressions import FUNCTIONS, ExpressionError, Undefined, evaluate, verify
from records.templates.loading import TemplateError, load_template
from records.templates.paths import compiled
from records.templates.spec import FieldSpec
from records.types import type_named, type_names, value_key
from records.types.base import Region

ROUNDS = 1_500
VALUES = [*"0123456789 .,-/:()%£$'\n\t²½٣٫٬３万千億〇十円年月日△☐☒pcePT@+\u0301\ud800İß", "9" * 30]
VALUES += "2024|12|000|00| may | марта |令和|元|born |date\t| days| year| and | cents|e+99|tkr|DE|GB82".split("|")
VALUES += " Road|Flat |Kim |pm|1/1/| - |a.b| tháng | năm |P1Y|EUR".split("|")
REGIONS = [*" \n\t,;-:&", *"1. |(a) |- |• |Kim |Dummy Ltd| and |Mr |7 Example Road|PH1 5AB|A-12|yes|☒|of ".split("|")]
TERMS = [*"()[]|*#% .\\\0?+^$é", "...", "{}", "a", "net", "total ", "1", "(a|b)", "[s]"]
EXPRESSIONS = [*FUNCTIONS, *"()[],+-*/<.' 0n", "==", " in ", " not ", " and ", "day", "text", "rows.n", "1e999"]
PATHS = [*"/[]()@*.,|='$-1 \0é", "//", "/a", "/a/b", "b", "@c", "x:", "..", "text()", "::", " and ", "/(b, @c)"]
PATHS += "[1] [last()] [b='2'] [f()] [$v] [count()] [count(1)] [x:f(b)] [starts-with(b,'2')] [b[not(@c)]]".split()
ATOMS = "n day text rows.n none 0 -1 1e308 0.5 '' 'iban' 'util' true [] 1j ...".split()
KNOWN = {"n": Decimal(7), "day": date(2024, 2, 29), "text": "a b", "rows.n": [Decimal(1), None], "none": None}
TEMPLATE = """schema: a
locale: en_GB
fields:
  n: {type: money, labels: [Net], range: [1, 2]}
checks: [{name: c, holds: n > 1}]
"""
YAML = [*":-[]{},#&*!|>?'\"\n\t ", *"&a ,*a ,<<: ,null,true,!!int ,!!set ,!!timestamp ,!!binary ,nan,x-".split(",")]


def texts(pieces, longest, rounds=ROUNDS):
    rng = random.Random(1)
    return ("".join(rng.choices(pieces, k=rng.randint(1, longest))) for _ in range(rounds))


@pytest.mark.parametrize("name", [name for name in type_names() if not type_named(name).required_keys])
def test_every_reading_lies_in_its_text_and_is_a_valid_value(name):
    spec, locales = FieldSpec(type=name), random.Random(1)
    valid = TypeAdapter(spec.kind.annotation(name, spec))
    for text in texts(VALUES, 10):
        conventions = settle(text, locales.choice([None, "en_GB", "sv_SE", "ja_JP", "ar_EG", "th"]))
        readings = spec.kind.find(spec, text, conventions)
        assert all(
            0 <= one.start < one.end <= len(text) and bool(one.doubt) == bool(one.doubt_code) for one in readings
        )
        for value in [*(one.value for one in readings), *spec.kind.read_typed(spec, text, conventions)]:
            valid.validate_python(value)
            assert value_key(spec, value), text
            spec.kind.magnitude(value), spec.kind.to_operand(value)


@pytest.mark.parametrize("cardinality", ["one", "many"])
@pytest.mark.parametrize("name", [name for name in type_names() if not type_named(name).required_keys])
def test_what_a_type_selects_lies_in_the_text_however_the_region_is_cut(name, cardinality):
    spec, cuts, conventions = FieldSpec(type=name, cardinality=cardinality), random.Random(1), settle("", "en_GB")
    for text in texts(REGIONS, 8, ROUNDS // 5):
        piece = cuts.choice([r"\S+", r"\S(?:[^\t\n]*\S)?"])
        if lines := tuple(one.span() for one in re.finditer(piece, text)):
            region = Region(text, lines, spec.kind.find(spec, text, conventions), cuts.random() < 0.5)
            for span in spec.kind.select(spec, region, conventions):
                assert span and all(0 <= start < end <= len(text) for start, end in span), text


def test_any_term_is_refused_or_can_be_used():
    used = 0
    for term in [
        *texts(TERMS, 9),
        "[a] " * 40 + "b",
        "[a] " * 14 + "b",
        "(a|b)" * 40,
        "... " * 30 + "b",
        "a" + "*" * 40 + "b",
        "[" * 999 + "]" * 999,
    ]:
        with suppress(ValidationError):
            labels = FieldSpec(type="text", labels=[term]).labels
            for text in ("net total 1 (a)", "a" * 60 + " c"):
                terms.term_pattern(labels).search(text), terms.is_term(labels, text), terms.is_nearly_term(labels, text)
            assert terms.openings(labels) != frozenset()
            used += 1
    assert used > ROUNDS / 4


def expression(rng, depth=3):
    if depth == 0 or rng.random() < 0.25:
        return rng.choice(ATOMS)
    parts = [expression(rng, depth - 1) for _ in range(rng.randint(0, 3))]
    if len(parts) > 1 and rng.random() < 0.5:
        return f"({rng.choice([' + ', ' * ', ' / ', ' < ', ' == ', ' in ', ' or ']).join(parts)})"
    return f"{rng.choice(list(FUNCTIONS))}({', '.join(parts)})"


@pytest.mark.filterwarnings("ignore:invalid")
def test_any_expression_is_refused_or_undefined_or_gives_a_plain_value():
    rng, results = random.Random(1), []
    for source in [*texts(EXPRESSIONS, 9), *(expression(rng) for _ in range(4 * ROUNDS)), "-" * 450 + "1", "(" * 240]:
        with suppress(ExpressionError, Undefined):
            verify(source, KNOWN)
            results.append(evaluate(source, KNOWN))
    assert len(results) > ROUNDS / 4
    assert {type(result) for result in results} <= {bool, Decimal, date, str, list}
    assert all(result.is_finite() for result in results if isinstance(result, Decimal))


def test_a_damaged_template_loads_or_is_refused_with_a_line():
    rng = random.Random(1)
    for damage in texts(YAML, 3):
        at = rng.randrange(len(TEMPLATE))
        try:
            assert load_template((TEMPLATE[:at] + damage + TEMPLATE[at + rng.randrange(4) :]).encode(), "t.yaml").digest
        except TemplateError as error:
            assert str(error).startswith("t.yaml:")


def test_any_path_is_refused_or_can_be_followed():
    data, found = etree.fromstring("<data><a c='1'><b>2</b><b c='3'/></a></data>"), 0
    for path in texts(PATHS, 4):
        for written in (path, f"/a{path}"):
            try:
                whole, parts = compiled(written)
            except ValueError:
                continue
            nodes = whole(data)
            found += bool(nodes)
            assert all(isinstance(part(node), list) for node in nodes if etree.iselement(node) for part in parts)
    assert found > ROUNDS / 50
