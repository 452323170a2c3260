"""A real single-node Apache Kafka on loopback, without Docker. It needs Java 17 and, the first time, Maven."""

import fcntl
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

POM = Path(__file__).with_name("kafka") / "pom.xml"
COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
START_SECONDS = 360  # on a busy machine
PROPERTIES = """
process.roles=broker,controller
node.id=1
controller.quorum.voters=1@127.0.0.1:{controller}
listeners=PLAINTEXT://127.0.0.1:{port},CONTROLLER://127.0.0.1:{controller}
advertised.listeners=PLAINTEXT://127.0.0.1:{port}
controller.listener.names=CONTROLLER
log.dirs={folder}/data
auto.create.topics.enable=false
offsets.topic.replication.factor=1
offsets.topic.num.partitions=4
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
share.coordinator.state.topic.replication.factor=1
group.initial.rebalance.delay.ms=0
log.cleaner.dedupe.buffer.size=16777216
"""


class NoBroker(RuntimeError):
    pass


def fetch_once(jars: Path) -> None:
    """Fill the folder with Kafka's jars, unless it exists. Of brokers that start together, the first fetches."""
    jars.parent.mkdir(parents=True, exist_ok=True)
    with jars.with_name(f"{jars.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if jars.exists():
            return
        draft = jars.with_name(f"{jars.name}-{os.getpid()}")
        fetch = subprocess.run(
            ["mvn", "-q", "-B", "-f", POM, COPY_JARS, f"-DoutputDirectory={draft}"], capture_output=True, text=True
        )
        if fetch.returncode:
            raise NoBroker(f"Maven could not fetch Kafka:\n{fetch.stdout[-1000:]}")
        draft.rename(jars)


def java(main: str, *arguments: str) -> list[str]:
    """The command for one of Kafka's own programs. Its jars are fetched on first use."""
    version = re.findall(r"<kafka.version>(.+?)<", POM.read_text())[0]
    jars = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "fieldlore" / f"kafka-{version}"
    if not shutil.which("java") or not (jars.exists() or shutil.which("mvn")):
        raise NoBroker("A local Kafka needs Java 17 or newer and Maven on the PATH.")
    fetch_once(jars)
    return ["java", "-Xmx512m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", f"{jars}/*", main, *arguments]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(
    folder: Path, port: int, settings: str = "", formatting: Sequence[str] = ()
) -> Iterator[subprocess.Popen[bytes]]:
    """`settings` overrule the usual properties. On the same folder, it starts again with what it had."""
    if is_listening(port):
        raise NoBroker(f"Port {port} is in use. Choose another: make kafka PORT=19092")
    folder.mkdir(parents=True, exist_ok=True)
    properties, log = folder / "server.properties", folder / "server.log"
    properties.write_text(PROPERTIES.format(port=port, controller=free_port(), folder=folder.resolve()) + settings)
    storage = ("format", "--cluster-id", "ZmllbGRsb3JlLWxvY2FsMQ", "--config", str(properties))
    with log.open("wb") as output:
        if (
            not (folder / "data" / "meta.properties").exists()
            and subprocess.run(
                java("kafka.tools.StorageTool", *storage, *formatting), stdout=output, stderr=output
            ).returncode
        ):
            raise NoBroker(f"Kafka's storage could not be formatted. Is Java 17 or newer installed? See {log}.")
        process = subprocess.Popen(java("kafka.Kafka", str(properties)), stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not is_listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise NoBroker(f"Kafka did not start. See {log}.")
            time.sleep(0.2)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


if __name__ == "__main__":
    try:
        with running(Path(sys.argv[1]), int(sys.argv[2])) as broker:
            print(f"Kafka is running; Ctrl-C stops it.\n  export FIELDLORE_KAFKA=127.0.0.1:{sys.argv[2]}", flush=True)
            broker.wait()
    except KeyboardInterrupt:
        pass
    except NoBroker as error:
        sys.exit(str(error))
