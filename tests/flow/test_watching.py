import errno
import os
import threading
from email.message import EmailMessage
from pathlib import Path

import fsspec
import pytest

from fieldlore.connectors.folder import Folder
from fieldlore.connectors.mailbox import Mailbox
from fieldlore.connectors.watching import Watcher
from fieldlore.settings import Settings
from infra import mail, servers
from learning.forgetting import forget
from ledger.taken import Taken
from pipeline import splitting
from tests.flow.bills import KEYED, bill
from tests.kafka.cluster import until
from tests.making import pdf
from tests.needs import real


def message(text, subject="A bill"):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "billing@vellmoor.example", "invoices@example.com", subject
    mail.set_content(text)
    return mail.as_bytes()


@pytest.fixture
def inbox(tmp_path):
    (tmp_path / "inbox").mkdir()
    return tmp_path / "inbox"


@pytest.fixture
def watch(fieldlore, desk):
    """Runs it once, and gives the bills' numbers."""

    def run(source, *more):
        done = fieldlore("watch", "-t", desk.write("bills.yaml", KEYED), source, "--once", "--interval", "0.05", *more)
        assert done.status == 0, done.err
        run.last = done
        return [row["values"]["number"] for row in done.rows]

    return run


def watcher_of(desk, source):
    desk.use(KEYED)
    taken = []
    return Watcher(desk.services, source, lambda some: taken.extend(map(desk.run, some)), {"template": "bills"}), taken


def test_a_folder_is_taken_once_and_left_as_it_is(either, watch, inbox):
    (inbox / "may").mkdir()
    (scan := inbox / "may" / "scan.txt").write_text(bill("A-1"))
    for name in (".hidden", "~$open.docx", "b.txt.part", "c.crdownload", "Thumbs.db"):
        (inbox / name).write_text(bill("A-9"))
    (inbox / "link.txt").symlink_to(either.write("elsewhere.txt", bill("A-8")))
    assert watch(inbox, "--meta", "desk=north") == ["A-1"]
    assert watch.last.rows[0]["document"]["metadata"] == {"source": scan.as_uri(), "desk": "north"}
    forget(either.services, [f"bills/{watch.last.rows[0]['document']['id']}"])
    os.utime(scan)
    assert watch(inbox) == []
    scan.write_text(bill("A-2"))
    (inbox / "b.txt.part").rename(inbox / "b.txt")
    assert (sorted(watch(inbox)), watch(inbox), scan.exists()) == (["A-2", "A-9"], [], True)
    (inbox / "old.txt").write_text(bill("A-3"))
    assert (watch(inbox, "--since", "2999-01-01"), watch(inbox)) == ([], ["A-3"])


def test_a_half_written_file_is_never_read(desk, inbox, monkeypatch):
    watcher, taken = watcher_of(desk, Folder(inbox, 0, desk.folder / "home"))
    stop, whole = threading.Event(), pdf(bill("A-2"))
    (inbox / "empty.txt").touch()
    (inbox / "remote.pdf").write_bytes(whole[:-200])
    with (inbox / "open.txt").open("w") as file:
        print("Bill number: A-", end="", file=file, flush=True)
        assert (watcher.look(stop), taken) == (3, [])
        print("1", file=file)
    (inbox / "remote.pdf").write_bytes(whole)
    assert (watcher.look(stop), sorted(one.values["number"] for one in taken)) == (1, ["A-1", "A-2"])
    monkeypatch.setattr("fieldlore.connectors.folder.CUT_OFF_SECONDS", -1)
    assert (watcher.look(stop), taken[-1].status) == (0, "failed")


def test_a_file_must_be_quiet_and_unchanged_while_it_is_read(inbox, monkeypatch):
    folder, clock = Folder(inbox, 5, inbox / "home"), iter([0, 6, 10, 12])
    monkeypatch.setattr("fieldlore.connectors.folder.time.monotonic", lambda: next(clock))
    monkeypatch.setattr("fieldlore.connectors.folder._open_for_writing", set)
    (inbox / "a.txt").write_text("one")
    assert folder.whole(folder.look()) == []
    (inbox / "a.txt").write_text("one two")
    *early, [item] = (folder.whole(folder.look()) for _ in range(3))
    (inbox / "a.txt").write_text("one two three")
    folder.delete(item)
    assert (early, folder.read(item), (inbox / "a.txt").exists()) == ([[], []], None, True)


