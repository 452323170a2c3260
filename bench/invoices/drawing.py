"""Draws a generated invoice. Its seed chooses among the usual ways to set out each of its parts."""

import io
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from bench.invoices.contents import Contents, Party

LEFT, RIGHT, LOWEST = 55, 540, 700  # points, with y from the top
Pairs = list[tuple[str, str]]


def invoice(seed: int) -> tuple[bytes, dict[str, Any]]:
    """Return a PDF and its labels."""
    drawing = _Drawing(contents := Contents(seed))
    return drawing.pdf(), contents.labels()


class _Drawing:
    def __init__(self, contents: Contents) -> None:
        self.c, self.say, self.rng = contents, contents.say, contents.rng
        self.font, self.size = self.rng.choice(["Helvetica", "Times-Roman"]), self.rng.choice([9, 10])
        self.step, self.colon = self.size * self.rng.choice([1.2, 1.35, 1.5]), self.rng.choice([":", ":", ""])
        self.pages: list[list[tuple[float, float, str, float, bool, bool]]] = [[]]
        self.is_due_in_words = self.rng.random() < 0.3

    def put(self, x: float, y: float, text: str, size: float = 0, bold: bool = False, right: bool = False) -> None:
        self.pages[-1].append((x, y, text, size or self.size, bold, right))

    def stack(self, x: float, y: float, lines: Sequence[str], right: bool = False, bold: bool = False) -> float:
        for number, line in enumerate(filter(None, lines)):
            self.put(x, y + number * self.step, line, bold=bold and not number, right=right)
        return y + self.step * len(lines)

    def pdf(self) -> bytes:
        is_in_foot = self._parties()
        self._totals(self._table(self._details(275)), is_in_foot)
        is_numbered, has_terms = self.rng.random() < 0.5, self.rng.random() < 0.12
        for number, page in enumerate(self.pages if is_numbered else (), 1):
            page.append((RIGHT, 822, self.say["page"].format(number, len(self.pages)), 8, False, True))
        if has_terms:
            self.pages.append([])
            prose = [" ".join(self.c.word().lower() for _ in range(13)) for _ in range(30)]
            self.stack(LEFT, 60, [self.say["terms"], *prose], bold=True)
        canvas = Canvas(buffer := io.BytesIO(), invariant=True)
        for page in self.pages:
            for x, y, text, size, bold, right in page:
                canvas.setFont(self.font.removesuffix("-Roman") + "-Bold" if bold else self.font, size)
                (canvas.drawRightString if right else canvas.drawString)(x, 842 - y, text)
            canvas.showPage()
        canvas.save()
        return buffer.getvalue()

    def _vat(self, party: Party) -> str:
        return party.vat_id and f"{self.say['vat']}{self.colon} {party.vat_id}"

    def _parties(self) -> bool:
        """Returns whether the sender's numbers are left for the foot."""
        c, rng, seller, buyer = self.c, self.rng, self.c.seller, self.c.buyer
        contact = [c.filled("Tel. 099 999 9999"), f"info@{seller.name.split()[0].lower()}.example"][: rng.randint(0, 2)]
        own, theirs = [seller.name, *seller.address, *contact], [buyer.name, *buyer.address]
        theirs += [self._vat(buyer)] * (rng.random() < 0.4)
        style = rng.choice(["headed", "letter", "letterhead", "letterhead", "logo"])
        if style == "headed":
            self.stack(LEFT, 110, [self.say["seller"] + self.colon, *own, self._vat(seller)], bold=True)
            self.stack(320, 110, [self.say["buyer"] + self.colon, *theirs], bold=True)
            return False
        is_in_foot, is_right = style == "logo" or rng.random() < 0.5, rng.random() < 0.5
        if style == "logo":
            self.put(LEFT, 60, seller.name.split()[0].upper(), 22, True)
        else:
            self.stack(RIGHT if is_right else LEFT, 50, [*own, self._vat(seller) * (not is_in_foot)], is_right, True)
        if style == "letter":
            self.put(LEFT, 155, rng.choice([" · ", " - ", " | ", ", "]).join([seller.name, *seller.address]), 7)
            self.stack(LEFT, 172, theirs)
        elif rng.random() < 0.6:
            self.stack(LEFT, 160, [self.say["buyer"] + self.colon, *theirs], bold=True)
            if rng.random() < 0.4:
                self.stack(320, 160, [self.say["ship"] + self.colon, c.receiver.name, *c.receiver.address], bold=True)
        else:
            self.stack(rng.choice([LEFT, 340]), 165, theirs)
        return is_in_foot

    def _details(self, y: float) -> float:
        c, rng, say = self.c, self.rng, self.say
        title = say["credit"] if c.is_credit else say["title"]
        pairs: Pairs = [(say["number"], c.number), (say["date"], c.day(c.date))]
        if c.is_credit or rng.random() < 0.3:
            pairs = pairs[2 if "{date}" in say["titled"] else 1 :]
            title = say["titled"].format(title=title, number=c.number, date=c.day(c.date))
        pairs += [(say["due"], c.day(c.due))] if c.due and not self.is_due_in_words else []
        more = [(say["others"], c.filled("19999")), (say["delivered"], c.day(c.date - timedelta(3)))]
        for pair in more[: rng.randint(0, 2)]:
            pairs.insert(rng.randint(0, len(pairs)), pair)
        self.put(LEFT, y, title, 15, True)
        y, style = y + 26, rng.choice(["beside", "beside", "joined", "above", "line"])
        for number, (label, value) in enumerate(pairs):
            if style == "beside":
                self.put(330, y + number * self.step, label + self.colon)
                self.put(RIGHT, y + number * self.step, value, right=True)
            elif style == "joined":
                self.put(LEFT, y + number * self.step, f"{label}{self.colon} {value}")
            elif style == "above":
                self.stack(LEFT + number % 4 * 125, y + number // 4 * 34, [label, value], bold=True)
        for start in range(0, len(pairs) * (style == "line"), 3):
            self.put(LEFT, y + start / 3 * self.step, " ".join(f"{a}: {b}" for a, b in pairs[start : start + 3]))
        return y + 90

    def _table(self, y: float) -> float:
        c, say, has_code = self.c, self.say, self.rng.random() < 0.3
        columns = [("code", LEFT)] * has_code + [
            ("description", LEFT + 75 * has_code),
            ("quantity", 320),
            ("price", 405),
        ]
        columns += [("rate", 455)] * (len(c.taxes) > 1 or self.rng.random() < 0.3) + [("amount", RIGHT)]
        if not has_code and self.rng.random() < 0.2:
            columns[:2] = [("quantity", LEFT), ("description", LEFT + 70)]
        for number, item in enumerate(c.items):
            if y > LOWEST or not number:
                if number:
                    self.pages.append([])
                    y = 70
                for key, x in columns:
                    self.put(x, y, say[key], bold=True, right=x > 300)
                y += 1.6 * self.step
            cells = {"code": c.filled("A-1999"), "description": item.description, "quantity": str(item.quantity)}
            cells |= {"price": c.money(item.price), "rate": f"{item.rate}%", "amount": c.money(item.amount)}
            for key, x in columns:
                self.put(x, y, cells[key], right=x > 300)
            y += 1.3 * self.step
        return y + self.step

    def _totals(self, y: float, is_in_foot: bool) -> None:
        c, rng, say = self.c, self.rng, self.say
        if y > LOWEST - 110:
            self.pages.append([])
            y = 70
        extra = [
            (say["subtotal"], c.money(c.subtotal)),
            (say["shipping" if c.extra > 0 else "discount"], c.money(c.extra)),
        ]
        pairs: Pairs = [*extra * bool(c.extra), (say["net"], c.money(c.net))]
        total, is_across = (say["total"], c.money(c.net + c.tax, True)), rng.random() < 0.2 and not c.extra
        if is_across or rng.random() < 0.15:
            pairs += [(say["all_tax"], c.money(c.tax)), total]
        else:
            rate = rng.choice(["{}%", "{} %"])
            pairs += [(say["tax"].format(rate.format(r), base=c.money(base)), c.money(t)) for r, base, t in c.taxes] + [
                total
            ]
        if not is_across and rng.random() < 0.12 and say["left"] != say["total"]:
            pairs += [
                (say["paid"], c.money(-c.items[0].price)),
                (say["left"], c.money(c.net + c.tax - c.items[0].price)),
            ]
        for number, (label, value) in enumerate(pairs):
            if is_across:
                self.stack(RIGHT - 130 * (len(pairs) - 1 - number), y + 10, [label, value], True, True)
            else:
                self.put(450, y + number * self.step, label + self.colon, bold=(label, value) == total, right=True)
                self.put(RIGHT, y + number * self.step, value, right=True)
        account = c.iban and "IBAN" + self.colon + " " + " ".join(c.iban[n : n + 4] for n in range(0, len(c.iban), 4))
        words = say["pay"].format(c.day(c.due)) if c.due and self.is_due_in_words else ""
        self.stack(LEFT, y + 30 + len(pairs) * self.step, [words, account * (not is_in_foot)])
        if is_in_foot and rng.random() < 0.5:
            self.stack(LEFT, 770, [c.seller.name, *c.seller.address])
            self.stack(300, 770, [self._vat(c.seller), account])
        elif is_in_foot:
            self.put(LEFT, 785, " | ".join([c.seller.name, *c.seller.address]), 8)
            self.put(LEFT, 796, " | ".join(filter(None, [self._vat(c.seller), account])), 8)
