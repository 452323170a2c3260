"""What stands around the place where a value may start: the texts that may name it, and how they stand to it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from documents.trees import is_data
from extraction.prior.above import Above
from extraction.prior.likeness import Fading, Texts
from extraction.prior.runs import Run, Runs
from extraction.view import View

ROLES = ("label", "outer", "top", "header", "stack", "heading", "earlier", "later", "caption", "markup")
WEIGHTS = np.array([1, 0.7, 0.9, 0.9, 0.7, 0.7, 0.9, 0.6, 0.5, 0.9], np.float32)  # of a field's word in each of them
WINDOW = 150  # characters of a sentence
_BOUND = re.compile(r"(?<![^\W\d])[-+(]?[€$£¥]?\d(?:[\w.,/:'-]*\w)?%?\)?|[;|•·]|(?<=\w{5})[.!?](?= [A-Z])|,(?= )")
_REMARK = re.compile(r"(?<=\w) ?\((?:[^() ]+ ){3}.*")  # a long one in brackets, which would drown its label
_WORDED = re.compile(r"[^\W\d_]{2}|[#№\u3040-\u9fff]|\bN[°º]")
_SENTENCE_END = re.compile(r"[\n\t]|(?<=\w{3}|\w\w\))[.!?](?= [A-Z]|$)")
_TICKED, _UNTICKED = re.compile(r"(?:[☒☑✓✔✗✘●◉■]|[\[(] ?[xX✓*] ?[\])]) ?$"), re.compile(r"(?:[☐○◯□]|[\[(] ?[\])]) ?$")


@dataclass
class Spot:
    """A position, with the number of each role's text, and facts that hold for any field."""

    run: Run
    texts: dict[str, int]
    facts: dict[str, float]

    @cached_property
    def numbers(self) -> list[int]:
        return [self.texts[role] for role in ROLES]

    @cached_property
    def is_paired(self) -> bool:
        """Whether it plainly follows some label."""
        return any(self.facts.get(key) for key in ("label marked", "label beside", "top marked")) and bool(
            self.facts["opens run"]
        )


