"""What reviewed rows teach about tables."""

from collections.abc import Sequence

from extraction.tables.inferring import remembered
from extraction.tables.memory import TableMemory
from extraction.tables.reading import Tables, is_read_as_table
from extraction.version import FieldModel, Learned
from learning.lessons import Lesson
from records.review import type_of
from records.templates.spec import Template

IN_TABLES = 0.7  # of a field's examples; with fewer, its cells also get a ranker, which needs no table


def table_memories(lesson: Lesson) -> dict[str, TableMemory]:
    """Return, by field, how the lesson's reviewed rows are read from its tables."""
    fields, tables = lesson.search.template.fields, Tables(lesson.view)
    found = {
        name: remembered(tables, fields[name], truth.decision.value)
        for name, truth in lesson.truths.items()
        if is_read_as_table(fields[name]) and truth.decision and truth.decision.value
    }
    return {name: memory for name, memory in found.items() if memory}


def table_models(template: Template, lessons: Sequence[Lesson], learned: Learned) -> dict[str, FieldModel]:
    """Return a model with no ranker for each field whose reviewed rows stand in tables. Memories hold what they teach."""
    models = {}
    for name, spec in template.fields.items():
        stating = [
            one for one in lessons if (truth := one.truths.get(name)) and truth.decision and truth.decision.value
        ]
        if stating and sum(name in learned.remembered[one.sha256].tables for one in stating) >= IN_TABLES * len(
            stating
        ):
            models[name] = FieldModel(type=type_of(spec), slots={}, examples=len(stating))
    return models
