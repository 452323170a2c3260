"""Fictitious documents of many kinds, written and labelled by models, each with a bare template in several wordings.

A file in `documents/` has these keys:

    locale    the template's, such as de_DE
    form      txt, eml, html, xml or json for the file as it is, or pdf for HTML that Chromium prints
    fields    by name: the template's keys, and `value` (null where the document does not state it), and `also`,
              which gives other names for the field, each with its description
    document  its text
"""

import hashlib
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from records.templates.spec import Template

FOLDER = Path(__file__).with_name("documents")
_QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-sync"]


@dataclass(frozen=True)
class Specimen:
    name: str
    locale: str
    form: str
    fields: dict[str, dict[str, Any]]
    document: str

    @property
    def is_sealed(self) -> bool:
        """A third of them guide no development, and fit nothing."""
        return int(hashlib.sha256(self.name.encode()).hexdigest(), 16) % 3 == 0

    def worded(self, wording: int = 0) -> tuple[Template, dict[str, Any]]:
        """Return the bare template and the labels, with each field under its name of that number."""
        fields, labels = {}, {}
        for name, keys in self.fields.items():
            names = [(name, keys.get("description", "")), *keys.get("also", {}).items()]
            name, description = names[wording % len(names)]
            fields[name] = {key: keys[key] for key in keys.keys() - {"also", "value"}} | {"description": description}
            labels[name] = keys["value"]
        return Template.model_validate({"schema": self.name, "locale": self.locale, "fields": fields}), labels

    def saved(self) -> Path:
        """Return the document's file. It is kept, since Chromium prints other bytes each time."""
        folder = Path(tempfile.gettempdir(), "specimens")
        digest = hashlib.sha256(self.document.encode()).hexdigest()[:8]
        if not (path := folder / f"{self.name}-{digest}.{self.form}").exists():
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_printed(self.document) if self.form == "pdf" else self.document.encode())
        return path


def specimens(pattern: str = "*") -> list[Specimen]:
    paths = sorted(FOLDER.glob(f"{pattern}.yaml"))
    return [Specimen(path.stem, **yaml.load(path.read_bytes(), yaml.CSafeLoader)) for path in paths]


def _printed(page: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "page.html"), Path(folder, "page.pdf")
        source.write_text('<!doctype html><meta charset="utf-8">' + page, "utf-8")
        command = [
            shutil.which("chromium") or "chromium",
            "--headless",
            *_QUIET,
            *["--no-sandbox"] * (os.geteuid() == 0),
        ]
        command += [f"--user-data-dir={folder}/profile", "--no-pdf-header-footer", f"--print-to-pdf={target}"]
        subprocess.run([*command, source.as_uri()], check=True, capture_output=True)
        return target.read_bytes()
