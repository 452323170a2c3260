"""Tokens for SASL OAUTHBEARER, from an identity provider by the client credentials grant (RFC 6749, section 4.4)."""

import asyncio
import base64
import threading
import time
from collections.abc import Mapping
from http import HTTPStatus
from urllib.error import HTTPError
from urllib.parse import quote_plus, urlencode
from urllib.request import Request, urlopen

from aiokafka.abc import AbstractTokenProvider
from pydantic import BaseModel, ValidationError

from streams.refusals import Refusal

RENEWED_AFTER = 0.8  # of a token's life
TIMEOUT_SECONDS = 20


class _Granted(BaseModel):
    access_token: str
    expires_in: float = 300


class Tokens(AbstractTokenProvider):  # type: ignore[misc]
    """One token serves every connection, on whichever thread and event loop."""

    def __init__(self, url: str, client: str, secret: str, scope: str | None, extensions: Mapping[str, str]) -> None:
        form = {"grant_type": "client_credentials"} | ({"scope": scope} if scope else {})
        self._request = Request(url, urlencode(form).encode())
        login = base64.b64encode(f"{quote_plus(client)}:{quote_plus(secret)}".encode()).decode()
        self._request.add_unredirected_header("Authorization", f"Basic {login}")
        self._extensions, self._lock = dict(extensions), threading.Lock()
        self._token, self._renew_at = "", 0.0

    async def token(self) -> str:
        return await asyncio.to_thread(self._current)

    def extensions(self) -> dict[str, str]:
        return self._extensions

    def _current(self) -> str:
        with self._lock:
            if time.time() >= self._renew_at:
                granted = self._fetch()
                self._token, self._renew_at = granted.access_token, time.time() + RENEWED_AFTER * granted.expires_in
            return self._token

    def _fetch(self) -> _Granted:
        """Raises Refusal, or OSError where the provider is away."""
        try:
            with urlopen(self._request, timeout=TIMEOUT_SECONDS) as reply:
                return _Granted.model_validate_json(reply.read())
        except HTTPError as error:
            if error.code >= HTTPStatus.INTERNAL_SERVER_ERROR or error.code == HTTPStatus.TOO_MANY_REQUESTS:
                raise
            raise Refusal(
                f"FIELDLORE_KAFKA_TOKEN_URL answered {error.code}. Check the client's id and secret."
            ) from None
        except ValidationError:
            raise Refusal("FIELDLORE_KAFKA_TOKEN_URL answered without an access token.") from None