class Places:
    def __init__(self, view: View, runs: Runs, texts: Texts) -> None:
        self._view, self._runs, self._texts = view, runs, texts
        self._spots: dict[int, Spot | None] = {}
        self._of_run: dict[Run, Spot] = {}
        self._above = Above(runs)
        self._largest = max((run.line.size for own in runs.by_line.values() for run in own[:1]), default=1)

    def at(self, start: int) -> Spot | None:
        if start not in self._spots:
            run = self._runs.at(start)
            self._spots[start] = self._spot(run, start) if run else None
        return self._spots[start]

    def texts_of(self, spot: Spot) -> Iterator[tuple[str, Fading]]:
        return ((self._texts.texts[number], self._texts.fadings[number]) for number in spot.numbers)

    def _spot(self, run: Run, start: int) -> Spot:
        view, add = self._view, self._texts.add
        if run not in self._of_run:
            self._of_run[run] = self._around(run)
        texts, facts = dict(self._of_run[run].texts), dict(self._of_run[run].facts)
        before = view.text[run.start : start]
        opens = not re.search(r"\w", before) or (len(before) < 5 and before.strip().isupper())
        earlier = _SENTENCE_END.split(view.text[max(0, start - WINDOW) : start])[-1]
        later = _SENTENCE_END.split(view.text[start : start + WINDOW])[0]
        texts |= {"earlier": add(earlier, Fading.EARLIER), "later": add(later, Fading.LATER)}
        texts, facts = self._labels(run, earlier if facts["wraps on"] and not run.before else before, texts, facts)
        if not opens and not facts["prose"]:
            left = view.document.box(start, start + 1)[0]
            top = self._runs.over(run, left, run.right)
            texts["top"] = add(top.text) if top else 0
            facts |= self._above.facts(run, top, left)
        lead = view.text[max(run.line.start, start - 6) : start].replace("\t", " ")
        facts |= {
            "opens run": opens,
            "words before": min(before.count(" "), 12),
            "after a break": bool(re.search(r"(?:[,;|•·(\"“«]|\s[-–/]) ?$", before)),
            "after lower case": bool(re.search(r"\b[a-zà-ÿ]\w*\.? $", earlier[-25:])),
            "after a capital": bool(re.search(r"\b[A-ZÀ-Ý]\w*\.? $", earlier[-25:])),
            "after a figure": bool(re.search(r"\d\W{0,2}$", before)),
            "ticked": bool(_TICKED.search(lead)) - bool(_UNTICKED.search(lead)),
            "bold": view.document.words[view.document.word_at(start)].bold,
        }
        return Spot(run, texts, facts)

    def _labels(
        self, run: Run, before: str, texts: dict[str, int], facts: dict[str, float]
    ) -> tuple[dict[str, int], dict[str, float]]:
        """The nearest two wordings to the left, and what lies between the first and the value."""
        found, figures, source, text = list[tuple[str, Run, int]](), 0, run, before
        while len(found) < 2:
            pieces = [text] if source.is_marked and source is not run else _BOUND.split(text)
            for number, piece in enumerate(reversed(pieces)):
                figures += number > 0
                if _WORDED.search(piece) and self._texts.add(piece.strip()) and not self._is_unit(piece):
                    found.append((piece.strip(), source, figures))
            if not source.before:
                break
            text, source = source.before.text, source.before
        for role, (piece, source, _) in zip(("label", "outer"), found, strict=False):
            texts[role] = self._texts.add(
                piece, Fading.EARLIER if source is run and piece.count(" ") > 2 else Fading.NONE
            )
        if found:
            piece, source, figures = found[0]
            under = self._runs.next_to(source, 1)
            facts |= {
                "label in run": source is run,
                "label marked": source.is_marked and source is not run,
                "label whole": piece == source.text,
                "label beside": source is _worded_before(run),
                "label words": min(piece.count(" ") + 1, 12),
                "label capital": piece[0].isupper(),
                "label figures": min(figures, 6),
                "label gap": min(40, max(run.left - source.right, source.left - run.right, 0) / run.line.size),
                "label is value": bool(source.before and source.before.is_marked and not source.is_marked),
                "label is total": any("total" in word.senses for word in self._texts.words[texts["label"]]),
                "label ends in small word": self._texts.ends_in_small_word(piece),
                "label opens line": source.before is None,
                "label over figure": bool(under and under.is_figure),
                "label style": self._runs.contrast(source, run),
                "outer marked": len(found) > 1 and found[1][1].is_marked,
            }
        return texts, facts

    def _is_unit(self, piece: str) -> bool:
        return len(piece := piece.strip()) == 3 and piece == self._view.conventions.currency

    def _around(self, run: Run) -> Spot:
        view, runs, add, line = self._view, self._runs, self._texts.add, run.line
        document, place = view.document, view.place(run.start)
        top, under = self._above.top(run), runs.next_to(run, 1)
        (named, rows), column = self._above.header(run), view.column_of(line, run.cell)
        stack = self._above.stack(run.before if run.before and not run.before.is_figure else run)
        classes = [] if is_data(line) else re.findall(r"[.#]([\w-]+)", ">".join(line.path.split(">")[-2:]))
        steps = re.findall(r"/([^/\[]+)", line.path)[1:-1] if is_data(line) else document.headings_over(run.index)[:2]
        texts = dict.fromkeys(ROLES, 0) | {
            "top": add(_REMARK.sub("", top.text)) if top else 0,
            "header": add(column.header if column and column.header and not run.is_figure else named),
            "stack": add(" ; ".join(stack), Fading.LATER),
            "heading": add(" ; ".join(steps), Fading.EARLIER if is_data(line) else Fading.LATER),
            "caption": add(under.text) if under and under.line.top - line.bottom < 1.5 * line.size else 0,
            "markup": add(" ".join(classes)),
        }
        frame, own = document.pages[line.page].frame, runs.by_line[run.index]
        facts = {
            "prose": view.is_prose(place),
            "wraps on": line.start > 0 and view.text[line.start - 1] == " ",
            "is label": run.is_marked,
            "latest period": self._above.period_rank(run),
            "in a sum's row": bool((row := view.row_of(line)) and row.subtotal),
            "runs on line": min(len(own), 9),
            "runs before": min(own.index(run), 9),
            "figures after": min(sum(one.is_figure for one in own[own.index(run) + 1 :]), 6),
            "figure beside": bool(run.after and run.after.is_figure),
            "label after": bool(run.after and run.after.is_marked),
            "figure below": bool(under and under.is_figure),
            "label below": bool(under and under.is_marked),
            "header rows": rows,
            "stacked": len(stack),
            "line": math.log1p(run.index),
            "lines after": math.log1p(len(document.lines) - 1 - run.index),
            "page": min(line.page, 3),
            "across": run.left / frame.width,
            "size": line.size / view.usual_size,
            "largest": line.size / self._largest,
            "is heading": line.kind == "heading",
            "is furniture": line.kind == "furniture",
            "is repeated": bool(line.repeat),
            "is data": is_data(line),
            "main heading": bool(re.search(r"> h1\b", line.path)),
            "table rows": min(len(document.tables[line.table].rows), 12) if line.table is not None else 0,
            "table header": line.table is not None and line.row is None,
        }
        return Spot(run, texts, facts | self._above.facts(run, top, run.left))


def _worded_before(run: Run) -> Run | None:
    """The run before, but for one that is only a sign, such as a currency's."""
    before = run.before
    return before.before if before and len(before.text) < 3 and not before.text.isalnum() else before
