"""A worker's `learn` stage: it follows each template's policy, and sends the replays that this starts to their topic."""

import asyncio
from collections import deque

import structlog

from learning.policy import Policy
from learning.qualification import Report
from pipeline.services import Services
from streams import topics
from streams.client import Sender
from streams.events import Replayed

BATCH = 500  # events in flight
log = structlog.get_logger()


class Learning:
    """Each method is a chore that runs beside the others, and may be tried again after a fault."""

    def __init__(self, services: Services, sender: Sender) -> None:
        self._services, self._sender, self._unsent = services, sender, deque[str]()
        self._policy = Policy(services, self._unsent.append)

    async def follow(self) -> None:
        for name in await asyncio.to_thread(self._services.catalogue.versions.names):
            if report := await asyncio.to_thread(self._policy.follow, name):
                _tell(report)

    async def refit(self) -> None:
        for report in await asyncio.to_thread(self._policy.refit):
            _tell(report)

    async def send_replays(self) -> None:
        while self._unsent:
            keys = sorted(await asyncio.to_thread(self._services.ledger.replays.pending, self._unsent[0]))
            for start in range(0, len(keys), BATCH):
                events = (Replayed(replay=self._unsent[0], key=key) for key in keys[start : start + BATCH])
                await asyncio.gather(*(self._sender.send(topics.REPLAYED, one.key, one) for one in events))
            self._unsent.popleft()


def _tell(report: Report) -> None:
    log.info("proposed by policy", template=report.template, version=report.version, qualified=report.qualified)
