"""Choosing a template for a document that names none."""

import math
import re

from documents.model import Document
from extraction import extractor
from extraction.version import Version
from extraction.view import View
from pipeline.catalogue import UNCLASSIFIED
from pipeline.services import Services

LEAST_FIT, LEAST_LEAD = 0.45, 0.15


def classify(services: Services, document: Document | None) -> str:
    """The one template that fits clearly, or else `unclassified`, whose records go to review."""
    if document is None:
        return UNCLASSIFIED.name
    names = set(services.catalogue.names()) - services.ledger.archive.names()
    fits = sorted(((fit(services, document, services.catalogue.peek(name)), name) for name in names), reverse=True)
    (best, name), (second, _) = [*fits, (0.0, ""), (0.0, "")][:2]
    return name if best >= LEAST_FIT and best - second >= LEAST_LEAD else UNCLASSIFIED.name


def fit(services: Services, document: Document, version: Version) -> float:
    """The share of the main fields that it seems to hold, and of the words that marked the template's examples."""
    template, view = version.template, View(document, version.template.locale)
    findings = extractor.read(view, version, services.patterns, ["retrieval"]).findings
    weights = {
        name: 3 if spec.required else 1
        for name, spec in template.public_fields.items()
        if not spec.minor and not spec.derive
    }
    held = sum(weight for name, weight in weights.items() if findings[name].chosen) / max(1, sum(weights.values()))
    if not (terms := version.learned.terms):
        return held
    words = set(re.findall(r"[^\W\d_]+", view.folded))
    familiar = sum(share for word, share in terms.items() if word in words) / sum(share**2 for share in terms.values())
    return math.sqrt(held) * min(1.0, familiar)
