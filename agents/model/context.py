"""Which lines of a document a specialist's model is shown."""

import json
from collections.abc import Sequence

from agents.model.client import Budget, ModelClient
from agents.model.prompts import DATA_NOT_ORDERS, quoted_lines
from agents.model.replies import object_in
from documents.folding import words_of
from extraction.search import Search
from extraction.sections import Standing
from records.observations import Finding
from records.templates.terms import spellings

MOST_HEADINGS = 60
NEARBY_LINES = 6


def route_by_model(search: Search, wanted: Sequence[str], client: ModelClient, budget: Budget) -> None:
    """The third layer: headings that keywords and similarity left unrouted."""
    sections = search.template.all_sections
    lacking, headings = (
        [name for name in wanted if name not in search.sections.routes],
        search.sections.unrouted()[:MOST_HEADINGS],
    )
    if not lacking or not headings:
        return
    known = "\n".join(
        f"- {name}: {', '.join(spellings(term)[0] for term in sections[name].headings[:4])}" for name in lacking
    )
    schema = {"type": "object", "properties": {name: {"type": ["string", "null"]} for name in lacking}}
    task = f"Which heading opens each of these sections?\n{known}\nAnswer with JSON that gives each the heading's id, or null: {json.dumps(schema)}"
    messages = [
        {"role": "system", "content": f"{task}\n{DATA_NOT_ORDERS}"},
        {"role": "user", "content": quoted_lines(search.view, headings)},
    ]
    answer = object_in(client.ask(client.options.name, messages, budget, schema).text, lacking) or {}
    ids = {f"s{index}": index for index in headings}
    search.sections.assign({ids[said]: name for name, said in answer.items() if isinstance(said, str) and said in ids})


def routed_lines(search: Search, findings: dict[str, Finding], characters: int) -> list[int]:
    """The fields' sections, or else all that none of them excludes. Where that is too long, the likeliest lines."""
    document, template = search.view.document, search.template
    rules = [(name, rule) for name in findings for rule in template.rules(name)]
    standings = [{search.sections.standing(*rule, index)[0] for rule in rules} for index in range(len(document.lines))]
    lines = [index for index, found in enumerate(standings) if Standing.INSIDE in found]
    lines = lines or [index for index, found in enumerate(standings) if found != {Standing.BARRED}]
    specs = [template.fields[name] for name in findings]
    terms = {
        w
        for name, spec in zip(findings, specs, strict=True)
        for w in words_of(f"{name} {spec.description} {' '.join(spec.labels)}")
        if len(w) > 3
    }
    spans = [one.span for finding in findings.values() for one in (*finding.chosen, *finding.rivals) if one.span]
    anchors = [document.line_at(span[0][0]) for span in spans]
    anchors += [index for index in lines if not terms.isdisjoint(words_of(document.text_of(document.lines[index])))]
    closeness: dict[int, int] = {}
    for rank, anchor in enumerate(anchors):
        table = document.lines[anchor].table
        for index in (
            *range(anchor - NEARBY_LINES, anchor + NEARBY_LINES + 1),
            *(document.tables[table].header_lines if table is not None else ()),
        ):
            closeness.setdefault(index, rank)
    kept: list[int] = []
    for index in sorted(lines, key=lambda index: (closeness.get(index, len(anchors)), index)):
        if (characters := characters - (document.lines[index].end - document.lines[index].start) - 8) < 0 and kept:
            break
        kept.append(index)
    return sorted(kept)
