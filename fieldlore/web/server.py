"""The application: the API under /api, the page at /, and health and readiness."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from fieldlore.web import errors
from fieldlore.web.access import Gate, Guard, User
from fieldlore.web.backends import Embedded, OnKafka
from fieldlore.web.routes import (
    creating,
    cutting,
    definition,
    inbox,
    interpreting,
    layouts,
    lookups,
    operations,
    outlining,
    pages,
    review,
    session,
    templates,
)
from fieldlore.web.workbench import Bench, Workbench
from fieldlore.wiring import default_jobs
from pipeline.services import Services
from streams.topics import Broker


def application(gate: Gate, workbench: Workbench | None) -> FastAPI:
    """FastAPI's own documentation pages load scripts from other hosts, so only the OpenAPI document is served."""
    app = FastAPI(
        title="Fieldlore",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
    )
    app.state.gate, app.state.workbench = gate, workbench
    problems: dict[int | str, dict[str, Any]] = {"4XX": {"model": errors.ErrorBody}, "5XX": {"model": errors.ErrorBody}}
    reviewing = (session, inbox, review, interpreting, pages, outlining, cutting, lookups)
    for routes in (*reviewing, creating, templates, definition, layouts, operations):
        app.include_router(routes.router, prefix="/api", responses=problems)

    @app.get("/healthz", tags=["operations"])
    async def alive() -> str:
        return "ok"

    @app.get("/readyz", tags=["operations"])
    def ready(bench: Bench) -> str:
        """503 while the ledger is away."""
        bench.ledger.queue.last_change()
        return "ok"

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    errors.answer_in_json(app)
    app.add_middleware(Guard, gate=gate)
    return app


def openapi() -> dict[str, Any]:
    return application(Gate(User(name="", role="submit")), None).openapi()


def server(services: Services, broker: Broker | None, gate: Gate) -> uvicorn.Server:
    """Addresses hold what people search for, so requests are not logged."""
    workbench = Workbench(services, OnKafka(services, broker) if broker else Embedded(services, default_jobs()))
    for replay in services.ledger.replays.unfinished():  # a stopped server may have left them; a repeat is harmless
        if not replay.cancelled:
            workbench.backend.replay(replay.id)
    return uvicorn.Server(
        uvicorn.Config(
            application(gate, workbench), log_level="critical", access_log=False, timeout_graceful_shutdown=1, ws="none"
        )
    )


def run(services: Services, broker: Broker | None, gate: Gate, host: str, port: int) -> None:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise OSError(f"Cannot listen on {host} port {port}: {error.strerror}. Choose another with --port.") from None
    serving = server(services, broker, gate)
    print(
        f"The workbench is at http://{f'[{host}]' if ':' in host else host}:{port}/. Ctrl-C stops it.",
        file=sys.stderr,
        flush=True,
    )
    with suppress(KeyboardInterrupt):
        serving.run([listener])


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async def follow_erasures() -> None:
        while True:
            with suppress(Exception):  # the requests report a ledger that is away
                await asyncio.to_thread(app.state.workbench.catch_up)
            await asyncio.sleep(2)

    chore = asyncio.create_task(follow_erasures())
    yield
    chore.cancel()
    app.state.workbench.tasks.close()
    await asyncio.to_thread(app.state.workbench.backend.close)
