"""Plain text, whose spacing is its layout."""

import re

from documents.decoding import clean
from documents.raw import Block, RawPage
from documents.reader import File
from documents.typography import without_letter_spacing

_CELL = re.compile(r"\S+(?:\s\S+|(?<=[a-z][.?!]) {2}[A-Z]\S*)*+")
_UNDERLINE = re.compile(r"\s*(={3,}|-{3,})\s*")
_WIKI_HEADING = re.compile(r"(={2,6}|#{1,6}) *([^=]+?) *=*\s*")


def read_text(file: File) -> list[RawPage]:
    file.options.limits.check_text(len(file.data))
    return [RawPage(None, "flow", blocks=text_blocks(file.text))]


def text_blocks(text: str) -> list[Block]:
    blocks: list[Block] = []
    opens = True
    for line in clean(text).splitlines():
        if (rule := _UNDERLINE.fullmatch(line)) or not line.strip():
            if rule and blocks and not opens and blocks[-1].opens_paragraph and len(blocks[-1].cells) == 1:
                blocks[-1].heading = 1 if "=" in line else 2
            opens = True
            continue
        if (heading := _WIKI_HEADING.fullmatch(line)) and line[len(heading[1])] == " ":
            blocks.append(Block([heading[2]], heading=len(heading[1])))
        else:
            cells = list(_CELL.finditer(without_letter_spacing(line).replace("\t", " \t").expandtabs(8)))
            blocks.append(Block([c[0] for c in cells], offsets=[c.start() for c in cells], opens_paragraph=opens))
        opens = False
    return blocks
