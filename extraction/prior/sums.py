"""Which of a document's amounts add up to another."""

from collections.abc import Iterable
from decimal import Decimal

MOST_AMOUNTS = 80  # the largest ones, since every pair of them is tried


def roles_in_sums(amounts: Iterable[Decimal]) -> dict[Decimal, dict[str, float]]:
    """Return, for each amount in a sum of two, whether it is the sum, its larger part or its smaller.

    The largest sum counts in full, and the others half. Of several ways to make a sum, the most unequal counts, as a
    charge is small beside what it is added to.
    """
    ordered = sorted({abs(amount) for amount in amounts if amount}, reverse=True)[:MOST_AMOUNTS]
    known, roles = set(ordered), dict[Decimal, dict[str, float]]()
    for total in ordered:
        parts = [part for part in ordered if total / 2 < part < total and total - part in known]
        share = 0.5 if roles else 1.0
        for number, part in enumerate(parts):
            for amount, role in ((total, "is sum"), (part, "is larger part"), (total - part, "is smaller part")):
                roles.setdefault(amount, {}).setdefault(role, share / (1 + (number > 0)))
    return roles
