"""How many documents are cut exactly, with no example. Usage: python -m bench.splitting DATA [SET ...] [--open]

`packets` is read with the bare template of `ad-buy`. `invoices` joins that set's files into packets, in seeded orders,
and reads them with the shipped template. A sealed part guides no development, so only its totals are printed.
"""

import argparse
import io
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium

from bench.accuracy import in_words, is_sealed, lines_of
from bench.common import scratch, show
from pipeline import embedded, files
from pipeline.services import Services

ORDERS, PACKET_SIZE = 4, 5  # each invoice stands in so many packets, of at most so many invoices


class Packet(NamedTuple):
    name: str
    data: bytes
    pages: list[tuple[int, int]]


def joined(paths: Sequence[Path]) -> Packet:
    whole, parts = pdfium.PdfDocument.new(), [pdfium.PdfDocument(path) for path in paths]
    for part in parts:
        whole.import_pages(part)
    whole.save(buffer := io.BytesIO())
    ends = [0, *accumulate(map(len, parts))]
    return Packet(
        "+".join(path.stem for path in paths) + ".pdf", buffer.getvalue(), [(a + 1, b) for a, b in pairwise(ends)]
    )


def invoice_packets(data: Path, labels: str) -> Iterator[Packet]:
    """The first order is the set's own, in which invoices of one layout follow each other."""
    paths = [data / "invoices" / row["file"] for row in lines_of(data / "invoices" / labels)]
    for seed in range(ORDERS):
        order = random.Random(seed).sample(paths, len(paths)) if seed else paths
        yield from (joined(order[start : start + PACKET_SIZE]) for start in range(0, len(order), PACKET_SIZE))


def given_packets(data: Path, sealed: bool) -> Iterator[Packet]:
    for row in lines_of(data / "packets" / "labels.jsonl"):
        if is_sealed("packets", row["file"]) == sealed:
            pages = [(first, end - 1) for first, end in pairwise([*row["starts"], row["pages"] + 1])]
            yield Packet(Path(row["file"]).name, (data / "packets" / row["file"]).read_bytes(), pages)


def measure(services: Services, template: str, packets: Iterator[Packet], shows_errors: bool) -> dict[str, float]:
    details, counts = services.catalogue.resolve(template).as_details(), Counter[str]()
    for packet in packets:
        submission = files.from_bytes(services, packet.data, packet.name, split=True, **details)
        found = [record.document for record in embedded.run(services, [submission], 1)]
        sure = [one.pages for one in found if not one.unsure_pages]
        counts.update(
            documents=len(packet.pages),
            exact=len({one.pages for one in found} & set(packet.pages)),
            to_review=len(found) - len(sure),
            sure_but_wrong=len(set(sure) - set(packet.pages)),
        )
        if shows_errors and [one.pages for one in found] != packet.pages:
            print(packet.name, "is", packet.pages, "and was cut as", [one.pages for one in found])
    return {**counts, "exact_share": round(100 * counts["exact"] / counts["documents"], 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the sets")
    parser.add_argument("sets", nargs="*", default=["packets", "invoices"])
    parser.add_argument("--open", action="store_true", help="skip the sealed parts")
    options = parser.parse_intermixed_args()
    for name in options.sets:
        for sealed in (False,) if options.open else (False, True):
            if name == "packets":
                template, packets = str(options.data / "ad-buy" / "template.yaml"), given_packets(options.data, sealed)
            else:
                template, packets = "invoice", invoice_packets(options.data, "dev.jsonl" if sealed else "train.jsonl")
            with scratch() as services:
                figures = measure(services, template, packets, not sealed)
            show(f"{name}, {'sealed' if sealed else 'open'}", in_words(figures))


if __name__ == "__main__":
    main()
