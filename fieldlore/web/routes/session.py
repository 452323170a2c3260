"""Signing in. A browser keeps its token in a cookie that scripts and other sites cannot use."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from fieldlore.web.access import COOKIE, Submitter, User

router = APIRouter(tags=["session"])


class Login(BaseModel):
    token: str


@router.get("/session")
def who_am_i(user: Submitter) -> User:
    return user


@router.post("/session")
def sign_in(login: Login, request: Request, response: Response) -> User:
    user: User = request.app.state.gate.user(login.token)
    is_secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, login.token, httponly=True, samesite="strict", secure=is_secure)
    return user


@router.delete("/session", status_code=204)
def sign_out(response: Response) -> None:
    response.delete_cookie(COOKIE)
