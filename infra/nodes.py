"""Several Kafka nodes on loopback, each a broker and a controller, that can be killed and started again."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from subprocess import Popen

from infra import broker

NODE = """
node.id={number}
controller.quorum.voters={voters}
listeners=PLAINTEXT://127.0.0.1:{port},CONTROLLER://127.0.0.1:{controller}
offsets.topic.replication.factor={replicas}
min.insync.replicas={in_sync}
"""


class Nodes(ExitStack):
    def __init__(self, folder: Path, count: int) -> None:
        super().__init__()
        self._folder, self._replicas = folder, min(3, count)
        self._ports = {number: (broker.free_port(), broker.free_port()) for number in range(1, count + 1)}
        self.processes: dict[int, Popen[bytes]] = {}

    @property
    def servers(self) -> str:
        return ",".join(f"127.0.0.1:{port}" for port, _ in self._ports.values())

    def start_all(self) -> None:
        """Together, since none listens before most of them have met."""
        broker.java("kafka.Kafka")  # fetches the jars once
        with ThreadPoolExecutor(len(self._ports)) as pool:
            list(pool.map(self.start, self._ports))

    def start(self, number: int) -> None:
        port, controller = self._ports[number]
        voters = ",".join(f"{node}@127.0.0.1:{ports[1]}" for node, ports in self._ports.items())
        replication = {"replicas": self._replicas, "in_sync": min(2, self._replicas)}
        settings = NODE.format(number=number, voters=voters, port=port, controller=controller, **replication)
        self.processes[number] = self.enter_context(broker.running(self._folder / str(number), port, settings))

    def kill(self, number: int) -> None:
        self.processes[number].kill()
        self.processes[number].wait()
