import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from documents.cache import cached_pages, forget_pages
from documents.options import ReadOptions
from documents.raw import RawPage, Word
from documents.sandbox import Sandbox
from tests.making import pdf, read
from tests.reading.test_formats import mail_with, pairs

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin" / "fieldlore_books" / "reader.py"


@pytest.fixture
def sandbox_with(tmp_path, monkeypatch):
    """Gives a sandbox in which a package with this source is installed."""
    sandbox = Sandbox()

    def install(source):
        (tmp_path / "my_package.py").write_text(source)
        (details := tmp_path / "my_package-1.dist-info").mkdir()
        (details / "METADATA").write_text("Name: my-package\nVersion: 1\n")
        (details / "entry_points.txt").write_text("[fieldlore.readers]\nris = my_package:RisReader\n")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        return sandbox

    yield install
    sandbox.close()


def test_the_example_reader_reads_files_and_attachments_in_the_sandbox(sandbox_with):
    sandbox = sandbox_with(EXAMPLE.read_text())
    data = b"TY  - BOOK\nPY  - 1950\n"
    document = sandbox.parse(data, "a.txt", ReadOptions())
    assert (document.media, pairs(document)) == ("ris", {"TY": "BOOK", "Year": "1950"})
    assert pairs(sandbox.parse(mail_with(("a.ris", data)), "a.eml", ReadOptions()))["Year"] == "1950"
    assert sandbox.parse(b"Rent=950", "a.txt", ReadOptions()).media == "text"


def test_a_reader_that_does_not_load_is_the_installations_fault_and_is_named(sandbox_with):
    with pytest.raises(OSError, match="The reader 'ris'"):
        sandbox_with("1 / 0").parse(b"Rent: 950", "a.txt", ReadOptions())


def test_plain_text_is_read_without_the_libraries_of_other_formats():
    script = "from documents.parse import *; import sys; parse(b'Rent', '', ReadOptions()); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "documents.readers.plain" in loaded
    assert not {"docling", "docling_core", "cv2", "pypdfium2", "openpyxl"} & set(loaded)


def test_the_cache_of_pages_keeps_to_its_bound(tmp_path):
    def page(number):
        return RawPage(number, "text", words=[Word(os.urandom(50_000).hex(), 0, 0, 1, 1)])

    assert len(list(cached_pages(b"file", 60, page, ReadOptions(cache=tmp_path, cache_megabytes=1)))) == 60
    assert 200_000 < sum(path.stat().st_size for path in tmp_path.rglob("*.val")) <= 1_000_000


def test_forgetting_a_file_takes_its_attachments_pages_and_no_others(tmp_path):
    mail = mail_with(("offer.pdf", pdf("Rent: 950", "Term: 12")))
    read(mail, cache=tmp_path)
    read(pdf("Other"), cache=tmp_path)
    (earlier := tmp_path / hashlib.sha256(mail).hexdigest()).mkdir()
    forget_pages(earlier.name, ReadOptions(cache=tmp_path))
    assert (len(list(tmp_path.rglob("*.val"))), earlier.exists()) == (1, False)
