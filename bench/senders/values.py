"""Draws a slot's value, and writes it as its sender does."""

import random
import re
from datetime import date

from babel.dates import format_date

from bench.senders.habits import WORDS, Habits, Slot, invented_address, invented_company, invented_word


def draw(slot: Slot, habits: Habits, rng: random.Random) -> tuple[str, str]:
    """Return a value as it is printed, and as it is labelled."""
    match slot.type:
        case "date":
            day = date(
                rng.randint(2030, 2032), rng.randint(1, 12), rng.randint(1, 12 if habits.only_ambiguous_dates else 28)
            )
            return format_date(day, habits.date_pattern, WORDS[habits.language]["locale"]), day.isoformat()
        case "money":
            cents = int(10 ** rng.uniform(3, 6.7))
            printed, label = habits.currency.format(written_number(cents, 2, habits)), f"{cents / 100:.2f}"
            return (
                (habits.negative.format(printed), f"-{label}")
                if slot.signed and rng.random() < 0.5
                else (printed, label)
            )
        case "number":
            tenths = rng.randint(15, 30_000)
            return written_number(tenths, 1, habits), f"{tenths / 10:.1f}"
        case "integer":
            count = int(10 ** rng.uniform(0.4, 3.7))
            return written_number(count, 0, habits), str(count)
        case "postal-address":
            text = invented_address(habits.language, rng, rng.choice([0, 0, 1, 2]))
            return text, text.replace("\n", ", ")
        case "identifier":
            text = re.sub("#", lambda _: str(rng.randint(1, 9)), habits.identifiers[slot.name])
        case "organization":
            text = invented_company(habits.language, rng)
        case _:
            text = " ".join(invented_word(rng) for _ in range(rng.choice([2, 2, 3])))
    return text, text


def written_number(units: int, places: int, habits: Habits) -> str:
    marks = {",": habits.separators[:-1], ".": habits.separators[-1]}
    return f"{units / 10**places:,.{places}f}".translate(str.maketrans(marks))
