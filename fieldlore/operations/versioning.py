"""A template's versions: proposing, adopting, comparing and exchanging them."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from fieldlore.operations.session import PathLike, Session, Wanted, template_name
from learning import versions
from learning.diff import Difference, differences
from learning.overview import overview
from learning.qualification import Report


class Comparison(NamedTuple):
    template: str
    old: int
    new: int
    differences: list[Difference]


class Live(NamedTuple):
    template: str
    live: int  # the version


class Imported(NamedTuple):
    template: str
    version: int
    adopted: bool


class Versions(Session):
    def templates(self) -> list[dict[str, Any]]:
        """List the templates that ship and those in the ledger, each with its live version."""
        catalogue = self._services.catalogue
        return [
            {
                "name": version.template.name,
                "version": version.number or None,
                "fields": len(version.template.public_fields),
                "examples": len(version.learned.taught),
                "description": version.template.description,
            }
            for version in map(catalogue.peek, catalogue.names())
        ]

    def describe(self, template: Wanted, version: int | None = None) -> dict[str, Any]:
        """Return a version's fields, what it has learned, its layouts and its history."""
        return overview(self._services, self._version(template, version))

    def propose(self, template: Wanted) -> Report:
        """Learn a new version from the corrections, and qualify it against the live one. Nothing goes live."""
        return versions.propose(self._services, self._resolve(template))

    def adopt(self, template: Wanted, version: int | None = None, *, force: bool = False) -> Live:
        """Make a version live: the one named, an edited file's, or the newest.

        Raises Refused for one that does worse than the live one, unless `force`.
        """
        known, pinned = self._services.catalogue.versions.names(), self._resolve(template)
        name, number = pinned.version.template.name, pinned.version.number
        if name in known:  # or else its first version has just been adopted
            number = versions.adopt(self._services, name, version or (None if pinned.is_live else number), force)
        return Live(name, number)

    def report(self, template: Wanted, version: int) -> Report | None:
        """Return how a version did when it was proposed, or None for one that came from a file or an export."""
        return versions.report_of(self._services, template_name(self._services, template), version)

    def rollback(self, template: Wanted) -> Live:
        """Go back to the version that was live before."""
        name = template_name(self._services, template)
        return Live(name, versions.roll_back(self._services, name))

    def diff(self, template: Wanted, old: int | None = None, new: int | None = None) -> Comparison:
        """Compare two versions: by default the live one with an edited file's, or with the newest."""
        catalogue, pinned = self._services.catalogue, self._resolve(template)
        name = pinned.version.template.name
        live = catalogue.pin(name).version.number
        new = new or (catalogue.versions.all_of(name)[-1].number if pinned.is_live else pinned.version.number)
        old = old or (live if live != new else catalogue.row(name, new).parent or live)
        return Comparison(name, old, new, differences(catalogue.version(name, old), catalogue.version(name, new)))

    def export_template(self, template: Wanted, version: int | None = None) -> str:
        """Return a version as JSON, with what it has learned and without any document's values."""
        return versions.export(self._version(template, version))

    def import_template(self, file: PathLike) -> Imported:
        """Take in an exported version. It is live at once if the template is new here."""
        version, is_live = versions.import_version(self._services, Path(file).read_bytes(), os.fspath(file))
        return Imported(version.template.name, version.number, is_live)
