"""Small fictitious orders in any number, for the benchmarks that need volume."""

import random
from pathlib import Path

from pipeline import embedded, files
from pipeline.services import Services

NAME = "orders"
TEMPLATE = Path(__file__).with_name("orders.yaml")


def order(number: int, edition: int = 0) -> tuple[bytes, str]:
    """With its total. One in four words that in a way that the template has yet to learn."""
    rng = random.Random(f"{number} {edition}")
    buyer = "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(4)).title()
    total, day = f"£{rng.randrange(1_100, 9_000):,}.50", rng.randrange(13, 28)
    label = "Total" if number % 4 else "Settle with"
    lines = [
        f"Order number: PO-{number}",
        f"Buyer: {buyer} Ltd",
        f"Credit limit: £{rng.randrange(9_000, 20_000):,}.00",
        f"{label}: {total}",
    ]
    return "\n".join(["This order is fictitious.", "", *lines, f"Due: {day}/06/2031"]).encode(), total


def fill(services: Services, count: int) -> None:
    """One document goes through the pipeline for each of the two wordings, and its record is copied."""
    services.catalogue.resolve(str(TEMPLATE))
    made = [files.from_bytes(services, order(number)[0], "order.txt", template=NAME) for number in range(2)]
    for kind, record in enumerate(embedded.run(services, made, 1)):
        extracted = services.ledger.intake.extraction_of(made[kind])
        assert extracted
        for number in range(kind, count, 2):
            submission = made[kind].model_copy(update={"document_id": f"order-{number}", "name": f"order-{number}.txt"})
            services.ledger.intake.add(submission)
            services.ledger.intake.add_extraction(submission, extracted)
            copy = record.model_copy(update={"document": submission.document})
            services.ledger.revisions.commit(services.ledger.revisions.head(submission.key), copy, "present")
