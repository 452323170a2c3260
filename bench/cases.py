"""What it costs to add documents to a case, at two sizes. Every order differs in every field, which is the worst."""

import time
from itertools import count, islice
from unittest.mock import patch

from bench.common import scratch
from bench.orders import NAME, TEMPLATE, order
from pipeline import embedded, files
from records.record import record_key

SIZES, ADDED = (100, 1_000), 25


def main() -> None:
    numbers, size = (number for number in count() if number % 4), 0  # the wording that needs no teaching
    with scratch() as services:
        services.catalogue.resolve(str(TEMPLATE))

        def add(how_many: int) -> None:
            contents = (order(number)[0] for number in islice(numbers, how_many))
            made = (files.from_bytes(services, data, "order.txt", template=NAME, case="one") for data in contents)
            for _ in embedded.run(services, made, 1):
                pass

        for wanted in SIZES:
            with patch("pipeline.settling.settle_case"):  # only to get there sooner
                add(wanted - size)
            started = time.process_time()
            add(ADDED)
            seconds, size = time.process_time() - started, wanted + ADDED
            record = services.ledger.revisions.get(record_key(NAME, "one", is_case=True)).record
            kilobytes = len(record.model_dump_json()) // 1_000
            print(f"{ADDED} more at {wanted}: {seconds:.2f} s of CPU, and a record of {kilobytes} kB", flush=True)


if __name__ == "__main__":
    main()
