"""The blocks of a letter or a form that name someone: a name, with an address or under a heading."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from documents.folding import any_of, fold, words_of
from documents.index import Place
from documents.model import Cell, Range, Span
from documents.trees import is_data
from extraction.view import View
from records import languages
from records.types.organization import LEGAL_FORMS
from records.types.postal_address import STREET_WORDS

MOST_LINES = 5  # above a postcode
WIDEST_GAP = 1.35  # between the lines of a block, in heights of a line
ALIGNED = 1.2  # edges this near, in heights of a line, are one edge

_TOWN = r"[A-ZÀ-ÝÄÖÜ'][^\W\d]"
POSTCODE = re.compile(
    rf"(?:^|(?<=[,|•●·–-] ))(?:[A-Z]{{1,3}}[ -]{{1,3}})?(?:\d{{4}} ?[A-Z]{{2}},? |\d{{4,5}},? ?(?:- )?|\d{{3}} \d\d )(?={_TOWN})"
    rf"|(?<=[^\W\d] \d) \d{{5}} (?={_TOWN})|(?<=[^\W\d] \d\d) \d{{5}} (?={_TOWN})"
    r"|\b[A-Z]{2,3},? \d{4,5}(?:-\d{4})?(?=,|$| [A-Z])(?<![A-Z]{3} \d{5})|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
    r"|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|(?<=[a-z], )\d{5,6}(?:,|$)|(?<=[a-z] )[-–] ?\d{6}\b"
)
SEPARATOR = re.compile(r" [-–—|•●·*/▪■◦] | ?[•●·▪■|] ?|, ")
CONTACT = re.compile(rf"@|www\.|https?:|^\W*\+\d|^\W*{any_of(languages.words('contact_words'))}\b")
_SALUTATION = re.compile(rf"{any_of(languages.words('addressing_words'))}\b\.?:? ?")
_ATTENTION = re.compile(rf"{any_of(languages.words('attention_words'))}\b\.?:? ?")
_NAME_LABEL = re.compile(rf"{any_of(languages.words('name_labels'))} ?:? ?")
_PERSON = re.compile(r"[A-ZÀ-Ý][^\W\dA-Z]*\.?(?:[ -][A-ZÀ-Ý][^\W\dA-Z]*\.?){1,2}")
_LABEL_WORDS = frozenset(map(fold, languages.words("label_words")))
_STREET_ENDINGS = tuple(map(fold, [*languages.words("address.street_endings"), "str"]))


@dataclass
class Block:
    name: Span
    address: Span = ()
    lines: list[Range] = field(default_factory=list)  # all that belongs to it
    is_inline: bool = False  # name and address stand on one line, as in a letterhead or over an envelope's window
    is_addressed: bool = False  # it opens with "Mr" or "Attn"
    is_plain: bool = True  # no other of its lines could be the name
    rank: int = 0  # of its heading


def has_legal_form(text: str) -> bool:
    words = words_of(text)
    endings = ("".join(words[-count:]) for count in (1, 2, 3, 4) if len(words) > count)
    return any(ending in LEGAL_FORMS for ending in endings) or any(w in LEGAL_FORMS for w in words[1:] if len(w) > 3)


def could_be_name(text: str) -> bool:
    """Say whether a line may be a name: not a street, a label, a way to get in touch or a sentence."""
    words, folded = words_of(text), fold(text)
    if (
        not 0 < len(words) <= 9
        or not re.search(r"[^\W\d]{2}", text)
        or ":" in text
        or text[0] == "("
        or CONTACT.search(folded)
    ):
        return False
    if has_legal_form(text):
        return not re.search(r"\d{5}", text)
    is_street = any(map(str.isdigit, text)) and (
        text[0].isdigit() or re.search(r" \d+ ?\w?$", text) or not STREET_WORDS.isdisjoint(words)
    )
    is_label = _LABEL_WORDS.issuperset(words) or words[-1] in _LABEL_WORDS or words[-1].endswith(_STREET_ENDINGS)
    return not (is_street or is_label or re.search(r"\d{4}|\d[.,/]\d", text) or (len(words) > 4 and text[-1] in ".!?"))


def neighbour(view: View, place: Place, step: int, widest: float = WIDEST_GAP) -> Place | None:
    """Return the next cell above or below that shares an edge or its middle with this one."""
    lines, own, size = view.document.lines, place.cell, place.line.size
    for index in range(place.index + step, place.index + 6 * step, step):
        if not 0 <= index < len(lines) or (line := lines[index]).page != place.line.page:
            break
        gap = line.top - place.line.bottom if step > 0 else place.line.top - line.bottom
        if gap > widest * max(size, line.size):
            break
        for number, cell in enumerate(line.cells):
            if _is_aligned(own, cell, ALIGNED * size):
                return Place(index, line, number)
        if any(cell.left < own.right - size and own.left + size < cell.right for cell in line.cells):
            break
    return None


def named(view: View, lines: list[Range]) -> Block | None:
    """Make a block of some lines, if one of them can be its name. A company goes before a person."""
    names, is_addressed, for_attention = list[tuple[int, Range]](), False, list[tuple[int, Range]]()
    for number, (start, end) in enumerate(lines):
        if POSTCODE.search(view.text[start:end]) and not has_legal_form(view.text[start:end]):
            if (inline := _inline(view, [(start, end)])) and not names:
                return inline
            break
        attention, label = (one.match(view.folded, start, end) for one in (_ATTENTION, _NAME_LABEL))
        prefix = (
            attention or _SALUTATION.match(view.folded, start, end) or (label if label and ":" in label[0] else None)
        )
        is_addressed |= bool(prefix and prefix is not label)
        if could_be_name(view.text[(start := prefix.end() if prefix else start) : end]):
            (for_attention if attention else names).append((number, (start, end - (view.text[end - 1] == ","))))
    if not (names := names or for_attention):
        return None
    at, name = next((one for one in names if has_legal_form(view.text[slice(*one[1])])), names[0])
    span: Span = (name,)
    for number, before in (one for one in names if one[0] == at - 1):  # a long name wraps, or its legal form does
        if _wraps(view, before, name):
            at, span = number, (before, name)
    if len(span) == 1 and at + 1 < len(lines) and "".join(words_of(view.text[slice(*lines[at + 1])])) in LEGAL_FORMS:
        span = (name, lines[at + 1])
    is_company = has_legal_form(view.document.read(span))
    is_plain = names[0][0] == at if not is_company else not (len(span) > 1 or names[0][0] < at) or is_addressed
    if not is_company and any(number == at + 1 for number, _ in names) and _PERSON.fullmatch(view.text[slice(*name)]):
        is_plain = False  # the line below may be that person's company
    return Block(span, _address_in(view, lines[at + len(span) :]), lines, False, is_addressed, is_plain)


def address_blocks(view: View, is_label: Callable[[Range], bool]) -> Iterator[Block]:
    """Yield the block that each postcode ends. `is_label` says which lines are no part of one."""
    for index, line in enumerate(view.document.lines):
        for number, cell in enumerate(() if is_data(line) else line.cells):
            if not POSTCODE.search(view.document.text_of(cell)):
                continue
            if inline := _inline(view, _joined_cells(view, line.cells[: number + 1])):
                yield inline
                continue
            stack, place = [(cell.start, cell.end)], Place(index, line, number)
            while len(stack) <= MOST_LINES and (
                above := neighbour(view, place, -1, 1.0 if _has_name(view, stack) else 2.8)
            ):
                text, is_whole = view.document.text_of(above.cell), _has_name(view, stack)
                is_other = above.line.size > 1.5 * place.line.size or above.line.size < 0.8 * place.line.size
                if (
                    POSTCODE.search(text)
                    or is_label((above.cell.start, above.cell.end))
                    or (is_whole and (is_other or SEPARATOR.match(text)))
                ):
                    break
                if is_whole and (
                    _is_line_of_parts(view, above) or not (could_be_name(text) or _SALUTATION.match(fold(text)))
                ):
                    break
                stack.insert(0, (above.cell.start, above.cell.end))
                place = above
            if len(stack) > 1 and (block := named(view, stack)):
                block.lines = [*stack, *lines_under(view, Place(index, line, number))]
                yield block


def _has_name(view: View, stack: list[Range]) -> bool:
    return any(could_be_name(view.text[a:b]) for a, b in stack[:-1])


def _is_aligned(one: Cell, other: Cell, slack: float) -> bool:
    offsets = one.left - other.left, one.right - other.right, (one.left + one.right - other.left - other.right) / 2
    return min(map(abs, offsets)) <= slack


def _wraps(view: View, before: Range, name: Range) -> bool:
    first, second = view.place(before[0]).line, view.place(name[0]).line
    text = view.text[slice(*before)]
    return text[-1] in "&-" or view.text[name[0]] == "&" or (first.bold and second.bold) or view.text[name[0]].islower()


def _is_line_of_parts(view: View, place: Place) -> bool:
    """Whether a cell opens a line such as "Name • Street • Town"."""
    following = place.line.cells[place.number + 1 : place.number + 2]
    return (not view.text[place.cell.end - 1].isalnum() and view.text[place.cell.end - 1] in "•●·|") or any(
        len(view.document.text_of(cell)) == 1 and not view.text[cell.start].isalnum() for cell in following
    )


def _joined_cells(view: View, cells: list[Cell]) -> list[Range]:
    """The last cell, with those before it that only a bullet or a bar sets apart."""
    run = cells[-1:]
    for cell in reversed(cells[:-1]):
        if view.text[cell.end - 1] not in "•●·|▪■–" and view.text[run[0].start] not in "•●·|▪■–":
            break
        run.insert(0, cell)
    return [(cell.start, cell.end) for cell in run]


def _inline(view: View, cells: list[Range]) -> Block | None:
    pieces = []
    for start, end in cells:
        edges = [start, *(edge for cut in SEPARATOR.finditer(view.text, start, end) for edge in cut.span()), end]
        pieces += [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if words_of(view.text[a:b])]
    if len(pieces) > 1 and "".join(words_of(view.text[slice(*pieces[1])])) in LEGAL_FORMS:  # "Acme, Inc."
        pieces[:2] = [(pieces[0][0], pieces[1][1])]
    address = _address_in(view, pieces[1:])
    has_street = len(address) > 1 and any(any(map(str.isdigit, view.text[a:b])) for a, b in address[:-1])
    if not pieces or not could_be_name(name := view.text[slice(*pieces[0])]):
        return None
    return Block((pieces[0],), address, cells, True) if has_street or (address and has_legal_form(name)) else None


def _address_in(view: View, lines: list[Range]) -> Span:
    """From the first line with a figure to the one with the postcode."""
    last = next((n for n, (a, b) in enumerate(lines) if POSTCODE.search(view.text[a:b])), -1)
    own = [piece for piece in lines[: last + 1] if ":" not in view.text[slice(*piece)]]
    streets = (n for n, (a, b) in enumerate(own) if not could_be_name(view.text[a:b]))
    return tuple(own[min(next(streets, 0), max(0, len(own) - 2)) :])


def lines_under(view: View, place: Place) -> Iterator[Range]:
    for _ in range(MOST_LINES):
        if (below := neighbour(view, place, 1, 1.0)) is None:
            return
        place = below
        yield below.cell.start, below.cell.end
