"""What the benchmarks share: a ledger of their own, taught templates, and a clock."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from evaluation.labelled import read_labelled
from fieldlore.settings import Settings
from fieldlore.wiring import default_jobs, open_services
from learning import teaching, versions
from pipeline.services import Services
from records.corrections import Author


@contextmanager
def scratch(cached: bool = True, **settings: Any) -> Iterator[Services]:
    """An empty ledger. With `cached`, pages and vectors come from the cache in FIELDLORE_HOME."""
    with tempfile.TemporaryDirectory() as folder:
        own = {"database_url": f"sqlite:///{folder}/ledger.sqlite", "blobs": f"{folder}/blobs", "model": None}
        services = open_services(Settings(**own | ({} if cached else {"home": folder}) | settings))
        try:
            yield services
        finally:
            services.close()


def teach(services: Services, folder: Path, limit: int | None = None, force: bool = False) -> str:
    """As `fieldlore teach --adopt` does. Returns the template's name."""
    pinned = services.catalogue.resolve(str(folder / "template.yaml"))
    labelled = read_labelled(folder / "train.jsonl", pinned.version.template)[0][:limit]
    list(teaching.teach(services, pinned, labelled, Author(name="bench"), default_jobs()))
    report = versions.propose(services, pinned)
    versions.adopt(services, report.template, report.version, force)
    return report.template


def cpu_seconds() -> float:
    """Of this process and of those that parse for it."""
    own = psutil.Process()
    times = [own.cpu_times(), *(child.cpu_times() for child in own.children())]
    return sum(one.user + one.system + one.children_user + one.children_system for one in times)


def show(name: str, text: str) -> None:
    print(f"{name:34} {text}", flush=True)
