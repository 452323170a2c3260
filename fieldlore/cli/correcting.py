"""correct and history."""

import json
import re
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fieldlore.cli import common
from fieldlore.cli.common import By, Template, fail

if TYPE_CHECKING:
    from pipeline.services import Services

Document = Annotated[str, typer.Argument(help="The record's id or its start, the file's name, or the file.")]
Ids = list[str] | None


def _flag(name: str, text: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=text, metavar=metavar, show_default=False)


def correct(
    template: Template,
    document: Document,
    field: Annotated[str | None, typer.Argument(help="The field, where the correction is about one.")] = None,
    value: Annotated[
        Ids, _flag("--value", "The right value, as you would type it. Repeat it for a list. JSON for a row.")
    ] = None,
    at: Annotated[Ids, _flag("--at", "Point at the value: PAGE:LEFT,TOP,RIGHT,BOTTOM or START-END.", "PLACE")] = None,
    confirm: Annotated[bool, _flag("--confirm", "The field is right as it stands.")] = False,
    absent: Annotated[bool, _flag("--absent", "The document states no value.")] = False,
    reject: Annotated[str | None, _flag("--not", "This candidate is wrong.", "VALUE")] = None,
    restore: Annotated[
        Ids, _flag("--restore", "This alternative is right: take it, or add it to the list.", "ID")
    ] = None,
    row: Annotated[
        str | None, _flag("--row", "Fix the row with these cells; without --value, delete it.", "JSON")
    ] = None,
    row_id: Annotated[str | None, _flag("--row-id", "As --row, by an id from the field's items.", "ID")] = None,
    add_row: Annotated[str | None, _flag("--add-row", "Add a row.", "JSON")] = None,
    region: Annotated[Ids, _flag("--table", "This region is the table. Repeat it for each page.", "PLACE")] = None,
    column: Annotated[
        Ids, _flag("--column", "The field's column is the table's with this header or number.", "NAME=HEADER")
    ] = None,
    observation: Annotated[Ids, _flag("--observation", "The observations to scope, merge or split.", "ID")] = None,
    scope: Annotated[Ids, _flag("--scope", "Their entity, role or period.", "K=V")] = None,
    merge: Annotated[bool, _flag("--merge", "They are one value.")] = False,
    split: Annotated[bool, _flag("--split", "They are not the same as the others.")] = False,
    waive: Annotated[str | None, _flag("--waive", "Let a failed check pass.", "CHECK")] = None,
    choose: Annotated[
        str | None,
        _flag("--choose", "The right row of a lookup's table. Nothing after = says that none is.", "LOOKUP=ID"),
    ] = None,
    approve: Annotated[bool, _flag("--approve", "The whole record is right.")] = False,
    junk: Annotated[bool, _flag("--reject-document", "The document is junk; retract its record.")] = False,
    move: Annotated[str | None, _flag("--move", "The document belongs to another template.", "TEMPLATE")] = None,
    pages: Annotated[str | None, _flag("--pages", "The document is these pages of its file.", "FIRST-LAST")] = None,
    withdraw: Annotated[str | None, _flag("--withdraw", "Take a correction back; `history` lists them.", "ID")] = None,
    author: By = None,
    reason: Annotated[str, _flag("--reason", "Why.")] = "",
    revision: Annotated[int | None, _flag("--revision", "The revision that you saw. The latest if left out.")] = None,
) -> None:
    """Correct a record. It is republished at once, and the correction becomes an example."""
    from fieldlore.operations.session import find_record, template_name

    wanted = {
        "replace": (value or at) and row is None and not row_id,
        "fix-row": row is not None or row_id or add_row,
        "fix-table": region or column,
        "reject-candidate": reject is not None,
        "reject-document": junk,
        "choose-row": choose,
        **{"confirm": confirm, "restore": restore, "absent": absent, "scope": scope, "merge": merge, "split": split},
        **{"waive": waive, "approve": approve, "move": move, "cut": pages, "withdraw": withdraw},
    }
    if len(actions := [action for action, given in wanted.items() if given]) != 1:
        fail("Say one thing about the record, such as FIELD --value TEXT, FIELD --absent or --approve. See --help.")
    with common.opened(sends=True) as services:
        record = find_record(services, template, document)
        spec = services.catalogue.version(record.template.name, record.template.version).template.fields.get(
            field or ""
        )
        typed: list[Any] = [text for text in [*(value or []), reject, add_row] if text is not None]
        typed = [_json(text) for text in typed] if spec and spec.columns else typed
        is_list = spec and spec.is_list and actions == ["replace"]
        if len(typed) > 1 and not is_list:
            fail(f"'{field}' takes one value here.")
        event = {
            "template": record.template.name,
            "document_id": record.document.id,
            "is_case": bool(record.document.documents),
            "revision": revision or record.revision,
            "author": {"name": common.author_name(author)},
            "reason": reason,
            "action": actions[0],
            "field": field,
            "value": None if not typed else typed if is_list and not isinstance(typed[0], list) else typed[0],
            "places": [_place(place) for place in at or region or []],
            "columns": {name: header or None for name, header in common.pairs(column or [], "--column").items()},
            "row": _json(row) if row is not None else None,
            "row_id": row_id,
            "observations": observation or restore or [],
            "scope": _scope(scope),
            "check": waive,
            "to_template": template_name(services, move) if move else None,
            "withdraws": withdraw,
            "pages": _pages(pages) if pages else None,
        }
        for lookup, chosen in common.pairs([choose] if choose else [], "--choose").items():
            event |= {"lookup": lookup, "value": chosen or None}
        _send(services, event)


