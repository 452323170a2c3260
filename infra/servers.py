"""A real PostgreSQL and a real S3 server (SeaweedFS) on loopback, for tests and benchmarks."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from infra.broker import free_port, is_listening


class NoServer(RuntimeError):
    pass


def program(name: str, *folders: Path) -> Path:
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if found is None:
        raise NoServer(f"'{name}' is not on the PATH. `.ci/run` shows how to install it.")
    return Path(found)


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.bin = program("pg_ctl", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)).resolve().parent
        self.folder, self.port = folder, free_port()
        self._as_user: dict[str, Any] = {"user": "nobody"} if os.geteuid() == 0 else {}  # it refuses to run as root
        if self._as_user:
            shutil.chown(folder, "nobody")
        self._run("initdb", "--auth=trust", "--username=fieldlore", "--encoding=UTF8", "--no-sync")

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c max_connections=300"
        self._run("pg_ctl", "start", "--wait", "--log", str(self.folder / "server.log"), "--options", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, name: str) -> str:
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "fieldlore", name)
        return f"postgresql://fieldlore@127.0.0.1:{self.port}/{name}"

    def _run(self, tool: str, *arguments: str) -> None:
        environment = os.environ | {"PGDATA": str(self.folder / "data")}
        subprocess.run(
            [self.bin / tool, *arguments],
            check=True,
            capture_output=True,
            cwd=self.folder,
            env=environment,
            **self._as_user,
        )


@contextmanager
def postgres() -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        server.start()
        try:
            yield server
        finally:
            if is_listening(server.port):
                server.crash()


class S3:
    """Its `environment` is what a client needs."""

    def __init__(self, folder: Path) -> None:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self.command = [
            str(program("weed", cache / "fieldlore" / "seaweedfs" / "bin")),
            "server",
            f"-dir={folder}",
            "-s3",
        ]
        self.command += [
            "-ip=127.0.0.1",
            "-ip.bind=127.0.0.1",
            "-master.telemetry=false",
            "-master.volumeSizeLimitMB=64",
            "-volume.max=100",
        ]
        self.folder, self.port = folder, free_port()
        for part in ("master", "volume", "filer", "s3"):
            self.command += [
                f"-{part}.port={self.port if part == 's3' else free_port()}",
                f"-{part}.port.grpc={free_port()}",
            ]
        self.command.append("-s3.port.iceberg=0")
        self.environment = {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.port}",
            "AWS_ACCESS_KEY_ID": "fieldlore",
            "AWS_SECRET_ACCESS_KEY": "for-tests-only",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def start(self) -> None:
        with (self.folder / "server.log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, cwd=self.folder, env=os.environ | self.environment
            )
        deadline = time.monotonic() + 90
        while not is_listening(self.port):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise NoServer(f"SeaweedFS did not start: {(self.folder / 'server.log').read_text()[-500:]}")
            time.sleep(0.2)

    def crash(self) -> None:
        self.process.kill()
        self.process.wait()


@contextmanager
def s3(folder: Path) -> Iterator[S3]:
    server = S3(folder)
    try:
        server.start()
        yield server
    finally:
        server.crash()
