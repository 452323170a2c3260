"""Which version of a template is live, and how a file becomes one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from extraction.version import FieldModel, Learned, Version
from ledger.blobs import Blobs
from ledger.versions import Happening, VersionRow, Versions
from records.review import type_of
from records.templates.loading import TemplateError, load_template, suggest
from records.templates.spec import Check, FieldSpec, Template

UNCLASSIFIED = Template(
    name="unclassified",
    description="Documents that named no template and fit none clearly",
    fields={},
    checks=(Check(name="template", holds="false", message="No template fits clearly. Move the document to one."),),
)
KEPT_IN_MEMORY = 40  # versions
_REUSED_KEYS = (
    "description",
    "labels",
    "phrases",
    "not_near",
    "pattern",
    "format",
    "not_words",
    "ignore",
    "components",
)


@dataclass(frozen=True)
class Pinned:
    version: Version
    epoch: int  # rises with each adoption or rollback
    is_live: bool = True

    def as_details(self) -> dict[str, Any]:
        """What a submission says to be handled under this version."""
        return {"template": self.version.template.name, "version": None if self.is_live else self.version.number}


class Catalogue:
    def __init__(self, versions: Versions, blobs: Blobs, shipped: Mapping[str, Path]) -> None:
        self.versions, self.shipped = versions, shipped
        self._blobs = blobs
        self._loaded: dict[tuple[str, int], Version] = {}

    def names(self) -> list[str]:
        return sorted({*self.versions.names(), *self.shipped} - {UNCLASSIFIED.name})

    def resolve(self, name_or_path: str) -> Pinned:
        """A template's first file is adopted. An edited one becomes a version that is not live."""
        if not self.is_file(name_or_path):
            return self.pin(name_or_path)
        return self.resolve_words(read_template(Path(name_or_path)))

    def resolve_words(self, template: Template) -> Pinned:
        """Return the version that has these words, whether they come from a file or from a pydantic model."""
        self.adopt_first(template)
        live = self.pin(template.name)
        rows = self.versions.all_of(template.name)
        if next(row for row in rows if row.number == live.version.number).source_digest == template.digest:
            return live
        same = (
            row
            for row in rows
            if (row.source_digest, row.parent, row.report) == (template.digest, live.version.number, None)
        )
        number = next((row.number for row in same), None)
        number = number or self.store(
            self.from_file(template, live.version), template.digest, live.version.number, ["proposed"]
        )
        return Pinned(self.version(template.name, number), live.epoch, is_live=False)

    def is_file(self, name_or_path: str) -> bool:
        return (
            "/" in name_or_path
            or name_or_path.lower().endswith((".yaml", ".yml"))
            or (Path(name_or_path).is_file() and name_or_path not in self.names())
        )

    def pin(self, name: str, number: int | None = None) -> Pinned:
        """Read from the ledger each time, so that a running worker follows an adoption."""
        if not (adoptions := self.versions.adoptions(name)):
            self.adopt_first(self.unadopted(name))
            adoptions = self.versions.adoptions(name)
        live = adoptions[-1]
        return Pinned(self.version(name, number or live.number), live.id, number in (None, live.number))

    def peek(self, name: str) -> Version:
        """The live version, without adopting a shipped template that nobody has used."""
        return self.pin(name).version if self.versions.adoptions(name) else Version(template=self.unadopted(name))

    def unadopted(self, name: str) -> Template:
        if name == UNCLASSIFIED.name:
            return UNCLASSIFIED
        if name not in self.shipped:
            raise TemplateError(
                f"There is no template '{name}'. {suggest(name, self.names())} Or give a YAML file's path."
            )
        return _shipped(self.shipped[name])

    def version(self, name: str, number: int) -> Version:
        if (version := self._loaded.get((name, number))) is None:
            version = self.keep(Version.model_validate_json(self._blobs.get_json(self.row(name, number).blob)), number)
        return version

    def keep(self, version: Version, number: int) -> Version:
        """Hold a version in memory. It shares equal memories with the last one held, since a policy makes many."""
        name, loaded = version.template.name, list(self._loaded.items())[-KEPT_IN_MEMORY:]
        held = next((one.learned.remembered for key, one in reversed(loaded) if key[0] == name), {})
        memories = [held[one.document] if held.get(one.document) == one else one for one in version.learned.memories]
        version = version.model_copy(update={"number": number, "learned": version.learned.but(memories=memories)})
        self._loaded = dict(loaded) | {(name, number): version}
        return version

    def forget_loaded(self) -> None:
        """An erasure rebuilds versions in place."""
        self._loaded = {}

    def row(self, name: str, number: int) -> VersionRow:
        if (row := self.versions.get(name, number)) is None:
            raise TemplateError(f"The template '{name}' has no version {number}. See `fieldlore template show {name}`.")
        return row

    def adopt_first(self, template: Template) -> None:
        if not self.versions.adoptions(template.name):
            row = self._row(self.from_file(template, None), template.digest, None, None)
            self.versions.add(row._replace(number=1), ["adopted"])

    def store(
        self, version: Version, digest: str, parent: int | None, happenings: list[Happening], report: str | None = None
    ) -> int:
        number = self.versions.add(self._row(version, digest, parent, report), happenings)
        assert number
        return number

    def from_file(self, template: Template, live: Version | None) -> Version:
        """The file's words, with what the live version has learned about each field whose type is the same."""
        learned = live.learned if live else Learned()
        fields, models = dict(template.fields), dict[str, FieldModel]()
        for name, spec in template.fields.items():
            if spec.like:
                fields[name], borrowed = self.reused(spec)
                models |= {name: borrowed} if borrowed else {}
            for known in reversed((name, *spec.renamed_from)):
                if known in learned.fields and learned.fields[known].type == type_of(spec):
                    models[name] = learned.fields[known]
        content = template.as_data() | {"fields": fields}
        return Version(template=Template.model_validate(content), learned=learned.but(fields=models))

    def reused(self, spec: FieldSpec) -> tuple[FieldSpec, FieldModel | None]:
        """Another template's field: its words where this one gives none, and its patterns without their calibration."""
        source, _, name = (spec.like or "").partition("/")
        other = self.peek(source)
        if name not in other.template.fields:
            hint = suggest(name, other.template.fields)
            raise TemplateError(f"like: '{spec.like}' names no field. Write it as template/field. {hint}")
        original, model = other.template.fields[name], other.learned.fields.get(name)
        if original.type != spec.type:
            raise TemplateError(f"like: '{spec.like}' is of type {original.type}, not {spec.type}.")
        words = {key: getattr(original, key) for key in _REUSED_KEYS if not getattr(spec, key)}
        usable = model and model.type == type_of(spec)
        return spec.model_copy(update=words), model.model_copy(
            update={"calibration": None, "is_borrowed": True, "suspects": []}
        ) if model and usable else None

    def _row(self, version: Version, digest: str, parent: int | None, report: str | None) -> VersionRow:
        return VersionRow(version.template.name, 0, digest, parent, self._blobs.put_json(version.to_json()), report)


def read_template(path: Path) -> Template:
    try:
        return load_template(path.read_bytes(), str(path))
    except OSError as error:
        raise TemplateError(f"{path}: the template cannot be read: {error.strerror}.") from None


_shipped = cache(read_template)
