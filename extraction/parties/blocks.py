"""A block of lines that names someone, and which of its lines are the name and the address."""

from dataclasses import dataclass, field

from documents.folding import words_of
from documents.model import Range, Span
from extraction.parties import lines as kinds
from extraction.parties.lines import could_be_name, has_figure, has_legal_form, has_postcode, is_legal_form
from extraction.view import View
from records.types.organization import LEGAL_FORMS


@dataclass(eq=False)
class Block:
    name: Span
    text: str  # of the name
    address: Span = ()
    lines: list[Range] = field(default_factory=list)  # all that belongs to it
    is_inline: bool = False  # name and address stand on one line, as in a letterhead or over an envelope's window
    is_addressed: bool = False  # it opens with "Mr" or "Attn"
    is_plain: bool = True  # no other of its lines could be the name

    @property
    def start(self) -> int:
        return self.name[0][0]

    @property
    def is_company(self) -> bool:
        return has_legal_form(self.text)

    @property
    def key(self) -> str:
        """What two spellings of its name share."""
        words = words_of(self.text)
        return "".join(word for word in words if word not in LEGAL_FORMS and len(word) > 1) or "".join(words)


def block_of(view: View, lines: list[Range]) -> Block | None:
    """Make a block of some lines, if one of them can be its name. A company goes before a person."""
    names, for_attention, is_addressed = dict[int, Range](), dict[int, Range](), False
    for number, (start, end) in enumerate(lines):
        if has_postcode(view.text[start:end]):
            if not names and (inline := inline_block(view, [(start, end)])):
                return inline
            break
        attention = kinds.ATTENTION.match(view.folded, start, end)
        greeting = attention or kinds.SALUTATION.match(view.folded, start, end)
        prefix, is_addressed = (
            greeting or kinds.NAME_LABEL.match(view.folded, start, end),
            is_addressed or bool(greeting),
        )
        start = prefix.end() if prefix else start
        if could_be_name(view.text[start : (end := start + kinds.name_length(view.text[start:end]))]):
            (for_attention if attention else names)[number] = start, end
    if not (names := names or for_attention):
        return None
    first = min(names)
    at = next((number for number, name in names.items() if has_legal_form(view.text[slice(*name)])), first)
    span: Span = (names[at],)
    if at - 1 in names and _wraps(view, names[at - 1], names[at]):
        at, span = at - 1, (names[at - 1], *span)
    elif any(is_legal_form(view.text[slice(*after)]) for after in lines[at + 1 : at + 2]):
        span = (*span, lines[at + 1])
    block = Block(span, view.document.read(span), _address_in(view, lines[at + len(span) :]), lines)
    block.is_addressed = is_addressed
    if block.is_company:  # a line above it may be a part of its name, or a person there
        is_whole = len(span) == 1 or is_legal_form(view.text[slice(*span[1])])
        is_under_person = len(words_of(block.text)) > 2 and bool(
            kinds.PERSON.fullmatch(view.text[slice(*names[first])])
        )
        block.is_plain = is_addressed or (is_whole and (at == first or is_under_person))
    else:  # the line below may be that person's company
        block.is_plain = not (at + 1 in names and kinds.PERSON.fullmatch(block.text))
    return block


def inline_block(view: View, cells: list[Range]) -> Block | None:
    """Make a block of a line such as "Name • Street • Town"."""
    pieces = []
    for start, end in cells:
        edges = [start, *(edge for cut in kinds.SEPARATOR.finditer(view.text, start, end) for edge in cut.span()), end]
        pieces += [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if words_of(view.text[a:b])]
    if len(pieces) > 1 and is_legal_form(view.text[slice(*pieces[1])]):  # "Acme, Inc."
        pieces[:2] = [(pieces[0][0], pieces[1][1])]
    if not pieces or not could_be_name(name := view.text[slice(*pieces[0])]):
        return None
    address = _address_in(view, pieces[1:])
    is_whole = any(has_figure(view.text[a:b]) for a, b in address[:-1]) or (address and has_legal_form(name))
    return Block((pieces[0],), name, address, cells, is_inline=True) if is_whole else None


def _wraps(view: View, before: Range, name: Range) -> bool:
    is_bold = view.place(before[0]).line.bold and view.place(name[0]).line.bold
    return view.text[before[1] - 1] in "&-" or view.text[name[0]] == "&" or view.text[name[0]].islower() or is_bold


def _address_in(view: View, lines: list[Range]) -> Span:
    """From the first line that is no name to the one with the postcode."""
    last = next((n for n, (a, b) in enumerate(lines) if has_postcode(view.text[a:b])), -1)
    own = [piece for piece in lines[: last + 1] if ":" not in view.text[slice(*piece)]]
    streets = (n for n, (a, b) in enumerate(own) if not could_be_name(view.text[a:b]))
    return tuple(own[min(next(streets, 0), max(0, len(own) - 2)) :])
