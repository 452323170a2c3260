"""Finds proper names in prose: runs of capitalised words, cut where one name ends and the next begins."""

from collections.abc import Iterator
from itertools import pairwise, takewhile, zip_longest

from extraction.proposers.entities import gazetteer
from extraction.proposers.entities.language import terms, words
from extraction.proposers.entities.prose import HEADS, WANTED, Prose, Token
from records.templates.terms import is_term

LONGEST_ITEMS = 60  # characters, of the last two in a list within a name
_LINKS = ("prepositions", "conjunctions", "articles")


class Name:
    """One mention of a named thing."""

    def __init__(self, prose: Prose, tokens: list[Token]) -> None:
        self.tokens, self.start, self.end = tokens, tokens[0].start, tokens[-1].end
        self.text, self.head, self.allowed_as = prose.written(tokens), _head(tokens), prose.allowed_as(tokens)


def names_in(prose: Prose) -> list[Name]:
    """Return every name in the order of the text, whatever it names."""
    return [name for run in _runs(prose) for name in _cut(prose, run)]


def _head(tokens: list[Token]) -> Token | None:
    """Return the noun that says what the thing is: the last before any preposition, or else the first after it.

    Of two wanted kinds the first leads. So does one that opens a long name, unless another kind follows. An owner
    gives way to a wanted kind after it ("University of Leeds Press").
    """
    own = list(takewhile(lambda token: not token.is_small("prepositions"), tokens))
    heads, rest = [token for token in own if token.role in HEADS], tokens[len(own) :]
    if not heads:
        return next((token for token in rest if token.role in HEADS), None)
    if (own[0].role == "word" and len(tokens) > 2) or heads[-1].role == "plural":
        return next((token for token in heads if token.role == "other-kind"), heads[0])
    if heads[-1].role == "other-thing":
        return next((b for a, b in pairwise(rest) if a.capital and b.role == "word"), heads[-1])
    return [heads[-1], *takewhile(lambda token: token.role == "word", reversed(heads))][-1]


def _runs(prose: Prose) -> Iterator[list[Token]]:
    """Yield each stretch of capitalised words, with the small words that may link them."""
    run: list[Token] = []
    for token, following in zip_longest(prose.tokens, prose.tokens[1:]):
        if run and _continues(prose, run, token):
            if token.folded.startswith(terms("elisions")) or is_term(prose.spec.inner_words, token.folded):
                token.capital |= any(one.role == "word" for one in run)
            if token.capital or token.is_small(*_LINKS) or _is_small_kind(prose, run, token, following):
                run.append(token)
                continue
        yield run
        run = [token] if token.capital else []
    yield run


def _continues(prose: Prose, run: list[Token], token: Token) -> bool:
    """Say whether a token may go on with the run.

    Punctuation ends a run, except in a list within a name. So does the possessive of a place or a named thing, but
    not that of a founder.
    """
    last, gap = run[-1], prose.text[run[-1].end : token.start].removeprefix(run[-1].possessive)
    if gap == ", ":
        return _is_inner_list(prose, run, prose.between(token.start, token.start + LONGEST_ITEMS)[:3])
    if last.possessive and (last.role in HEADS or prose.allowed_as([last]) or _ends_in_place(prose, run)):
        return False
    return gap in (" ", "") and (last.capital or last.role != "word")


def _is_inner_list(prose: Prose, run: list[Token], items: list[Token]) -> bool:
    """Say whether "B and C" go on with a name's kinds, or with its subjects: "Bank of Trade, Craft and Industry"."""
    if [one.is_small("conjunctions") for one in items] != [False, True, False] or not items[2].capital:
        return False
    if _head(items):
        return all(one.role in WANTED for one in (run[-1], items[0], items[2]))
    has_subject = len(run) > 2 and run[-2].is_small("prepositions") and any(one.role == "word" for one in run)
    return has_subject and not _ends_in_place(prose, run) and not gazetteer.places_named(items[0].folded)


def _ends_in_place(prose: Prose, tokens: list[Token]) -> bool:
    return any(gazetteer.is_well_known(prose.written(tokens[-size:])) for size in (1, 2))


def _is_small_kind(prose: Prose, run: list[Token], token: Token, following: Token | None) -> bool:
    """Say whether a kind in lower case ends this name: after an article and a proper name, and before no other noun."""
    last, qualifies = run[-1], following and following.role in HEADS and following.start == token.end + 1
    if token.role != "word" or qualifies or not last.capital or last.role in HEADS or last.possessive:
        return False
    leads = [*prose.before(run[0].start, 1), *run[:-1][:1]]
    is_place = gazetteer.nationality(last.folded) or gazetteer.places_named(prose.written(run))
    return any(lead.folded in words("definite_articles") for lead in leads) and not is_place