def test_delete_takes_only_what_is_stored(desk, watch, inbox, monkeypatch):
    monkeypatch.setenv("FIELDLORE_MAX_MEGABYTES", "1")
    (inbox / "a.txt").write_text(bill("A-1"))
    (inbox / "large.txt").write_text("x" * 1_100_000)
    assert (watch(inbox, "--delete"), watch.last.rows[1]["error"]["code"]) == (["A-1", None], "too_large")
    forget(desk.services, [f"bills/{watch.last.rows[0]['document']['id']}"])
    (inbox / "a.txt").write_text(bill("A-1"))
    assert (watch(inbox, "--delete"), [path.name for path in inbox.iterdir()]) == (["A-1"], ["large.txt"])


def test_a_file_that_cannot_be_read_or_breaks_a_stage_holds_up_no_other(desk, watch, inbox, monkeypatch):
    read, cut = Path.read_bytes, splitting.documents_of

    def failing(path):
        if path.name == "bad-block.txt":
            raise OSError(errno.EIO, "Input/output error")
        return read(path)

    for number, name in enumerate(["bad-block", "poison", "good"]):
        (inbox / f"{name}.txt").write_text(bill(f"A-{number}"))
    with monkeypatch.context() as faults:
        faults.setattr(Path, "read_bytes", failing)
        is_poison = lambda job: job.submission.name == "poison.txt" and not job.failure  # noqa: E731
        faults.setattr(splitting, "documents_of", lambda services, job: 1 / 0 if is_poison(job) else cut(services, job))
        watch(inbox)
    found = {one.document.name: one.error and one.error.code for one in desk.services.ledger.revisions.current()}
    assert (found, "Left for the next run" in watch.last.err) == (
        {"poison.txt": "internal_error", "good.txt": None},
        True,
    )
    assert watch(inbox) == ["A-0"]


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    "where",
    [
        "pipeline.stages.parse",
        "pipeline.stages.validate",
        "ledger.taken.Taken.finish",
        "fieldlore.connectors.folder.Folder.delete",
    ],
)
def test_a_kill_at_any_step_loses_and_repeats_nothing(desk, inbox, monkeypatch, where):
    def watcher():
        made, _ = watcher_of(desk, Folder(inbox, 0, desk.folder / "home"))
        made.deletes = True
        return made

    def die(*_, **__):
        raise Killed

    for number in ("A-1", "A-2"):
        (inbox / f"{number}.txt").write_text(bill(number))
    with monkeypatch.context() as killing, pytest.raises(Killed):
        killing.setattr(where, die)
        killing.setattr(desk.services.sandbox, "close", lambda: None)  # it is the session's, and slow to start
        watcher().look(threading.Event())
    watcher().look(threading.Event())
    ledger = desk.services.ledger
    found = [(r.values["number"], r.revision, len(ledger.intake.under(r.key))) for r in ledger.revisions.current()]
    assert (sorted(found), list(inbox.iterdir())) == ([("A-1", 1, 1), ("A-2", 1, 1)], [])


def test_what_is_erased_before_it_is_marked_does_not_come_back(desk, inbox, monkeypatch):
    watcher, taken = watcher_of(desk, Folder(inbox, 0, desk.folder / "home"))
    (inbox / "a.txt").write_text(bill(supplier="Thrumwick"))
    with monkeypatch.context() as killing, pytest.raises(ZeroDivisionError):
        killing.setattr(Taken, "finish", lambda *_: 1 / 0)
        watcher.look(threading.Event())
    forget(desk.services, [taken[0].key])
    assert (watcher.look(threading.Event()), len(taken), desk.holders_of("Thrumwick")) == (0, 1, [])


def test_a_mailbox_is_read_without_a_trace_and_once_even_when_it_is_numbered_anew(watch, mailbox):
    url, first = mailbox.url.replace("INBOX", "Bills%20in"), message(bill("A-1"), "Räkning 1/2")
    with mailbox.client() as client:
        client.create('"Bills in"')
        mailbox.deliver(first, '"Bills in"')
        assert (watch(url), watch.last.rows[0]["document"]["name"], watch(url)) == (["A-1"], "Räkning 1 2.eml", [])
        client.select('"Bills in"')
        assert client.search(None, "UNSEEN")[1] == [b"1"]
        client.unselect()
        client.delete('"Bills in"')
        client.create('"Bills in"')
    for content in (message(bill("A-2")), first):
        mailbox.deliver(content, '"Bills in"')
    assert watch(url) == ["A-2"]


