"""Rich Text. The libraries that strip it keep what is hidden, struck through or deleted, and lose its tables."""

import re
from typing import NamedTuple

from documents.decoding import clean
from documents.errors import Unreadable
from documents.raw import Block, RawPage, table_blocks
from documents.reader import File
from documents.typography import raised

_TOKEN = re.compile(rb"\\([a-zA-Z]+)(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}|[^\\{}])++)|\\(.)|([{}])", re.DOTALL)
_ESCAPE = re.compile(rb"\\'(..)|[\r\n]")
_NOT_TEXT = frozenset(
    b"fonttbl colortbl stylesheet info pict objdata fldinst listtable listoverridetable revtbl xe tc annotation"
    b" nonshppict sp pntxta pntxtb shprslt".split()
)
_OPTIONAL_TEXT = (b"shpinst", b"footnote")  # marked as optional, and shown
_CHARACTERS = dict(
    zip(
        b"tab line emdash endash bullet lquote rquote ldblquote rdblquote emspace enspace nestcell ~ _ \\ { }".split(),
        "\t\n—–•‘’“”   \u00a0-\\{}",
        strict=True,
    )
)
_CODE_PAGES = {128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256}
_CODE_PAGES |= {186: 1257, 204: 1251, 222: 874, 238: 1250}  # by a font's character set
_CANCELLING = (b"strike", b"striked", b"deleted", b"v")


class _State(NamedTuple):
    """What holds until the end of a group."""

    skipped: bool = False
    cancelled: frozenset[bytes] = frozenset()
    raised: bool = False
    font: int = -1
    fallback: int = 1  # the characters that follow each Unicode one, for readers without Unicode


def read_rtf(file: File) -> list[RawPage]:
    reader = _Rtf()
    reader.read(file)
    return [RawPage(None, "flow", blocks=reader.blocks)]


class _Rtf:
    def __init__(self) -> None:
        self.blocks, self.pieces, self.cells = list[Block](), list[str](), list[str]()
        self.stack, self.code_pages, self.code_page = [_State()], dict[int, int](), 1252
        self.table, self.in_table, self.to_skip, self.is_optional = 0, False, 0, False

    def read(self, file: File) -> None:
        data, position, written = file.data, 0, 0
        while token := _TOKEN.search(data, position):
            position, (word, number, text, symbol, brace) = token.end(), token.groups()
            if brace == b"{":
                self.stack.append(self.stack[-1])
            elif brace:
                self.stack.pop()
                self.to_skip = 0
                if len(self.stack) == 1:
                    return self._end_paragraph()
            elif text and not self.stack[-1].skipped:
                file.options.limits.check_text(written := written + len(text))
                plain = _ESCAPE.sub(lambda found: bytes.fromhex((found[1] or b"").decode()), text)
                plain, self.to_skip = plain[self.to_skip :], max(0, self.to_skip - len(plain))
                self._write(plain.decode(f"cp{self.code_pages.get(self.stack[-1].font, self.code_page)}", "replace"))
            elif word == b"bin":
                position += max(0, int(number or 0))
            elif word or symbol:
                self._set(word or symbol, int(number or 1))
                if not self.stack[-1].skipped:
                    self._act(word or symbol, int(number or 1))
        raise Unreadable("corrupt", "The RTF file is truncated: its last group does not end.")

    def _set(self, word: bytes, number: int) -> None:
        state = self.stack[-1]
        if word in _NOT_TEXT or (self.is_optional and word not in _OPTIONAL_TEXT):
            state = state._replace(skipped=True)
        elif word in _CANCELLING:
            state = state._replace(cancelled=state.cancelled | {word} if number else state.cancelled - {word})
        elif word in (b"super", b"up", b"sub", b"nosupersub"):
            state = state._replace(raised=word in (b"super", b"up") and number > 0)
        elif word == b"plain":
            state = _State(state.skipped, fallback=state.fallback)
        elif word in (b"f", b"uc"):
            state = state._replace(font=number) if word == b"f" else state._replace(fallback=number)
        elif word == b"fcharset" and number in _CODE_PAGES:
            self.code_pages[state.font] = _CODE_PAGES[number]
        elif word == b"ansicpg" and number in (65001, *_CODE_PAGES.values()):
            self.code_page = number
        self.stack[-1], self.is_optional = state, word == b"*"

    def _act(self, word: bytes, number: int) -> None:
        if word == b"u":
            self._write(chr(number % 0x10000))
            self.to_skip = self.stack[-1].fallback
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word in (b"intbl", b"trowd", b"pard"):
            self.in_table = word != b"pard"
        elif word == b"cell":
            self.cells.append(self._taken())
        elif word == b"row":
            self.blocks += table_blocks([self.cells], self.table)
            self.cells, self.in_table = [], False
        elif word in (b"par", b"nestrow", b"sect", b"page", b"\n", b"\r"):
            self.pieces.append("\n")
            if not self.in_table and not self.cells:
                self._end_paragraph()

    def _write(self, text: str) -> None:
        if not self.stack[-1].cancelled:
            self.pieces.append(raised(text) if self.stack[-1].raised else text)

    def _taken(self) -> str:
        text, self.pieces = "".join(self.pieces), []
        return clean(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _end_paragraph(self) -> None:
        self.table += 1
        for index, line in enumerate(line for line in self._taken().split("\n") if line.strip()):
            self.blocks.append(Block([cell for cell in line.split("\t") if cell.strip()], opens_paragraph=not index))
