"""Signing in. A browser keeps its token in a cookie that scripts and other sites cannot use."""

import secrets
from contextlib import suppress
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from fieldlore.web.access import COOKIE, LONGEST_NAME, NAME_COOKIE, Submitter, User
from fieldlore.web.errors import Problem

router = APIRouter(tags=["session"])
YEAR = 365 * 24 * 3600


class Login(BaseModel):
    token: str


class Naming(BaseModel):
    name: str | None = Field(None, pattern=r"\S", max_length=LONGEST_NAME, description="Made up if left out")


@router.get("/session")
def who_am_i(user: Submitter) -> User:
    return user


@router.post("/session")
def sign_in(login: Login, request: Request, response: Response) -> User:
    user: User = request.app.state.gate.user(login.token)
    is_secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, login.token, httponly=True, samesite="strict", secure=is_secure)
    return user


@router.put("/session/name")
def name_this_browser(user: Submitter, naming: Naming, request: Request, response: Response) -> User:
    """Without tokens, a browser's holds and corrections go by this name. With no name given, it keeps one that it has."""
    if user.signed_in:
        raise Problem(409, "refused", "Your name is your token's.")
    name = quote(naming.name or (user.name if user.is_known else f"{user.name} {secrets.token_hex(2)}"), safe="")
    response.set_cookie(NAME_COOKIE, name, max_age=YEAR, httponly=True, samesite="strict")
    named: User = request.app.state.gate.user(None, name)
    return named


@router.delete("/session", status_code=204)
def sign_out(request: Request, response: Response) -> None:
    """Also ends this person's event streams. Those of browsers that are still signed in connect again."""
    gate = request.app.state.gate
    with suppress(Problem):
        gate.sign_outs[gate.user(request.cookies.get(COOKIE)).name] += 1
    response.delete_cookie(COOKIE)
