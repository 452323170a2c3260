"""A table's reading as a field's shortlist: one option for each row, with each cell's evidence and confidence."""

from collections import Counter
from collections.abc import Collection, Set

from documents.model import Span
from extraction.layouts.recall import Recall
from extraction.search import Search
from extraction.shortlists import Option, Shortlist
from extraction.tables.examples import Examples
from extraction.tables.joining import TableReading
from extraction.tables.reading import Tables, is_read_as_table
from extraction.tables.selecting import ReadRow
from extraction.tables.sharing import share_out
from extraction.tables.sources import Read
from extraction.version import Learned
from extraction.view import View
from records.observations import Observation, Part, Scope, evidence_for
from records.reasons import Reason, because
from records.templates.spec import FieldSpec, Template

# A cell's confidence orders a reviewer's attention; unlike a taught field's, it is not calibrated.
SUMMED, SETTLED, UNSURE_COLUMN, UNSURE_CELL = 0.999, 0.98, 0.7, 0.4


def table_shortlists(search: Search, learned: Learned, recalled: Recall) -> tuple[dict[str, Shortlist], set[str]]:
    """Return the shortlists of the fields that a table answers, and the names of those that need no other proposer.

    A field with a ranker of its own was taught from rows that stood in no table, and takes only a known one.
    """
    tables, readings = Tables(search.view), dict[str, TableReading]()

    def read(name: str, taken: Set[Span] = frozenset()) -> TableReading | None:
        spec = search.template.fields[name]
        examples = examples_for(name, spec, search.view, learned, recalled)
        if search.template.period and not examples.memories:
            return None
        is_ranked = name in learned.fields and bool(learned.fields[name].slots)
        found = tables.read(search.template, name, examples, search.sections, search.store, taken)
        return found if found and found.rows and (not is_ranked or found.parts[0].assignment.is_known) else None

    for name, spec in search.template.fields.items():
        readings |= {name: reading} if is_read_as_table(spec) and (reading := read(name)) else {}
    share_out(search.template, readings, read)
    found = {
        name: Shortlist(
            options=[
                Option(observation=one, score=0, ranker=0, is_stated=True)
                for one in observed(search.view, name, search.template.fields[name], reading)
            ],
            is_table=True,
        )
        for name, reading in readings.items()
    }
    return found, {name for name, reading in readings.items() if reading.is_firm}


def with_tables(
    template: Template, lines: dict[str, Shortlist], tables: dict[str, Shortlist], firm: Collection[str]
) -> dict[str, Shortlist]:
    """Return the proposers' shortlists with the tables'. A table yields to a model's quote, and a weak one to any rule.

    A bare field has no rule, and its cells read line by line would have nothing to show that they are complete.
    """

    def yields(name: str) -> bool:
        is_weak = name not in firm and not template.fields[name].is_bare
        return any(one.observation.origin == "model" or (one.is_stated and is_weak) for one in lines[name].options)

    return lines | {name: own for name, own in tables.items() if not (name in lines and yields(name))}


def examples_for(name: str, spec: FieldSpec, view: View, learned: Learned, recalled: Recall) -> Examples:
    """Gather a field's reviewed tables. A document's own speaks only when it was recalled, and so not when held out."""
    alike = {memory.document for memory in recalled.memories}
    memories = [
        (memory.document in alike, memory.tables[known].fitted_to(spec))
        for memory in learned.memories
        for known in (name, *spec.renamed_from)
        if known in memory.tables and (memory.text != view.digest or memory.document in alike)
    ]
    return Examples([table for _, table in memories], [table for is_alike, table in memories if is_alike])


def observed(view: View, name: str, spec: FieldSpec, reading: TableReading) -> list[Observation]:
    """Return the rows as observations. Rows that read alike are told apart by their `occurrence`."""
    seen, found, first = Counter[str](), [], reading.parts[0].assignment
    lacking = [column for column in spec.columns if column in first.unsure and column not in first.sources]
    doubt = reading.verdict.doubt
    for row in reading.rows:
        parts = {
            column: _part(view, read, column in reading.verdict.summed) for column, read in _cells(row, lacking).items()
        }
        spans = sorted(read.candidate.span for read in row.cells.values() if read.candidate)
        value = dict.fromkeys(spec.columns) | row.values
        found.append(
            Observation(
                value=value,
                evidence=[piece for part in parts.values() for piece in part.evidence],
                span=tuple(piece for span in spans for piece in span),
                scope=Scope.usual(name, [spec.scope]),
                rounding=max((read.candidate.scale for read in row.cells.values() if read.candidate), default=1),
                parts=parts,
                occurrence=seen[str(value)],
                confidence=min((part.confidence or 0 for part in parts.values()), default=None),
                reason=reading.verdict.evidence or "it is a row of the table that has the field's columns",
                doubt=next((part.doubt for part in parts.values() if part.doubt), doubt),
            )
        )
        seen[str(value)] += 1
    return [one for one in found if one.evidence]


def _cells(row: ReadRow, lacking: list[str]) -> dict[str, Read]:
    """The cells that have a value or a doubt, in the order of the text."""
    cells = {name: read for name, read in row.cells.items() if read.candidate or read.doubt}
    ordered = sorted(cells, key=lambda name: one.span if (one := cells[name].candidate) else ())
    return {name: cells[name] for name in ordered} | {
        name: Read(doubt=because(Reason.UNSURE_COLUMN, name)) for name in lacking
    }


def _part(view: View, read: Read, is_summed: bool) -> Part:
    evidence = evidence_for(view.document, read.candidate.span) if read.candidate else []
    if read.candidate and read.candidate.declarations:
        declared = evidence_for(view.document, read.candidate.declarations)
        evidence += [one.model_copy(update={"role": "scale"}) for one in declared]
    doubted = UNSURE_COLUMN if read.doubt and read.doubt.code is Reason.UNSURE_COLUMN else UNSURE_CELL
    confidence = doubted if read.doubt else SUMMED if is_summed else SETTLED
    return Part(value=read.value, evidence=evidence, confidence=confidence, doubt=read.doubt)
