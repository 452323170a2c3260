"""Fictitious documents, made for the tests."""

import io
import random
import zipfile

import docx
import pypdfium2 as pdfium
from reportlab.pdfgen.canvas import Canvas

from documents.options import ReadOptions
from documents.parse import parse

COLUMNS = (60, 330, 430, 530)


def read(data, name="document", **options):
    return parse(data.encode() if isinstance(data, str) else data, name, ReadOptions(**options))


def drawn(draw, **options):
    buffer = io.BytesIO()
    canvas = Canvas(buffer, invariant=True, **options)
    draw(canvas)
    canvas.save()
    return buffer.getvalue()


def pdf(*pages, **options):
    """A page is text. `#` makes a heading, and `|` separates a label from figures, which are set flush right."""

    def draw(canvas):
        for page in pages:
            for number, line in enumerate(page.strip("\n").split("\n")):
                line, y = line.strip(), 800 - 16 * number
                level = len(line) - len(line.lstrip("#"))
                canvas.setFont("Helvetica-Bold" if level else "Helvetica", {0: 10, 1: 15}.get(level, 11.5))
                label, *cells = (cell.strip() for cell in line.lstrip("#").split("|"))
                canvas.drawString(COLUMNS[0], y, label)
                for x, cell in zip(range(550 - 85 * (len(cells) - 1), 551, 85), cells, strict=False):
                    canvas.drawRightString(x, y, cell)
            canvas.showPage()

    return drawn(draw, **options)


def rendered(data, page=0, scale=2.5):
    return pdfium.PdfDocument(data)[page].render(scale=scale).to_pil().convert("L")


def saved(image, kind, **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def picture(*lines):
    def draw(canvas):
        canvas.setFont("Helvetica", 13)
        for number, line in enumerate(lines):
            canvas.drawString(30, 120 - 24 * number, line)

    return rendered(drawn(draw, pagesize=(320, 160)))


def word_file(build):
    document, buffer = docx.Document(), io.BytesIO()
    build(document)
    document.save(buffer)
    return buffer.getvalue()


def invented_name(rng):
    return " ".join(
        "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(3)).title() for _ in range(2)
    )


ORDER_TEMPLATE = """
schema: orders
locale: en_GB
fields:
  buyer: {type: organization}
  total: {type: money, currency: GBP}
  due: {type: date}
"""


def order(seed):
    """An order in one of two layouts, whose words the bare template does not know, with its labels."""
    rng = random.Random(seed)
    buyer, seller = invented_name(rng) + " Ltd", invented_name(rng) + " Ltd"
    net, day = rng.randrange(1_100, 9_000), rng.randrange(13, 28)
    due = None if seed % 5 == 4 else f"{day}/06/2031"
    pairs = [("Supplied by", seller), ("Issued", f"{day}/05/2031"), ("Sold to", buyer), ("Goods", f"£{net:,}.00")]
    pairs += [("Settle with", f"£{net + 77:,}.50"), ("Credit limit", f"£{rng.randrange(500, 20_000):,}.00")]
    pairs += [("No later than", due)] if due else []
    body = "\n".join(f"{label}: {value}" if seed % 2 else f"{label}\n{value}\n" for label, value in pairs)
    return f"PURCHASE ORDER\n\nThis order is fictitious.\n\n{body}\n", {
        "buyer": buyer,
        "total": f"{net + 77}.50",
        "due": due,
    }


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def opendocument(kind, body, styles=""):
    spaces = {name: name for name in ("office", "style", "text", "table", "presentation")}
    spaces |= {"fo": "xsl-fo-compatible", "number": "datastyle", "draw": "drawing"}
    names = " ".join(
        f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for short, name in spaces.items()
    )
    content = f"<office:automatic-styles>{styles}</office:automatic-styles><office:body><office:{kind}>{body}</office:{kind}></office:body>"
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "content.xml": f"<office:document-content {names}>{content}</office:document-content>",
            "styles.xml": f"<office:document-styles {names}><office:styles/></office:document-styles>",
            "META-INF/manifest.xml": '<manifest xmlns="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"/>',
        }
    )
