"""A real IMAP server (Dovecot) on loopback, with one fictitious user.

Usage: python -m infra.mail [PORT] [MESSAGE.eml ...]
"""

import getpass
import grp
import imaplib
import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from infra.broker import free_port, is_listening
from infra.servers import NoServer, program

USER, PASSWORD = "invoices", "for-tests-only"
_CONFIGURATION = """
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/server.log
protocols = imap
listen = 127.0.0.1
ssl_cert = <{folder}/certificate.pem
ssl_key = <{folder}/key.pem
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
default_login_user = {login}
default_internal_user = {owner}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={owner} gid={group} home={folder}/mail
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


class Dovecot:
    """Its configuration is written for version 2.3."""

    def __init__(self, folder: Path, port: int) -> None:
        self.folder, self.port, self.tls_port = folder, port, free_port()
        self.url, self.certificate = f"imap://{USER}@127.0.0.1:{port}/INBOX", folder / "certificate.pem"
        self._command = [program("dovecot", Path("/usr/sbin")), "-F", "-c", folder / "dovecot.conf"]
        login, owner = ("dovenull", "nobody") if os.geteuid() == 0 else (getpass.getuser(),) * 2  # never root
        names = {"login": login, "owner": owner, "group": grp.getgrgid(pwd.getpwnam(owner).pw_gid).gr_name}
        ports = {"port": port, "tls_port": self.tls_port}
        (folder / "dovecot.conf").write_text(_CONFIGURATION.format(folder=folder, **ports, **names))
        (folder / "users").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n")
        (folder / "mail").mkdir()
        folder.chmod(0o755)
        shutil.chown(folder / "mail", owner)
        subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-keyout", folder / "key.pem", "-out", self.certificate]
        making = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, *files]
        subprocess.run(making, check=True, capture_output=True)

    def start(self) -> None:
        self.process = subprocess.Popen(self._command, stderr=subprocess.PIPE, start_new_session=True)
        deadline = time.monotonic() + 30
        while not is_listening(self.port):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.crash()
                raise NoServer(f"Dovecot did not start: {self.process.communicate()[1].decode()[-500:]}")
            time.sleep(0.05)

    def crash(self) -> None:
        """With the processes that serve its clients."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        while is_listening(self.port):
            time.sleep(0.05)

    def client(self) -> imaplib.IMAP4:
        client = imaplib.IMAP4("127.0.0.1", self.port)
        client.login(USER, PASSWORD)
        return client

    def deliver(self, message: bytes, folder: str = "INBOX") -> None:
        with self.client() as client:
            assert client.append(folder, "", "", message)[0] == "OK"


@contextmanager
def dovecot(port: int | None = None) -> Iterator[Dovecot]:
    with tempfile.TemporaryDirectory() as folder:
        server = Dovecot(Path(folder), port or free_port())
        server.start()
        try:
            yield server
        finally:
            server.crash()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), dovecot(int(sys.argv[1]) if sys.argv[1:] else None) as running:
        for file in sys.argv[2:]:
            running.deliver(Path(file).read_bytes())
        print(f"{running.url} has the password {PASSWORD}. Ctrl-C stops it.", flush=True)
        signal.pause()
