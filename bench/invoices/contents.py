"""What a generated invoice says: its sender's wording, its parties, its lines and its sums."""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

import yaml
from babel.dates import format_date
from babel.numbers import format_currency, format_decimal
from stdnum import iban, luhn, vatin

WORDS = yaml.safe_load(Path(__file__).with_name("words.yaml").read_text("utf-8"))
# Each country's currency, tax rates, and the shapes of its postcode line, VAT number and account. 9 is any digit.
LANDS = {
    "GB": ("GBP", (20, 5), "{town} LS9 9AB", "GB999999999", "QUIL99999999999999"),
    "US": ("USD", (8,), "{town}, OR 19999", "", ""),
    "DE": ("EUR", (19, 7), "19999 {town}", "DE199999999", "9" * 18),
    "AT": ("EUR", (20, 10), "1999 {town}", "ATU99999999", "9" * 16),
    "FR": ("EUR", (20, 10), "19999 {town}", "FR99199999999", "9" * 23),
    "NL": ("EUR", (21, 9), "1999 AB {town}", "NL199999999B01", "QUIL9999999999"),
    "ES": ("EUR", (21, 10), "19999 {town}", "ESB99999999", "9" * 20),
    "IT": ("EUR", (22, 10), "19999 {town} (MI)", "IT99999990159", "X" + "9" * 22),
    "SE": ("SEK", (25, 12), "199 99 {town}", "SE55999999{}01", "9" * 20),
}
CENT = Decimal("0.01")


@dataclass
class Party:
    name: str
    address: list[str]
    vat_id: str


@dataclass
class Item:
    description: str
    quantity: int
    price: Decimal
    rate: int

    @property
    def amount(self) -> Decimal:
        return self.quantity * self.price


class Contents:
    def __init__(self, seed: int) -> None:
        self.rng = rng = random.Random(seed)
        language = list(WORDS)[seed % len(WORDS)]
        words, self.land = WORDS[language], rng.choice(WORDS[language]["lands"])
        self.choices = {key: text.split("|") for key, text in words.items() if key != "lands"}
        self.say = {key: rng.choice(options) for key, options in self.choices.items()}
        self.locale, (self.currency, rates, *_, account) = f"{language}_{self.land}", LANDS[self.land]
        self.seller, self.buyer, self.receiver = self._party(True), self._party(rng.random() < 0.7), self._party(True)
        account = account and f"{self.land}00{self.filled(account)}"
        self.iban = account and self.land + iban.calc_check_digits(account) + account[4:]
        self.is_credit = rng.random() < 0.08
        self.number = self.filled(rng.choice(["199999", "2031-0999", "INV-99999", "F99/1999", "R19999999"]))
        self.date = date(2031, 1, 1) + timedelta(rng.randrange(330))
        self.due = self.date + timedelta(rng.choice([14, 30])) if rng.random() < 0.8 else None
        used = rates if rng.random() < 0.3 else rates[:1]
        self.items = [
            Item(
                rng.choice(self.choices["items"]), rng.randint(1, 12), rng.randint(150, 60_000) * CENT, rng.choice(used)
            )
            for _ in range(rng.choice([1, 2, 3, 3, 4, 6, 38]))
        ]
        self.subtotal = sum((item.amount for item in self.items), Decimal())
        self.extra = rng.choice([0, 0, 0, 0, 1, -1]) * rng.randint(100, 900) * CENT  # shipping, or a discount
        bases = {rate: sum((i.amount for i in self.items if i.rate == rate), Decimal()) for rate in used}
        bases[self.items[0].rate] += self.extra
        self.taxes = [(r, base, (base * r * CENT).quantize(CENT, ROUND_HALF_UP)) for r, base in bases.items() if base]
        self.net, self.tax = self.subtotal + self.extra, sum((tax for *_, tax in self.taxes), Decimal())
        self._date_style, self._signed = rng.choice(["short", "short", "medium", "long"]), rng.random() < 0.6

    def filled(self, shape: str) -> str:
        return "".join(str(self.rng.randrange(10)) if letter == "9" else letter for letter in shape)

    def day(self, day: date) -> str:
        numeric = {"en_US": "MM/dd/y", "de": "dd.MM.y", "nl": "dd-MM-y", "sv": "y-MM-dd"}
        short = numeric.get(self.locale) or numeric.get(self.locale[:2], "dd/MM/y")
        return format_date(day, short if self._date_style == "short" else self._date_style, self.locale)

    def money(self, amount: Decimal, signed: bool = False) -> str:
        with_sign = format_currency(amount, self.currency, locale=self.locale)
        text = with_sign if signed or self._signed else format_decimal(amount, "#,##0.00", self.locale)
        return " ".join(text.replace("−", "-").split())

    def labels(self) -> dict[str, Any]:
        lines = [(i.description, i.quantity, float(i.price), float(i.amount)) for i in self.items]
        return {
            "kind": "credit-note" if self.is_credit else "invoice",
            "invoice_number": self.number,
            "invoice_date": self.date.isoformat(),
            "due_date": self.due and self.due.isoformat(),
            "supplier_name": self.seller.name,
            "supplier_vat_id": self.seller.vat_id or None,
            "customer_name": self.buyer.name,
            "iban": self.iban or None,
            "currency": self.currency,
            "net_amount": float(self.net),
            "tax_amount": float(self.tax),
            "total_amount": float(self.net + self.tax),
            "lines": [
                dict(zip(("description", "quantity", "unit_price", "amount"), row, strict=True)) for row in lines
            ],
        }

    def word(self) -> str:
        return "".join(self.rng.choice("bdfgklmnprstv") + self.rng.choice("aeiou") for _ in range(3)).title()

    def _party(self, is_company: bool) -> Party:
        rng, (_, _, town, shape, _) = self.rng, LANDS[self.land]
        name = f"{self.word()} {rng.choice(self.choices['forms']) if is_company else self.word()}"
        street = rng.choice(self.choices["street"]).format(n=rng.randint(1, 140), name=self.word())
        vat_id = ""
        while is_company and shape and not vatin.is_valid(vat_id):
            digits = self.filled(shape)
            vat_id = digits.format(f"0{luhn.calc_check_digit(digits[2:10] + '0')}") if "{}" in shape else digits
        return Party(name, [street, self.filled(town).format(town=self.word())], vat_id)
