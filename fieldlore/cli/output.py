"""Results go to standard output: JSON Lines for a program, tables for a person. All else goes to standard error."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from records.observations import Evidence
from records.record import FieldResult, Record

T = TypeVar("T")
_COLOURS = {"validated": "green", "needs_review": "yellow", "failed": "red"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
MOST_ITEMS_SHOWN = 12


def for_a_person() -> bool:
    return sys.stdout.isatty()


def harmless(text: str) -> str:
    """A document's text is never an instruction to the terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(message: str) -> None:
    print(harmless(message), file=sys.stderr, flush=True)


def emit(result: Any) -> None:
    print(
        json.dumps(result, ensure_ascii=False, default=str)
        .replace("\u2028", "\\u2028")
        .replace("\u2029", "\\u2029")
        .replace("\x85", "\\u0085"),
        flush=True,
    )


def shown(value: Any) -> str:
    if isinstance(value, list):
        more = [f"… {len(value) - MOST_ITEMS_SHOWN} more"] if len(value) > MOST_ITEMS_SHOWN else []
        return "\n".join([*map(shown, value[:MOST_ITEMS_SHOWN]), *more])
    if isinstance(value, dict):
        return ", ".join(f"{key}: {shown(cell)}" for key, cell in value.items() if cell is not None)
    return "–" if value is None else harmless(str(value))


def table(columns: Sequence[str], rows: Iterable[Sequence[Any]], title: Text | str | None = None) -> None:
    grid = Table(title=Text(harmless(title)) if isinstance(title, str) else title, title_justify="left")
    for column in columns:
        grid.add_column(column, overflow="fold")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else Text(shown(cell)) for cell in row))
    Console(width=None if for_a_person() else 120).print(grid)


def results(rows: list[dict[str, Any]], title: str | None = None) -> None:
    if not for_a_person():
        for row in rows:
            emit(row)
    elif rows:
        table([key.replace("_", " ") for key in rows[0]], [list(row.values()) for row in rows], title)


def record(one: Record) -> None:
    if for_a_person():
        record_table(one)
    else:
        emit(one.model_dump(mode="json"))


def record_table(one: Record, names: list[str] | None = None) -> None:
    status = (one.status.replace("_", " "), _COLOURS[one.status])
    document = one.document
    sha256 = (document.file or document).sha256
    identifier = harmless(document.id.replace(sha256, sha256[:12]) if sha256 else document.id)
    origin = f"  {one.template.name} v{one.template.version}, revision {one.revision}, id {identifier}"
    title = Text.assemble((harmless(document.title), "bold"), "  ", status, (origin, "dim"))
    if one.error:
        Console().print(title, Text(f"{one.error.code}: {harmless(one.error.message)}\n"), sep="\n")
        return
    names = names or list(one.fields)
    table(
        ("field", "value", "evidence", "state"),
        [(n, one.values[n], places(one.fields[n].evidence), _state(one.fields[n])) for n in names],
        title,
    )
    for check in one.checks:
        if not check.passed:
            print(harmless(f"  {'waived' if check.waived_by else check.level} {check.name}: {check.message}"))
    print()


def progress(items: Iterable[T], total: int, what: str) -> Iterator[T]:
    """A bar on a terminal, and otherwise a line now and then."""
    if not sys.stderr.isatty():
        for count, item in enumerate(items, 1):
            yield item
            if total > 1 and (count == total or count % max(10, total // 20) == 0):
                say(f"{what}: {min(count, total)}/{total}")
        return
    columns = (TextColumn(what), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(what, total=total)
        for item in items:
            bar.stop()
            yield item
            bar.advance(task)
            bar.start()


def places(evidence: list[Evidence]) -> list[str]:
    cited = []
    for piece in evidence:
        where = f"page {piece.page}" if piece.page else f"at {piece.chars[0]}" if piece.chars else ""
        cited.append(f"“{piece.text[:70]}” {' '.join(filter(None, [piece.document[:12], piece.part, where]))}")
    return cited[:4]


def _state(result: FieldResult) -> Text:
    confidence = "" if result.confidence is None else f" {result.confidence:.0%}"
    if result.accepted:
        return Text(f"by {harmless(result.reviewer)}" if result.reviewer else f"accepted{confidence}", "green")
    others = [f"\nor {shown(other.value)}" for other in result.alternatives[:2] if other.value is not None]
    return Text(
        f"{'unsure' if result.status == 'resolved' else result.status}{confidence}: {harmless(result.reason)}{''.join(others)}",
        "yellow",
    )
