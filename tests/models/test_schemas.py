import datetime
import json
from decimal import Decimal
from enum import StrEnum
from typing import Literal

import pytest
import yaml
from pydantic import BaseModel, Field, ValidationError

from fieldlore import Fieldlore, TemplateError
from records.instances import instance_of
from records.templates.converting import from_model, from_schema


class Speed(StrEnum):
    STANDARD = "standard"
    EXPRESS = "express"


class Line(BaseModel):
    item: str
    price: Decimal


class Buyer(BaseModel):
    name: str
    email: str | None = Field(None, json_schema_extra={"format": "email"})


class WorkOrder(BaseModel):
    """A fictitious order."""

    order_number: str = Field(
        description="The order's own number", json_schema_extra={"x-fieldlore": {"type": "identifier"}}
    )
    due: datetime.date
    boxes: int = Field(1, ge=1, le=99)
    speed: Speed | None
    buyer: Buyer
    tags: list[Literal["fragile", "cold"]]
    lines: list[Line]


ORDER = "Order number: A-17\nDue: 14 May 2031\nBoxes: 3\nSpeed: express\nBuyer name: Kim Dummy\n\nItem      Price\nNails     4.50\nSaw       12.00\n"


def test_a_model_becomes_a_template():
    assert from_model(WorkOrder).as_data() == {
        "schema": "work-order",
        "description": "A fictitious order.",
        "fields": {
            "order_number": {"type": "identifier", "description": "The order's own number", "required": True},
            "due": {"type": "date", "required": True},
            "boxes": {"type": "integer", "range": {"min": 1, "max": 99}},
            "speed": {"type": "choice", "choices": ["standard", "express"]},
            "buyer.name": {"type": "text", "required": True},
            "buyer.email": {"type": "email"},
            "tags": {"type": "choice", "choices": ["fragile", "cold"], "cardinality": "many"},
            "lines": {"type": "rows", "columns": {"item": {"type": "text"}, "price": {"type": "number"}}},
        },
    }


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"type": ["number", "null"], "title": "Net weight"}, {"type": "number", "description": "Net weight"}),
        ({"type": "string", "nullable": True, "format": "date-time"}, {"type": "date"}),
        ({"oneOf": [{"const": "a"}, {"const": "b"}, {"type": "null"}]}, {"type": "choice", "choices": ["a", "b"]}),
        ({"enum": [1, 2]}, {"type": "integer", "required": True}),
        ({"allOf": [{"$ref": "#/definitions/sum"}]}, {"type": "money", "required": True}),
        ({"type": "string", "pattern": "^A\\d+$"}, {"type": "text", "pattern": "A\\d+", "required": True}),
        ({"type": "string", "pattern": "A"}, {"type": "text", "required": True}),
        (
            {"type": "array", "items": {"type": "integer"}, "minItems": 1},
            {"type": "integer", "cardinality": "many", "required": True},
        ),
    ],
)
def test_each_way_to_write_a_property(given, field):
    schema = {
        "properties": {"x": given},
        "required": ["x"],
        "definitions": {"sum": {"type": "number", "format": "money"}},
    }
    assert from_schema(schema).fields == {"x": field}
    assert from_schema({"type": "json_schema", "json_schema": {"name": "n", "schema": schema}}).fields == {"x": field}


class Node(BaseModel):
    name: str
    parent: "Node | None" = None
    extra: dict[str, int] = {}


def test_what_no_field_can_stand_for_is_named(fieldlore, desk):
    converted = from_model(Node)
    assert (list(converted.fields), [line.split("'")[1] for line in converted.left_out]) == (
        ["name"],
        ["parent", "extra"],
    )
    with Fieldlore() as api, pytest.raises(TemplateError, match="'parent' is left out: it holds itself"):
        api.extract_bytes(Node, b"Name: Kim", "a.txt")


def doubling(depth):
    steps = {f"d{n}": {"properties": {key: {"$ref": f"#/$defs/d{n + 1}"} for key in "ab"}} for n in range(depth)}
    return {"$ref": "#/$defs/d0", "$defs": steps | {f"d{depth}": {"type": "string"}}}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("{", "is no JSON Schema"),
        ("[1]", "an object with `properties`"),
        ("{}", "no properties"),
        ('{"properties": {"a": {"$ref": "other.json#/a"}}}', "Other files are not read"),
        (json.dumps(doubling(40)), "nested over"),
        ('{"properties": {"a": {"x-fieldlore": {"type": "cash"}}}}', "'cash' is not allowed"),
    ],
    ids=["broken", "a list", "empty", "another file", "vast", "a wrong key"],
)
def test_a_bad_schema_gets_its_cause(fieldlore, desk, content, message):
    run = fieldlore("draft", "--from", desk.write("s.json", content))
    assert (run.status, message in run.err) == (2, True), run.err


def test_draft_converts_a_file_or_a_class_and_tests_it_on_samples(fieldlore, desk):
    schema = desk.write("s.json", b"\xef\xbb\xbf" + json.dumps(WorkOrder.model_json_schema()).encode())
    module = desk.write("fictitious_orders.py", "from tests.models.test_schemas import WorkOrder")
    for source in (schema, f"{module}:WorkOrder", "tests.models.test_schemas:WorkOrder"):
        assert yaml.safe_load(fieldlore("draft", "--from", source).out) == from_model(WorkOrder).as_data()
    lacking = fieldlore("draft", "--from", schema, desk.write("a.txt", "Order number: A-17\nBuyer name: Kim Dummy"))
    assert (lacking.status, "'due' was not found" in lacking.err) == (1, True)
    assert [
        fieldlore("draft", *more).status for more in ((), ("--from", f"{module}:Absent"), ("--from", "json:loads"))
    ] == [2] * 3


def test_extract_takes_a_model_and_gives_its_instances(fieldlore, desk):
    with Fieldlore() as api:
        [record] = api.extract(WorkOrder, desk.write("a.txt", ORDER))
        bare = api.extract_bytes(WorkOrder, b"Order number: A-18", "b.txt")
    assert (record.template.name, bare.template.version) == ("work-order", record.template.version)
    assert record.as_model(WorkOrder) == WorkOrder(
        order_number="A-17",
        due="2031-05-14",
        boxes=3,
        speed="express",
        buyer={"name": "Kim Dummy"},
        tags=[],
        lines=[{"item": "Nails", "price": "4.50"}, {"item": "Saw", "price": "12.00"}],
    )
    with pytest.raises(ValidationError, match="due"):
        bare.as_model(WorkOrder)


def test_an_object_whose_every_value_is_absent_is_still_built():
    class Contact(BaseModel):
        phone: str | None

    class Card(BaseModel):
        contact: Contact

    assert instance_of(Card, {"contact.phone": None}) == Card(contact=Contact(phone=None))
