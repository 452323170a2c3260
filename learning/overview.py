"""A version as a person wants to see it: vocabulary, routing terms, variants, pending examples and history."""

from typing import Any

from embeddings.learned import Version
from learning.versions import pending
from pipeline.services import Services


def overview(services: Services, version: Version) -> dict[str, Any]:
    template, waiting = version.template, pending(services, version)
    examples = [
        example for example in services.ledger.reviews.examples(template.name) if example.correction_id in waiting
    ]
    fields = {}
    for name, spec in template.public_fields.items():
        model, rules = version.learned.fields.get(name), template.rules(name)
        variants = [variant for slot in model.slots.values() for variant in slot.variants] if model else []
        own = [example.positive for example in examples if example.field == name]
        fields[name] = {
            "type": spec.type,
            "required": spec.required,
            "vocabulary": _once(
                [
                    *(label for v in variants if v.relation != "prose" for label in v.labels),
                    *(label for r in rules for label in r.labels),
                ]
            ),
            "routing_terms": _once(
                [
                    *(section for r in rules for section in r.sections),
                    *(heading for v in variants for heading in v.headings),
                ]
            ),
            "variants": [variant.model_dump() for variant in variants],
            "threshold": model.calibration.threshold if model and model.calibration else None,
            "pending": {"positive": sum(own), "negative": len(own) - sum(own)},
        }
    return {
        "name": template.name,
        "version": version.number,
        "examples": len(version.learned.taught),
        "pending_corrections": len(waiting),
        "fields": fields,
        "specialists": {name: list(specialist.fields) for name, specialist in template.team.items()},
        "history": [
            {"version": e.number, "event": e.kind, "at": e.at[:19]}
            for e in services.catalogue.versions.events(template.name)
        ],
    }


def _once(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(texts))
