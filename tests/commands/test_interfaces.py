"""Programs that were written against the first release must keep working."""

import copy
import json
import re
from pathlib import Path

import pytest
import yaml

from streams import asyncapi, metrics

ROOT = Path(__file__).parents[2]
RELEASED = json.loads((ROOT / "tests" / "commands" / "asyncapi-1.json").read_text())
LIMITS = ("type", "const", "format", "pattern", "minLength", "maxLength", "minItems", "maxItems", "maxProperties")


def breaks(old, new):
    """What a publisher may send must still be taken, and what a consumer reads must still come."""

    def compare(before, after, path, is_sent):
        before, after = (
            side["components"]["schemas"][s["$ref"].rpartition("/")[2]] if "$ref" in s else s
            for side, s in ((old, before), (new, after))
        )
        yield from (f"{path}: {key} changed" for key in LIMITS if before.get(key) != after.get(key))
        allowed, required = ([set(one.get(key, [])) for one in (before, after)] for key in ("enum", "required"))
        if allowed[0] - allowed[1] or (is_sent and allowed[1] - allowed[0]):
            yield f"{path}: its choices changed"
        if required[0] - required[1] if is_sent else required[1] - required[0]:
            yield f"{path}: what is required changed"
        for name, inner in before.get("properties", {}).items():
            if name in after.get("properties", {}):
                yield from compare(inner, after["properties"][name], f"{path}.{name}", is_sent)
            else:
                yield f"{path}.{name}: removed"
        for key in ("items", "additionalProperties", "anyOf", "prefixItems"):
            ours, theirs = (
                [one] if isinstance(one, dict) else one if isinstance(one, list) else []
                for one in (before.get(key), after.get(key))
            )
            yield from [f"{path}: {key} changed"] if len(ours) != len(theirs) else ()
            for pair in zip(ours, theirs, strict=False):
                yield from compare(*pair, path, is_sent)

    for topic, channel in old["channels"].items():
        if topic not in new["channels"]:
            yield f"{topic}: removed"
            continue
        payloads = (one["messages"]["event"]["payload"] for one in (channel, new["channels"][topic]))
        yield from compare(*payloads, topic, f"send.{topic}" in old["operations"])


def test_the_events_are_compatible_with_the_released_ones():
    assert list(breaks(RELEASED, asyncapi.document())) == []


CHANGES = {
    "a key that consumers read goes": (lambda s: s["Record"]["properties"].pop("values"), True),
    "publishers must send more": (lambda s: s["Submitted"].update(required=["id"]), True),
    "a type changes": (lambda s: s["RecordEvent"]["properties"]["revision"].update(type="string"), True),
    "consumers get a new status": (lambda s: s["Record"]["properties"]["status"]["enum"].append("odd"), True),
    "reviewers get a new action": (lambda s: s["Correction"]["properties"]["action"]["enum"].append("odd"), False),
    "a key is added": (lambda s: s["Record"]["properties"].update(more={"type": "string"}), False),
}


@pytest.mark.parametrize(("change", "is_break"), CHANGES.values(), ids=CHANGES)
def test_an_incompatible_change_is_caught(change, is_break):
    changed = copy.deepcopy(RELEASED)
    change(changed["components"]["schemas"])
    assert bool(list(breaks(RELEASED, changed))) is is_break


def test_the_documented_schemas_are_the_generated_ones(fieldlore, tmp_path):
    fieldlore("schemas", tmp_path / "made")
    made, documented = (
        {path.name: path.read_text() for path in folder.iterdir()}
        for folder in (tmp_path / "made", ROOT / "docs" / "schemas")
    )
    assert made == documented, "run `make schemas`"


def test_the_dashboard_and_the_alerts_use_only_metrics_that_exist(desk):
    families = [*metrics.REGISTRY.collect(), *metrics.LedgerFigures(desk.services).collect()]
    endings = {"counter": ["_total"], "histogram": ["_bucket", "_count", "_sum"]}
    known = {family.name + ending for family in families for ending in endings.get(family.type, [""])}
    alerts = [
        rule["expr"]
        for group in yaml.safe_load((ROOT / "infra" / "alerts.yaml").read_text())["groups"]
        for rule in group["rules"]
    ]
    panels = [
        target["expr"]
        for panel in json.loads((ROOT / "infra" / "dashboard.json").read_text())["panels"]
        for target in panel["targets"]
    ]
    for expressions in (alerts, panels):
        assert set() < set(re.findall(r"fieldlore_\w+", " ".join(expressions))) <= known
