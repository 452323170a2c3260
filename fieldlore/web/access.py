"""Who may do what, and what keeps other sites from driving the workbench through a reviewer's browser."""

import hmac
import ipaddress
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Literal, cast, get_args
from urllib.parse import unquote

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from documents.options import MEGABYTE
from fieldlore.settings import Settings
from fieldlore.web.errors import Problem, response_to

Role = Literal["submit", "review", "operate"]  # each may do all that those before it may
ROLES: tuple[Role, ...] = get_args(Role)
COOKIE = "fieldlore"
NAME_COOKIE = "fieldlore-name"  # tells browsers apart where there are no tokens
LONGEST_NAME = 60
SHORTEST_TOKEN = 16
LARGEST_JSON = 2 * MEGABYTE
UPLOADS = ("/api/documents", "/api/templates")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class User(BaseModel):
    name: str
    role: Role
    signed_in: bool = True
    is_known: bool = Field(True, exclude=True)  # false without both a token and a browser's name

    def yields_to(self, holder: str | None) -> bool:
        """Whether that hold is a colleague's. Nothing tells a nameless program from the one who holds it."""
        return self.is_known and holder not in (None, self.name)


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@dataclass(frozen=True)
class Gate:
    local: User  # whoever reaches it, where there are no tokens
    tokens: dict[str, User] = field(default_factory=dict, repr=False)
    hosts: tuple[str, ...] | None = ()  # besides loopback; None for any
    upload_megabytes: int = 200
    sign_outs: Counter[str] = field(default_factory=Counter)  # by name; each ends that person's event streams

    @classmethod
    def of(cls, settings: Settings, host: str, login: str) -> "Gate":
        """Raises ValueError for a malformed token, and for an address that others could reach without one."""
        tokens = {}
        for number, entry in enumerate(
            filter(str.strip, settings.tokens.get_secret_value().split(",")) if settings.tokens else (), 1
        ):
            found = re.fullmatch(
                rf"([^:]+):({'|'.join(ROLES)}):([\w.~+/=-]{{{SHORTEST_TOKEN},}})", entry.strip(), re.ASCII
            )
            if not found or found[3] in tokens:
                form = f"NAME:ROLE:TOKEN, with a role of {', '.join(ROLES)} and its own token of at least {SHORTEST_TOKEN} letters and digits"
                raise ValueError(f"Entry {number} of FIELDLORE_TOKENS must be {form}.")
            tokens[found[3]] = User(name=found[1], role=cast(Role, found[2]))
        if not tokens and (settings.hosts or not is_loopback(host)):
            raise ValueError(
                "Others could reach it there, so it needs tokens. Set FIELDLORE_TOKENS to NAME:ROLE:TOKEN, one for each person."
            )
        hosts = tuple(name.lower() for name in settings.hosts) if settings.hosts or is_loopback(host) else None
        local = User(name=login, role="operate", signed_in=False, is_known=False)
        return cls(local, tokens, hosts, settings.max.megabytes)

    def user(self, token: str | None, browser: str = "") -> User:
        """Return the token's owner, or without tokens the browser's name. Raises a 401 for an unknown token."""
        if not self.tokens:
            name = "".join(filter(str.isprintable, unquote(browser))).strip()[:LONGEST_NAME]
            return User(name=name, role=self.local.role, signed_in=False) if name else self.local
        known = [
            user
            for own, user in self.tokens.items()
            if hmac.compare_digest(own.encode(), (token or "").encode(errors="replace"))
        ]
        if not known:
            raise Problem(401, "unauthorized", "That token is not known." if token else "Sign in with your token.")
        return known[0]

    def check(self, headers: Headers, path: str) -> None:
        host = headers.get("host", "").lower()
        name = re.sub(r":\d+$", "", host).strip("[]")
        if self.hosts is not None and not is_loopback(name) and name not in self.hosts:
            raise Problem(403, "wrong_host", "This host name is not one of FIELDLORE_HOSTS.")
        origin = headers.get("origin")
        from_elsewhere = path.startswith("/api") and headers.get("sec-fetch-site", "none") not in (
            "none",
            "same-origin",
        )
        if from_elsewhere or (origin is not None and origin.lower().partition("://")[2] != host):
            raise Problem(403, "wrong_origin", "Another site may not use this API from a browser.")


class Guard:
    """Around every request: the host and origin checks, the size limit, the security headers and the last word on errors."""

    def __init__(self, app: ASGIApp, gate: Gate) -> None:
        self.app, self.gate = app, gate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers, started = Headers(scope=scope), False
        room = limit = self.gate.upload_megabytes * MEGABYTE if scope["path"] in UPLOADS else LARGEST_JSON
        too_large = Problem(413, "too_large", f"The limit is {limit // MEGABYTE} MB.")

        async def receive_within_limit() -> Message:
            nonlocal room
            message = await receive()
            if (room := room - len(message.get("body", b""))) < 0:
                raise too_large
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                MutableHeaders(scope=message).update(_HEADERS)
                MutableHeaders(scope=message).setdefault(
                    "Cache-Control", "no-store" if scope["path"].startswith("/api") else "no-cache"
                )
            await send(message)

        try:
            self.gate.check(headers, scope["path"])
            if int(headers.get("content-length", 0)) > limit:
                raise too_large
            if b"%00" in scope["query_string"] or "\0" in scope["path"]:
                raise Problem(422, "bad_request", "An address holds no NUL character.")
            await self.app(scope, receive_within_limit, send_with_headers)
        except Exception as error:
            if not started:
                await response_to(error)(scope, receive, send_with_headers)


def _with_role(role: Role) -> Callable[..., User]:
    def user(
        request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
    ) -> User:
        token = bearer.credentials if bearer else request.cookies.get(COOKIE)
        found: User = request.app.state.gate.user(token, request.cookies.get(NAME_COOKIE, ""))
        if ROLES.index(found.role) < ROLES.index(role):
            raise Problem(403, "forbidden", f"This needs the role '{role}', and yours is '{found.role}'.")
        return found

    return user


Submitter = Annotated[User, Depends(_with_role("submit"))]
Reviewer = Annotated[User, Depends(_with_role("review"))]
Operator = Annotated[User, Depends(_with_role("operate"))]
