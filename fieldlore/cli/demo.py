"""The demo: fictitious applications become records, and one correction mends a whole batch."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from fieldlore.cli import common

if TYPE_CHECKING:
    from pipeline.services import Services
    from records.record import Record

TEMPLATE, FIELD = "property-application", "loan.requested_amount"


def demo() -> None:
    """Run fictitious samples through the whole pipeline. Your own ledger is not touched."""

    from fieldlore.wiring import SAMPLES, open_services

    usual = common.settings()
    with tempfile.TemporaryDirectory() as folder:
        apart = {
            "database_url": f"sqlite:///{folder}/ledger.sqlite",
            "blobs": f"{folder}/blobs",
            "qdrant_url": None,
            "model": None,
        }
        services = open_services(usual.model_copy(update=apart))
        try:
            _step("1. Five applications in five formats. The first run downloads the embedding model.")
            _show(_extract(services, SAMPLES / "applications"))
            _learn(services, SAMPLES / "broker")
        finally:
            services.close()
    _step(f"Next: fieldlore extract -t {TEMPLATE} {SAMPLES / 'applications'}")


def _learn(services: "Services", folder: Path) -> None:
    from learning import versions
    from pipeline import replay
    from pipeline.correcting import correct
    from records.corrections import Author, Correction

    _step(f"2. A broker words things its own way, and the template misreads {FIELD}.")
    first, *others = records = _extract(services, folder)
    _show(records, FIELD)
    _step(f"3. A reviewer corrects {first.document.name}, by typing £150,000.")
    said = Correction(
        template=TEMPLATE,
        document_id=first.document.id,
        author=Author(name="demo"),
        action="replace",
        field=FIELD,
        value="£150,000",
    )
    _show([correct(services, said).record], FIELD)
    report = versions.propose(services, services.catalogue.pin(TEMPLATE))
    _step(f"4. Version {report.version} learns from that correction, and is {report.outcome}. {report.verdict}")
    versions.adopt(services, TEMPLATE, report.version)
    identifier = replay.start(services, replay.Selection(TEMPLATE), reparse=False)
    for key in services.ledger.replays.pending(identifier):
        replay.replay_one(services, identifier, key)
    done = services.ledger.replays.get(identifier)
    assert done
    _step(f"5. It is adopted. A replay changes {done.changed} of {done.total} records:")
    _show([stored.record for one in others if (stored := services.ledger.revisions.get(one.key))], FIELD)


def _extract(services: "Services", folder: Path) -> list["Record"]:
    from pipeline import embedded, files

    return list(
        embedded.run(
            services, (files.from_file(services, path, template=TEMPLATE) for path in files.files_in([folder])), 1
        )
    )


def _show(records: list["Record"], field: str | None = None) -> None:
    from fieldlore.cli import output

    for record in records:
        if output.for_a_person():
            output.record_table(
                record,
                [name for name, value in record.values.items() if (name == field if field else value is not None)],
            )
        else:
            output.record(record)


def _step(text: str) -> None:
    from fieldlore.cli import output

    output.say(f"\n{text}\n")
