"""Fictitious invoices from three senders, made at run time for the demo."""

import random
from collections.abc import Iterator
from datetime import date, timedelta

TEMPLATE = """
schema: bills
locale: en_GB
learning: {adopt_after: 1, replay_waiting: true}
fields:
  number: {type: identifier, description: The invoice's number}
  customer: {type: organization, description: Who is billed}
  due: {type: date, description: When payment is due}
  total: {type: money, description: The amount to pay}
"""
_HARBOUR = """HARBOUR & HERON CHANDLERS
Sales invoice (fictitious)

Our reference:    HH-{number}
Raised on:        {issued:%d %B %Y}
Sold to:          {customer} Ltd
Settle by:        {due:%d %B %Y}

Goods:            £{net:,.2f}
Tax:              £{tax:,.2f}
Please remit:     £{total:,.2f}

Title to the goods passes on payment in full.
"""
_MESA = """Mesa Verde Freight Lines
Statement of charges. This sample is fictitious.

Waybill        Shipped        Terms end
MV{number}       {issued:%m/%d/%Y}     {due:%m/%d/%Y}

We hauled this load for {customer} Inc and thank them for their business.
Linehaul came to ${net:,.2f} and fuel to ${tax:,.2f}, so you owe ${total:,.2f} in all.
Claims must reach our office in writing.
"""
_LINDE = """Lindenhof Druckerei
Rechnung (frei erfunden, fictitious)

Belegnummer ........ R/{number}
Auftraggeber ....... {customer} GmbH
Leistungstag ....... {issued:%d.%m.%Y}
Zahlbar bis ........ {due:%d.%m.%Y}

Warenwert .......... {net_in_german} EUR
Endbetrag .......... {total_in_german} EUR

Wir danken für Ihren Auftrag.
"""
# Each sender's form, how many it sends, how its numbers begin and its customers' names end.
_SENDERS = {
    "harbour": (_HARBOUR, 14, "HH-", "Ltd"),
    "mesa": (_MESA, 10, "MV", "Inc"),
    "linde": (_LINDE, 6, "R/", "GmbH"),
}
_NAMES = ("Specimen", "Imaginary", "Placeholder", "Nonesuch", "Makebelieve", "Notional", "Phantom", "Storybook")
_TRADES = ("Bakery", "Joinery", "Marine", "Textiles", "Orchards", "Optics", "Ceramics", "Cycles")


def invoices(seed: int = 0) -> Iterator[tuple[str, bytes, dict[str, str]]]:
    """Yield thirty invoices in mixed order, each as its file's name, its bytes, and what a reviewer would type."""
    rng = random.Random(seed)
    arriving = [(sender, n + 1) for sender, (_, count, _, _) in _SENDERS.items() for n in range(count)]
    for sender, count in rng.sample(arriving, len(arriving)):
        form, _, prefix, suffix = _SENDERS[sender]
        number, customer = rng.randrange(100_000, 999_999), f"{rng.choice(_NAMES)} {rng.choice(_TRADES)}"
        issued, net = date(2031, 1, 1) + timedelta(rng.randrange(300)), rng.randrange(2_000, 90_000) / 20
        due, amounts = issued + timedelta(30), {"net": net, "tax": net / 5, "total": net * 1.2}
        german = {f"{name}_in_german": f"{amount:.2f}".replace(".", ",") for name, amount in amounts.items()}
        text = form.format(number=number, customer=customer, issued=issued, due=due, **amounts, **german)
        labels = {"number": f"{prefix}{number}", "customer": f"{customer} {suffix}", "due": due.isoformat()}
        yield f"{sender}-{count:02}.txt", text.encode(), labels | {"total": f"{amounts['total']:.2f}"}
