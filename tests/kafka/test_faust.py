"""`streams/faust_app.py` reaches into private parts of Faust and aiokafka. These fail when one of them moves."""

import inspect
import re
from pathlib import Path

import pytest
from aiokafka import AIOKafkaConsumer

from streams.faust_app import patched_faust

ROOT = Path(__file__).parents[2]


def source_of(name):
    patched_faust()
    from faust import streams
    from faust.transport import consumer
    from faust.transport.drivers import aiokafka

    return inspect.getsource({"consumer": consumer, "driver": aiokafka, "streams": streams}.get(name, AIOKafkaConsumer))


@pytest.mark.parametrize(
    ("module", "line"),
    [
        ("consumer", "await self._add_gap(tp,"),
        ("consumer", "def ack(self, message: Message) -> bool:"),
        ("consumer", "async def _commit(self, offsets: Mapping[TP, int]) -> bool:"),
        ("driver", "return self._create_worker_consumer(transport)"),
        ("streams", '"NO_CYTHON"'),
        ("aiokafka", "isolation_level=self._isolation_level"),
    ],
)
def test_a_private_part_is_where_it_was(module, line):
    assert line in source_of(module)


def test_only_one_file_knows_faust_and_its_releases_are_pinned():
    users = [
        path.name
        for path in (ROOT / "streams").glob("*.py")
        if re.search(r"import faust\b|from faust", path.read_text())
    ]
    assert users == ["faust_app.py"]
    assert (
        len(re.findall(r'"(?:faust-streaming|aiokafka\S*\])>=[\d.]+,<[\d.]+"', (ROOT / "pyproject.toml").read_text()))
        == 2
    )
