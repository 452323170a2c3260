"""A statement of 1,000 rows and one of 10,000, from bytes to a record. Usage: python -m bench.tables.scale"""

import io
import random
import resource
import subprocess
import sys
import time
from decimal import Decimal

from reportlab.pdfgen.canvas import Canvas

from bench.tables.drawing import NOUNS
from bench.tables.drawn import read_rows

SIZES, ROWS_ON_A_PAGE = (1_000, 10_000), 55
COLUMNS = {"date": {"type": "date"}, "description": {"type": "text"}, "amount": {"type": "money"}}
FIELDS = {"lines": {"type": "rows", "columns": COLUMNS}}


def statement(count: int, kind: str) -> bytes:
    rng, header = random.Random(count), ("Date", "Description", "Amount")
    amounts = [Decimal(rng.randint(100, 99_999)).scaleb(-2) for _ in range(count)]
    rows = [(f"{rng.randint(13, 28)}/03/2031", f"Paid for a {rng.choice(NOUNS)}", str(one)) for one in amounts]
    rows.append(("", "Total", str(sum(amounts))))
    if kind == "csv":
        return "\n".join(map(",".join, [header, *rows])).encode()
    canvas = Canvas(buffer := io.BytesIO())
    for start in range(0, len(rows), ROWS_ON_A_PAGE):
        canvas.setFont("Helvetica", 9)
        for number, (day, text, amount) in enumerate([header, *rows[start : start + ROWS_ON_A_PAGE]]):
            canvas.drawString(50, y := 790 - 13 * number, day)
            canvas.drawString(130, y, text)
            canvas.drawRightString(540, y, amount)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def measure(count: int, kind: str) -> None:
    """Run it in a process of its own, so that the peak of memory is its own."""
    data = statement(count, kind)
    read_rows(statement(5, kind), FIELDS, f"warm.{kind}")
    before, started = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    read = read_rows(data, FIELDS, f"statement.{kind}")
    seconds, grown = time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    print(
        f"{kind} {count}: {len(read.value)} rows, accepted {read.result.accepted}, {seconds:.1f} s of CPU, {grown // 1024} MB more"
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(int(sys.argv[1]), sys.argv[2])
    for kind, size in () if sys.argv[1:] else ((kind, size) for kind in ("pdf", "csv") for size in SIZES):
        subprocess.run([sys.executable, "-m", "bench.tables.scale", str(size), kind], check=True)
