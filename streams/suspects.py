"""Finding the message that ends its worker every time, without blaming those that were only in hand beside it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ledger.letters import Letters
from streams.envelopes import Incoming
from streams.faults import outlasting_faults

COUNTED = 60  # after a death the culprit is among the first of its partition, so the rest cost no write
DEATHS_BEFORE_ALONE, MOST_DEATHS = 2, 4


class Suspects:
    def __init__(self, letters: Letters) -> None:
        self._letters = letters
        self._runs: dict[tuple[str, int], tuple[int, int]] = {}  # the last offset, and how many came in a row
        self._changed = asyncio.Condition()
        self._in_hand, self._alone = 0, False
        self.begun: set[str] = set()

    @asynccontextmanager
    async def watching(self, stage: str, message: Incoming) -> AsyncIterator[int]:
        """Gives the number of workers that have died on this message. A suspect is handled with nothing else in hand."""
        last, run = self._runs.get((stage, message.partition), (-1, 0))
        run = run + 1 if message.offset == last + 1 else 1
        self._runs[stage, message.partition] = (message.offset, run)
        name, deaths = f"{message.topic} {message.partition} {message.offset} {message.timestamp}", 0
        async with self._turn(alone=False):
            if run <= COUNTED:
                deaths = await outlasting_faults(stage, lambda: asyncio.to_thread(self._letters.begin, name))
                self.begun.add(name)
            if deaths < DEATHS_BEFORE_ALONE:
                yield deaths
        if deaths >= DEATHS_BEFORE_ALONE:
            async with self._turn(alone=True):
                yield deaths
        if name in self.begun:
            await outlasting_faults(stage, lambda: asyncio.to_thread(self._letters.end, name))
            self.begun.discard(name)

    def acquit(self) -> None:
        """For a worker that is told to stop: that is no message's doing."""
        for name in list(self.begun):
            self._letters.end(name)

    @asynccontextmanager
    async def _turn(self, alone: bool) -> AsyncIterator[None]:
        async with self._changed:
            await self._changed.wait_for(lambda: not self._alone)
            self._alone = alone
            await self._changed.wait_for(lambda: not alone or not self._in_hand)
            self._in_hand += 1
        try:
            yield
        finally:
            async with self._changed:
                self._in_hand, self._alone = self._in_hand - 1, self._alone and not alone
                self._changed.notify_all()