def _cut(prose: Prose, run: list[Token]) -> Iterator[Name]:
    """Yield the names in a run, without the words at its ends that belong to none."""
    while run and (not run[0].capital or _only_leads(prose, run)):
        run = run[1:]
    while run and not run[-1].capital and run[-1].role != "word":
        run = run[:-1]
    for index in range(1, len(run)):
        if run[index - 1].capital and not run[index].capital and _breaks_at(prose, run, index):
            yield from _cut(prose, run[:index])
            yield from _cut(prose, run[index:])
            return
    if run:
        yield Name(prose, run)


def _only_leads(prose: Prose, run: list[Token]) -> bool:
    """Say whether the first word has its capital for another reason: it opens a sentence, or is an adjective of place."""
    first, rest = run[0], run[1:]
    if first.folded in words("openers"):
        is_opener = first.folded in words("never_first") or prose.opens_sentence(first.start)
        return is_opener and not (rest and gazetteer.is_well_known(prose.written(run[:2])))
    phrase = " ".join(token.folded for token in [*prose.before(first.start, 1), first])
    if not rest or not rest[0].capital or not is_term(terms("descriptions"), phrase) or prose.allowed_as(run):
        return False
    own = rest[:1] if gazetteer.nationality(first.folded) else rest  # a nationality often belongs to the name
    return bool(prose.allowed_as(rest) or (_head(own) and not all(map(prose.is_generic, own))))


def _breaks_at(prose: Prose, run: list[Token], index: int) -> bool:
    """Say whether the small words that start at `index` stand between two names, and not inside one."""
    left, link = run[:index], list(takewhile(lambda token: not token.capital, run[index:]))
    rest = run[index + len(link) :]
    right = _first_part(rest)
    if not rest or prose.allowed_as(run):
        return False
    if link[0].is_small("conjunctions"):
        if link[1:]:  # "Bank of Trade and of Craft", but "and the" opens another name
            return bool(_head(right)) or not link[1].is_small("prepositions")
        return not prose.allowed_as(left + link + right) and _conjunction_breaks(prose, left, right)
    if not link[0].is_small("prepositions") or (not _head(left) and prose.allowed_as(rest)):
        return True
    return _preposition_breaks(prose, left, link, rest)


def _conjunction_breaks(prose: Prose, left: list[Token], right: list[Token]) -> bool:
    """Say whether a conjunction joins two names, and not two of one name's founders, subjects or kinds."""
    first, second = _head(left), _head(right)
    has_subject = any(token.is_small("prepositions") for token in left)
    if prose.allowed_as(left) or prose.allowed_as(right):
        return True
    if not first:  # "Smith and Jones Bank", unless they end a list
        return not second or right[0] is second or len(left) > 2 or prose.text.endswith(", ", 0, left[0].start)
    if not second:  # "Bank of Trade and Craft"
        return left[-1] is first or not has_subject or _ends_in_place(prose, left) or _ends_in_place(prose, right)
    if first.role == "other-kind" and has_subject:  # "Union of Trade and Savings Banks"
        return len(right) > 2 or not right[-1].folded.endswith(terms("plural_endings"))
    is_bare = len(right) <= 3 and second.role != "other-thing" and all(map(prose.is_known, right[:2]))
    return left[-1] is not first or not is_bare  # "Tide Bank and Trust"


def _preposition_breaks(prose: Prose, left: list[Token], link: list[Token], rest: list[Token]) -> bool:
    """Say whether what follows a preposition is a name of its own, and not this one's subject or place."""
    first, second, has_article = _head(left), _head(_first_part(rest)), len(link) > 1
    if second and second.role in WANTED and (has_article or not first or first.role != "other-kind"):
        is_subject = len(rest) == 1 and prose.is_generic(second)
        return not is_subject and (has_article or rest[0] is second or link[0].is_small("loose_prepositions"))
    if not first:  # a person, and their employer
        return bool(second) and link[-1].is_small("definite_articles")
    has_subject = any(token.is_small("prepositions") for token in left)
    if second and (has_subject or rest[0].folded not in words("territories")):
        return has_subject or (has_article and not all(map(prose.is_known, left)))
    return first.role == "word" and link[0].is_small("locatives")


def _first_part(tokens: list[Token]) -> list[Token]:
    """Return the tokens up to the next linking word."""
    return list(takewhile(lambda token: token.capital or token.role == "word", tokens))
