"""Time and peak memory of `fieldlore extract` on made-up reports of 20, 200 and 2,000 pages."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from reportlab.pdfgen.canvas import Canvas

TEMPLATE = "schema: scale\nlocale: en_GB\nfields: {total: {type: money, labels: [Grand total]}, day: {type: date, labels: [Dated]}}"
WORDS = ["the", "board", "has", "during", "year", "maintained", "building", "and", "its", "members", "were", "informed"]


def write_report(path: Path, pages: int) -> None:
    rng, canvas = random.Random(pages), Canvas(str(path))
    for page in range(pages):
        canvas.setFont("Helvetica-Bold", 13)
        canvas.drawString(60, 740, f"Fictitious chapter {page}")
        canvas.setFont("Helvetica", 10)
        canvas.drawString(
            60, 720, "Dated: 2 May 2031" if page == 0 else "Grand total: £950" if page == pages - 1 else ""
        )
        for line in range(18):
            canvas.drawString(60, 690 - 13 * line, " ".join(rng.choices(WORDS, k=14)))
            canvas.drawString(60, 420 - 15 * line, " ".join(rng.choices(WORDS, k=3)).capitalize())
            for x in (420, 520):
                canvas.drawRightString(x, 420 - 15 * line, f"{rng.randrange(10**6):,}")
        canvas.showPage()
    canvas.save()


def measure(folder: Path, pages: int) -> tuple[float, float]:
    """Seconds, and the peak in MB of the command and its parsing process together."""
    write_report(folder / "report.pdf", pages)
    command = [
        sys.executable,
        "-m",
        "fieldlore",
        "extract",
        "-t",
        str(folder / "scale.yaml"),
        str(folder / "report.pdf"),
    ]
    started, peak = time.monotonic(), 0
    process = psutil.Popen(
        command, env=os.environ | {"FIELDLORE_HOME": str(folder)}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        try:
            peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children())))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.05)
    if process.returncode:
        sys.exit(f"Extracting {pages} pages failed.")
    return time.monotonic() - started, peak / 1e6


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        Path(name, "scale.yaml").write_text(TEMPLATE)
        measure(Path(name), 2)  # fills the vector cache, as any earlier document would have
        for pages in (20, 200, 2_000):
            seconds, megabytes = measure(Path(name), pages)
            print(
                f"{pages:5} pages  {seconds:6.1f} s  {1000 * seconds / pages:4.0f} ms a page  {megabytes:5.0f} MB",
                flush=True,
            )