def test_delete_expunges_only_what_was_taken(watch, mailbox):
    with mailbox.client() as client:
        client.append("INBOX", r"(\Deleted)", "", message(bill("A-9")))
        mailbox.deliver(message(bill("A-1")))
        assert watch(mailbox.url, "--delete") == ["A-1"]
        client.select()
        assert client.uid("search", "ALL")[1] == [b"1"]


def test_it_connects_again_when_the_server_is_back(desk, mailbox, capsys):
    source, stop = Mailbox(mailbox.url, Settings()), threading.Event()
    watcher, taken = watcher_of(desk, source)
    (thread := threading.Thread(target=watcher.run, args=(0.05, stop))).start()
    try:
        mailbox.deliver(message(bill("A-1")))
        until(lambda: taken)
        mailbox.crash()
        until(lambda: "did not answer" in capsys.readouterr().out)
        mailbox.start()
        mailbox.deliver(message(bill("A-2")))
        until(lambda: taken[1:])
    finally:
        stop.set()
        thread.join()
        source.close()
    assert [one.values["number"] for one in taken] == ["A-1", "A-2"]


def test_tls_is_verified_and_a_token_logs_in(desk, watch, fieldlore, mailbox, monkeypatch):
    secure = f"imaps://{mail.USER}@127.0.0.1:{mailbox.tls_port}"
    mailbox.deliver(message(bill("A-1")))
    assert "is not trusted" in fieldlore("watch", secure).err
    monkeypatch.setenv("FIELDLORE_IMAP_CA", str(mailbox.certificate))
    assert watch(secure) == ["A-1"]
    mailbox.deliver(message(bill("A-2")))
    monkeypatch.delenv("FIELDLORE_IMAP_PASSWORD")
    monkeypatch.setenv("FIELDLORE_IMAP_TOKEN_FILE", str(desk.write("token", f"{mail.PASSWORD}\n")))
    assert watch(mailbox.url) == ["A-2"]  # by STARTTLS
    logins = [line for line in (mailbox.folder / "server.log").read_text().splitlines() if "Login:" in line]
    assert ("XOAUTH2" in logins[-1], ", TLS," in logins[-1]) == (True, True)


def test_a_source_that_is_wrongly_given_ends_the_command(fieldlore, mailbox, monkeypatch, tmp_path):
    expected = {
        str(tmp_path / "absent"): (1, "is no folder"),
        "ftp://127.0.0.1/in": (2, "A source is"),
        mailbox.url.replace("@", ":hunter2@"): (2, "FIELDLORE_IMAP_PASSWORD"),
        mailbox.url.replace(f"{mail.USER}@", ""): (2, "USER@HOST"),
        mailbox.url.replace("INBOX", "Bils"): (1, "The mailbox has: INBOX"),
        mailbox.url.replace(mail.USER, "nobody"): (1, "refuses the login"),
    }
    for source, (status, cause) in expected.items():
        run = fieldlore("watch", source)
        assert (run.status, cause in run.err, "hunter2" in run.err) == (status, True, False), run.err


def test_a_prefix_of_a_bucket_is_taken_once(watch, fieldlore, monkeypatch, tmp_path_factory):
    with real("S3", servers.s3(tmp_path_factory.mktemp("s3"))) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        files = fsspec.filesystem("s3", skip_instance_cache=True, use_listings_cache=False)
        files.mkdir("post")
        assert watch("s3://post/in") == []
        for key, number in {"in/may/a b.txt": "A-1", "in/b.tmp": "A-8", "inside/c.txt": "A-9"}.items():
            files.pipe_file(f"post/{key}", bill(number).encode())
        assert (watch("s3://post/in/"), watch("s3://post/in")) == (["A-1"], [])
        files.pipe_file("post/in/may/a b.txt", bill("A-2").encode())
        assert (watch("s3://post/in", "--delete"), files.find("post")) == (
            ["A-2"],
            ["post/in/b.tmp", "post/inside/c.txt"],
        )
        assert "does not exist" in fieldlore("watch", "s3://absent/in").err
