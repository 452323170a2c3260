"""What a user does with the embedded pipeline, in few words."""

import gzip
import textwrap

from fieldlore.settings import Settings
from fieldlore.wiring import model_client
from learning import versions
from pipeline import embedded, files, replay
from pipeline.correcting import correct
from records.corrections import Author, Correction


class Desk:
    def __init__(self, services, folder):
        self.services, self.folder = services, folder
        self.template = "property-application"

    def write(self, name, text):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return self.folder / name

    def use(self, yaml):
        """Makes this the template of the calls that follow. Returns its pinned version."""
        pinned = self.services.catalogue.resolve(str(self.write("template.yaml", yaml)))
        self.template = pinned.version.template.name
        return pinned

    def fields(self, fields, more=""):
        return self.use(
            f"schema: test\nlocale: en_GB\n{textwrap.dedent(more)}\nfields:\n{textwrap.indent(textwrap.dedent(fields), '  ')}"
        )

    def use_model(self, **settings):
        """As the environment and these settings describe it."""
        self.services.model = model_client(Settings(**settings), self.services.ledger)

    def submission(self, content, name="document.txt", **details):
        data = textwrap.dedent(content).encode() if isinstance(content, str) else content
        return files.from_bytes(self.services, data, name, **{"template": self.template} | details)

    def run(self, submission):
        return next(embedded.run(self.services, [submission], 1))

    def extract(self, content, name="document.txt", **details):
        return self.run(self.submission(content, name, **details))

    def correction(self, record, action, field=None, by="kim", **more):
        author = by if isinstance(by, Author) else Author(name=by)
        about = {
            "template": record.template.name,
            "document_id": record.document.id,
            "is_case": bool(record.document.documents),
        }
        return Correction(author=author, action=action, field=field, revision=record.revision, **about, **more)

    def correct(self, record, action, field=None, **more):
        corrected = correct(self.services, self.correction(record, action, field, **more))
        self.last_correction = corrected.entry.correction.event_id
        return corrected.finished(self.services)[0]

    def teach(self, content, labels, name="document.txt"):
        record = self.extract(content, name)
        for field, value in labels.items():
            record = self.correct(record, "absent" if value is None else "replace", field, value=value)
        return record

    def propose(self):
        return versions.propose(self.services, self.services.catalogue.pin(self.template))

    def learn(self):
        report = self.propose()
        versions.adopt(self.services, self.template, report.version)
        return report

    def replay(self, reparse=False, **selection):
        identifier = replay.start(self.services, replay.Selection(self.template, **selection), reparse)
        replay.carry_out(self.services, identifier)
        return self.services.ledger.replays.get(identifier)

    def holders_of(self, word):
        """The files of the home in which a word still stands."""
        home = self.services.reading.cache.parents[1]
        files = [path for folder in (home, home / "cache") for path in folder.rglob("*") if path.is_file()]
        contents = {path.name: path.read_bytes() for path in files}
        unpacked = {name: gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data for name, data in contents.items()}
        return sorted(name for name, data in unpacked.items() if word.lower().encode() in data.lower())

    def head(self, record):
        return self.services.ledger.revisions.get(record if isinstance(record, str) else record.key)

    @property
    def live(self):
        return self.services.catalogue.pin(self.template).version
