"""Reads RIS, the format in which library catalogues export a reference."""

import re

from fieldlore import Block, File, RawPage

LABELS = {"TI": "Title", "AU": "Author", "PY": "Year", "SN": "ISBN", "N1": "Note"}


class RisReader:
    priority = 100  # asked from the highest down; the built-in readers are below 100

    def recognises(self, file: File) -> bool:
        return file.head.startswith("TY  - ")

    def read(self, file: File) -> list[RawPage]:
        tagged = re.findall(r"^(\w\w)  - (.+)", file.text, re.MULTILINE)
        return [RawPage(None, "flow", blocks=[Block([f"{LABELS.get(tag, tag)}:", text]) for tag, text in tagged])]
