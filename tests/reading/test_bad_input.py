import http.server
import threading
from email.message import EmailMessage

import pytest
from PIL import Image

from documents import sandbox as sandbox_module
from documents.errors import Unreadable
from documents.options import Limits, ReadOptions
from documents.sandbox import Sandbox
from tests import making
from tests.making import pdf, picture, saved, word_file

DOCX = word_file(lambda document: document.add_paragraph("Rent: 950"))


def zipped(name, content):
    return making.zipped({name: content})


def forwarded(times):
    message = None
    for _ in range(times + 1):
        outer = EmailMessage()
        outer["From"], outer["Subject"] = "a@example.com", "Fwd"
        outer.set_content("See below.")
        if message:
            outer.add_attachment(message)
        message = outer
    return message.as_bytes()


BAD = {
    "empty": (b"", "empty"),
    "blank": (b" \n\n", "empty"),
    "truncated pdf": (pdf("Rent: 950")[:-300], "corrupt"),
    "truncated docx": (DOCX[:2000], "corrupt"),
    "truncated png": (saved(picture("Rent"), "PNG")[:400], "corrupt"),
    "truncated json": (b'[{"sender": "al", "text": "Ren', "corrupt"),
    "damaged docx": (zipped("word/document.xml", "<w:"), "corrupt"),
    "password": (pdf("Rent: 950", encrypt="secret"), "password_required"),
    "binary": (bytes(range(256)) * 8, "unsupported"),
    "zip of nothing readable": (zipped("a.bin", bytes(range(256)) * 8), "no_text"),
    "truncated xml": (b'<?xml version="1.0"?><Order><Total>95', "corrupt"),
    "truncated rtf": (rb"{\rtf1 Rent: 95", "corrupt"),
    "truncated xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(100), "corrupt"),
    "deep xml": (b'<?xml version="1.0"?>' + b"<a>" * 5_000 + b"</a>" * 5_000, "too_deeply_nested"),
    "textless pdf": (pdf(""), "no_text"),
    "textless image": (saved(Image.new("L", (300, 300), 255), "PNG"), "no_text"),
    "textless html": (b"<html><body><script>x()</script></body></html>", "no_text"),
    "deep json": (b"[" * 100_000, "too_deeply_nested"),
    "deep html": (b"<html><body><p>Top</p>" + b"<div>" * 5_000 + b"Rent", "too_deeply_nested"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_gives_a_failed_record_that_names_the_cause(desk, case):
    data, code = BAD[case]
    record = desk.extract(data)
    assert (record.status, record.error.code) == ("failed", code)
    assert {result.status for result in record.fields.values()} == {"failed"}


@pytest.mark.parametrize(
    ("limit", "data", "code"),
    [
        ({"megabytes": 1}, b"a " * 600_000, "too_large"),
        ({"pages": 2}, pdf("a", "b", "c"), "too_many_pages"),
        ({"megapixels": 1}, saved(Image.new("1", (2000, 2000)), "PNG"), "too_many_pixels"),
        ({"megapixels": 1}, saved(Image.new("L", (2000, 2000)), "PDF"), "too_many_pixels"),
        ({"unpacked_megabytes": 1}, zipped("word/document.xml", "a" * 2_000_000), "too_large_unpacked"),
        ({"text_megabytes": 1}, b"a" * 1_200_000, "too_much_text"),
        ({"text_megabytes": 1}, b"<p>Rent is due</p>" * 70_000, "too_much_text"),
        ({"text_megabytes": 1}, zipped("word/document.xml", "<t>Rent is due</t>" * 99_000), "too_much_text"),
        ({"unpacked_megabytes": 1}, zipped("a.zip", zipped("a.txt", "a" * 2_000_000)), "too_large_unpacked"),
        ({"nesting": 2}, forwarded(3), "too_deeply_nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused_with_that_limit(sandbox, limit, data, code):
    with pytest.raises(Unreadable) as refusal:
        sandbox.parse(data, "file", ReadOptions(limits=Limits(**limit)))
    assert refusal.value.code == code
    assert str(*limit.values()) in refusal.value.message


@pytest.mark.parametrize(
    ("limit", "code"),
    [({"seconds": 1}, "timeout"), ({"page_seconds": 1}, "timeout"), ({"memory_megabytes": 30}, "out_of_memory")],
)
def test_a_reader_that_passes_a_limit_is_killed_and_the_next_file_is_read(limit, code):
    sandbox = Sandbox()
    with pytest.raises(Unreadable) as refusal:
        sandbox.parse(b"Rent: 950\n" * 3_000_000, "long.txt", ReadOptions(limits=Limits(**limit)))
    assert refusal.value.code == code
    assert sandbox.parse(b"Rent: 950", "a.txt", ReadOptions()).text == "Rent: 950"
    sandbox.close()


def test_parsing_processes_are_recycled(monkeypatch):
    monkeypatch.setattr(sandbox_module, "DOCUMENTS_PER_PROCESS", 2)
    sandbox = Sandbox()
    sandbox.parse(b"one", "a.txt", ReadOptions())
    [child] = sandbox._idle
    sandbox.parse(b"two", "a.txt", ReadOptions())
    assert child.process.poll() is not None
    assert sandbox.parse(b"three", "a.txt", ReadOptions()).text == "three"
    sandbox.close()


def test_parsing_opens_no_connection_and_no_file_that_a_document_names(sandbox, tmp_path):
    requests = []

    class Recorder(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    (own := tmp_path / "other.txt").write_text("Unrelated words")
    with http.server.HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/picture.png"
        html = f'<!DOCTYPE html [<!ENTITY other SYSTEM "{own.as_uri()}">]><html><p>Rent &other;</p><img src="{url}"><iframe src="{own.as_uri()}"></iframe>'
        texts = [
            sandbox.parse(data.encode(), name, ReadOptions()).text
            for name, data in (("a.html", html), ("a.md", f"# Rent\n\n![]({url})\n\n![]({own})"))
        ]
        server.shutdown()
    assert all("Rent" in text and "Unrelated" not in text for text in texts)
    assert requests == []
