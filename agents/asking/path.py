"""Takes a question along the one path, as a list field whose description is the question."""

from extraction import extractor
from extraction.lists.ranking import Lists
from extraction.proposers.lists import ListProposer
from extraction.search import Search
from extraction.version import Version
from records.observations import Finding
from records.templates.spec import Template

FIELD = "answers"


def find(lists: Lists, question: str) -> Finding:
    """Return the field's finding: the answers, the near misses as its rivals, and a doubt if it may lack something."""
    field = {"type": "text", "cardinality": "many", "description": question}
    version = Version(template=Template.model_validate({"schema": "question", "fields": {FIELD: field}}))
    search = Search(lists.passages.view, version.template, None, [ListProposer(lists)])
    return extractor.extract(version, extractor.shortlists(search, version.learned, None)).findings[FIELD]
