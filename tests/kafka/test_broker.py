"""The local broker's first start on a machine."""

import os
from concurrent.futures import ThreadPoolExecutor

from infra import broker

MAVEN = """#!/bin/sh
for last; do :; done
folder=${last#*=}
echo "$folder" >> "$(dirname "$0")/calls"
sleep 0.2
mkdir -p "$folder" && touch "$folder/kafka.jar"
"""


def test_brokers_that_start_together_fetch_the_jars_once(tmp_path, monkeypatch):
    (tmp_path / "mvn").write_text(MAVEN)
    (tmp_path / "mvn").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    jars = tmp_path / "cache" / "kafka"
    with ThreadPoolExecutor() as pool:
        list(pool.map(broker.fetch_once, [jars] * 3))
    assert [jar.name for jar in jars.iterdir()] == ["kafka.jar"]
    assert len((tmp_path / "calls").read_text().splitlines()) == 1
