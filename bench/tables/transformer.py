"""Microsoft's Table Transformer as a peer: it finds rows and columns in a picture of each table that Fieldlore found."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2 as pdfium

from documents.options import ReadOptions
from documents.parse import parse
from documents.tables.finder import find_tables
from extraction.tables.sums import ROLE_WORDS

MODEL = "microsoft/table-transformer-structure-recognition-v1.1-all"
MARGIN, LONGEST_SIDE, LEAST_SCORE = 0.008, 800, 0.5
MEAN, DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)  # of the pictures that it was trained on


@cache
def _model() -> Any:
    from transformers import AutoModelForObjectDetection, TableTransformerConfig

    stored = TableTransformerConfig.get_config_dict(MODEL)[0]  # with a null that today's library refuses
    config = TableTransformerConfig.from_dict(stored | {"dilation": False})
    return AutoModelForObjectDetection.from_pretrained(MODEL, config=config).eval()


def by_transformer(path: Path, pages: list[int]) -> Iterator[list[list[str | None]]]:
    import torch

    document, pdf = parse(path.read_bytes(), path.name, ReadOptions()), pdfium.PdfDocument(path)
    for table in find_tables(document, ROLE_WORDS):
        if (page := document.pages[index := table.rows[0].page]).number not in pages:
            continue
        boxes = np.array(
            [
                page.frame.displayed(box)
                for box in (table.header_box, *(r.box for r in table.rows if r.page == index))
                if box
            ]
        )
        low, high = boxes[:, :2].min(axis=0) - MARGIN, boxes[:, 2:].max(axis=0) + MARGIN
        picture = pdf[page.number - 1].render(scale=3).to_pil().convert("RGB")
        picture = picture.crop((*(low * picture.size), *(high * picture.size)))
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        pixels = (np.asarray(picture) / 255 - MEAN) / DEVIATION
        with torch.no_grad():
            found = _model()(pixel_values=torch.tensor(pixels, dtype=torch.float32).permute(2, 0, 1)[None])
        scores, labels = found.logits[0].softmax(-1).max(-1)
        kinds = [
            _model().config.id2label.get(int(label)) if score > LEAST_SCORE else None
            for score, label in zip(scores, labels, strict=True)
        ]
        columns, rows = (
            sorted(
                (float(box[axis]), float(box[axis + 2]))
                for box, own in zip(found.pred_boxes[0], kinds, strict=True)
                if own == kind
            )
            for axis, kind in enumerate(("table column", "table row"))
        )
        grid: list[list[str | None]] = [[""] * len(columns) for _ in rows]
        for word, start in zip(document.words, document.word_starts, strict=True) if rows and columns else ():
            box = np.array(page.frame.displayed(word[1:5]))
            x, y = ((box[:2] + box[2:]) / 2 - low) / (high - low)
            if 0 < x < 1 and 0 < y < 1 and document.lines[document.line_at(start)].page == index:
                row, column = _nearest(rows, y), _nearest(columns, x)
                grid[row][column] = f"{grid[row][column]} {word.text}"
        yield grid


def _nearest(bands: list[tuple[float, float]], at: float) -> int:
    return min(range(len(bands)), key=lambda n: abs(bands[n][0] - at) - bands[n][1] / 2)