def history(template: Template, document: Document) -> None:
    """Show a record's revisions, a model's attempts at it, and every correction made to it."""
    from fieldlore.cli import output

    with common.library() as fieldlore:
        found = fieldlore.history(template, document)
    for rows, title in zip(found, ("Revisions", "Attempts by a model", "Corrections"), strict=True):
        output.results(rows, title)


def _send(services: "Services", event: dict[str, Any]) -> None:
    from pydantic import ValidationError

    from fieldlore.cli import output
    from learning.policy import follow_policy
    from pipeline import correcting, resolving
    from records.corrections import Correction

    try:
        correction = Correction.model_validate(event)
    except ValidationError as error:
        fail("\n".join(detail["msg"].removeprefix("Value error, ") + "." for detail in error.errors()))
    if broker := common.broker():
        import asyncio

        from streams import operations, topics

        resolving.resolve(services, correction)  # a mistake is told here, not in a dead letter
        asyncio.run(operations.publish(broker, topics.CORRECTIONS, [(correction.key, correction)]))
        output.results([{"correction": correction.event_id, "key": correction.key}], "Published")
        return
    corrected = correcting.correct(services, correction)
    for record in corrected.finished(services):
        output.record(record)
    output.say(f"Stored as correction {correction.event_id}.")
    if corrected.entry.is_unlocated:
        output.say("The value was not found in the document, so it stands on your word and teaches nothing.")
    if corrected.entry.stale:
        output.say(f"{', '.join(corrected.entry.stale)} had changed since that revision, so it is back in review.")
    if report := follow_policy(services, correction.template):
        output.say(
            f"By its policy, version {report.version} was {'adopted' if report.qualified else f'proposed, and is {report.outcome}'}."
        )


def _json(text: str) -> Any:
    with suppress(ValueError):
        if isinstance(row := json.loads(text), dict):
            return row
    return fail("""A row is written as JSON, such as '{"item": "Nails", "price": "4.50"}'.""")


def _place(text: str) -> dict[str, Any]:
    if found := re.fullmatch(r"(\d+)-(\d+)", text):
        return {"chars": found.groups()}
    if found := re.fullmatch(r"(\d+):([\d.]+), ?([\d.]+), ?([\d.]+), ?([\d.]+)", text):
        return {"page": found[1], "box": found.groups()[1:]}
    return fail("A place is PAGE:LEFT,TOP,RIGHT,BOTTOM or START-END, as `fieldlore parse --json` gives them.")


def _pages(text: str) -> tuple[str, str]:
    if found := re.fullmatch(r"\s*(\d+)(?:\s*[-–]\s*(\d+))?\s*", text):
        return found[1], found[2] or found[1]
    return fail("--pages takes the first and the last page, such as 3-5, or one page.")


def _scope(items: Ids) -> dict[str, str] | None:
    scope = common.pairs(items, "--scope")
    if scope.keys() - {"entity", "role", "period"}:
        fail("--scope takes entity=…, role=… or period=….")
    return scope or None
