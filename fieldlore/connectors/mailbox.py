"""An IMAP mailbox as a source. Each message is one file, and is neither marked as read nor moved."""

import ipaddress
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email import message_from_bytes, policy
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from fieldlore.connectors.sources import Details, Item, SourceError
from fieldlore.settings import Settings
from records.corrections import now

TIMEOUT_SECONDS = 60
LONGEST_NAME = 120
_SUBJECT = "BODY.PEEK[HEADER.FIELDS (SUBJECT)]"


class Mailbox:
    def __init__(self, url: str, settings: Settings) -> None:
        try:
            parts = urlsplit(url)
            self._is_tls = parts.scheme == "imaps"
            self._host, self._port = parts.hostname or "", parts.port or (993 if self._is_tls else 143)
        except ValueError:
            raise SourceError("A mailbox is written as imaps://USER@HOST/FOLDER.") from None
        if parts.password is not None:
            raise SourceError("Give the password in FIELDLORE_IMAP_PASSWORD. In the address, others can see it.")
        if not (parts.username and self._host):
            raise SourceError("A mailbox is written as imaps://USER@HOST/FOLDER.")
        if not (settings.imap_password or settings.imap_token_file):
            raise SourceError("Set FIELDLORE_IMAP_PASSWORD, or FIELDLORE_IMAP_TOKEN_FILE for OAuth.")
        self._user, self._folder = unquote(parts.username), unquote(parts.path.strip("/")) or "INBOX"
        self._folder = "INBOX" if self._folder.upper() == "INBOX" else self._folder
        self.address = f"imap://{quote(self._user)}@{self._host}/{quote(self._folder)}"
        self._settings, self._validity = settings, ""
        self._client: IMAPClient | None = None

    def look(self) -> list[Item]:
        """A message's number holds only under the folder's UIDVALIDITY, which is therefore its edition."""
        with self._connected() as client:
            self._select(client)  # again each time, since some servers tell of new mail only then
            return [Item(str(uid), self._validity) for uid in sorted(client.search("UNDELETED"))]

    def whole(self, items: list[Item]) -> list[Item]:
        return items

    def describe(self, item: Item) -> Details | None:
        if b"RFC822.SIZE" not in (found := self._fetch(item, "RFC822.SIZE", "INTERNALDATE", _SUBJECT)):
            return None
        header = next((value for key, value in found.items() if key.startswith(b"BODY[")), None) or b""
        origin = f"{self.address};UIDVALIDITY={item.edition}/;UID={item.place}"
        return Details(_file_name(header), found[b"RFC822.SIZE"], found.get(b"INTERNALDATE") or now(), origin, "")

    def read(self, item: Item) -> bytes | None:
        content: bytes | None = self._fetch(item, "BODY.PEEK[]").get(b"BODY[]")
        return content

    def delete(self, item: Item) -> None:
        """Without UIDPLUS it is only flagged, since an expunge would also take what other people have flagged."""
        with self._connected() as client:
            self._select(client, readonly=False)
            if item.edition == self._validity:
                client.delete_messages([int(item.place)], silent=True)
                if client.has_capability("UIDPLUS"):
                    client.uid_expunge([int(item.place)])

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            with suppress(OSError):
                client.shutdown()

    def _fetch(self, item: Item, *parts: str) -> dict[bytes, Any]:
        with self._connected() as client:
            try:
                found = client.fetch([int(item.place)], list(parts)) if item.edition == self._validity else {}
            except IMAPClientAbortError:
                raise
            except IMAPClientError:
                raise PermissionError("The server refuses to give this message.") from None
            return dict(found.get(int(item.place), {}))

    def _select(self, client: IMAPClient, readonly: bool = True) -> None:
        try:
            self._validity = str(client.select_folder(self._folder, readonly)[b"UIDVALIDITY"])
        except IMAPClientAbortError:
            raise
        except IMAPClientError:
            names = ", ".join(name for _, _, name in client.list_folders()[:30])
            raise SourceError(f"The folder '{self._folder}' cannot be opened. The mailbox has: {names}.") from None

    @contextmanager
    def _connected(self) -> Iterator[IMAPClient]:
        try:
            yield self._client or self._connect()
        except (OSError, IMAPClientError) as error:
            self.close()
            if isinstance(error, SourceError | PermissionError):
                raise
            if isinstance(error, ssl.SSLCertVerificationError):
                hint = "For an authority of your own, set FIELDLORE_IMAP_CA."
                raise SourceError(
                    f"The certificate of {self._host} is not trusted: {error.verify_message}. {hint}"
                ) from None
            raise ConnectionError(f"{self._host} port {self._port} did not answer ({type(error).__name__}).") from None

    def _connect(self) -> IMAPClient:
        settings = self._settings
        tls = ssl.create_default_context(cafile=settings.imap_ca)
        self._client = client = IMAPClient(
            self._host, self._port, ssl=self._is_tls, ssl_context=tls, timeout=TIMEOUT_SECONDS
        )
        client.normalise_times = False
        if not self._is_tls and (settings.imap_ca or not _is_loopback(self._host)):
            if not client.has_capability("STARTTLS"):
                raise SourceError(
                    f"{self._host} offers no STARTTLS, and no password is sent in the clear. Use imaps://."
                )
            client.starttls(tls)
        try:
            if settings.imap_token_file:  # read each time, since another program renews it
                client.oauth2_login(self._user, settings.imap_token_file.read_text().strip())
            elif settings.imap_password:
                password = settings.imap_password.get_secret_value()
                is_ascii = (self._user + password).isascii()  # LOGIN carries nothing else
                (client.login if is_ascii else client.plain_login)(self._user, password)
        except LoginError:
            raise SourceError(f"{self._host} refuses the login of {self._user}.") from None
        self._select(client)
        return client


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _file_name(header: bytes) -> str:
    subject = str(message_from_bytes(header, policy=policy.default).get("Subject", ""))
    words = re.sub(r"[\x00-\x1f\x7f/\\]", " ", subject.encode(errors="replace").decode()).split()
    return f"{' '.join(words)[:LONGEST_NAME] or 'message'}.eml"
