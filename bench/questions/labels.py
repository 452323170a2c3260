"""The questions with their documents and true answers, and how answers are compared with those."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from typing import Any, NamedTuple

from bench.common import show
from bench.questions.rendering import file_of
from documents.folding import squash, words_of
from extraction.view import View
from pipeline import files, stages
from pipeline.services import Services

LONGEST_EXCESS = 25  # characters that an answer may hold beside the labelled one


class Asked(NamedTuple):
    file: str
    question: str
    view: View
    true: list[tuple[str, int]]


def questions(services: Services, part: str) -> Iterator[Asked]:
    """Yield the `open`, `sealed` or `practice` questions. One whose document is missing or has changed is skipped."""

    @cache
    def view_of(name: str) -> View | None:
        try:
            file, content = file_of(name)
        except (FileNotFoundError, PackageNotFoundError):
            return None
        return View(stages.read_document(services, files.from_bytes(services, content, file)), None)

    path = Path(__file__).with_name("practice.jsonl" if part == "practice" else "questions.jsonl")
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        if part == "practice" or is_sealed(row["question"]) == (part == "sealed"):
            if (view := view_of(row["file"])) is None or (true := labelled(row, view)) is None:
                show("skipped", row["file"])
            else:
                yield Asked(row["file"], row["question"], view, true)


def is_sealed(question: str) -> bool:
    return int(hashlib.sha256(question.encode()).hexdigest(), 16) % 2 == 0


def labelled(row: dict[str, Any], view: View) -> list[tuple[str, int]] | None:
    """Return each true answer's letters with its printed length, or None if the document lacks one."""
    if "answers" in row:
        return [(squash(answer), len(answer)) for answer in row["answers"]]
    words, starts, found = words_of(view.text), [0], []
    for word in words:
        starts.append(starts[-1] + len(word))
    letters = "".join(words)
    for printed, length, digest in (entry.split(":") for entry in row["hashes"]):
        texts = (letters[start : start + int(length)] for start in starts)
        if not (text := next((t for t in texts if hashlib.sha256(t.encode()).hexdigest().startswith(digest)), None)):
            return None
        found.append((text, int(printed)))
    return found


def compare(true: list[tuple[str, int]], given: list[str]) -> tuple[list[str], list[str]]:
    """Return the wrong answers and the missed ones. One is right when it holds a labelled answer and little more."""
    missed, wrong = sorted(true, key=lambda pair: -pair[1]), []
    for text in given:
        if hit := next(
            (one for one in missed if one[0] in squash(text) and len(text) <= one[1] + LONGEST_EXCESS), None
        ):
            missed.remove(hit)
        else:
            wrong.append(text)
    return wrong, [letters for letters, _ in missed]
