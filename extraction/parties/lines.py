"""What one line of a block may be: a name, a street, a postcode with its town, or a way to get in touch."""

import re

from documents.folding import any_of, fold, words_of
from records import languages
from records.types.organization import LEGAL_FORMS
from records.types.postal_address import STREET_WORDS

LONGEST_NAME = 9  # words
BULLETS = "•●·▪■◦|"
SEPARATOR = re.compile(rf" [-–—*/] | ?[{BULLETS}] ?|, ")
CONTACT = re.compile(rf"@|www\.|https?:|^\W*\+\d|^\W*{any_of(languages.words('contact_words'))}\b")
SALUTATION = re.compile(rf"{any_of(languages.words('addressing_words'))}(?:(?<!\.)\b\.?:? ?|(?<=\.) )")
ATTENTION = re.compile(rf"{any_of(languages.words('attention_words'))}\b\.?:? ?")
NAME_LABEL = re.compile(rf"{any_of(languages.words('name_labels'))} ?: ?")
PERSON = re.compile(r"[A-ZÀ-Ý][^\W\dA-Z]*\.?(?:[ -][A-ZÀ-Ý][^\W\dA-Z]*\.?){1,2}")

_TOWN = r"[A-ZÀ-Ý'][^\W\d]"
_POSTCODE = re.compile(
    # Before its town, at the start of a part or after a house number
    rf"(?:^|(?<=[,{BULLETS}–-] ))(?:[A-Z]{{1,3}}[ -]{{1,3}})?(?:\d{{4}} ?[A-Z]{{2}},? |\d{{4,5}},? ?(?:- )?|\d{{3}} \d\d )(?={_TOWN})"
    rf"|(?:(?<=[^\W\d] \d)|(?<=[^\W\d] \d\d)) \d{{5}} (?={_TOWN})"
    # After its town, or its state
    r"|\b[A-Z]{2,3},? \d{4,5}(?:-\d{4})?(?=,|$| [A-Z])(?<![A-Z]{3} \d{5})|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
    r"|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|(?<=[a-z], )\d{5,6}(?:,|$)|(?<=[a-z] )[-–] ?\d{6}\b"
)
_LABEL_WORDS = frozenset(map(fold, languages.words("label_words")))
STREET_ENDINGS = tuple(map(fold, languages.words("address.street_endings")))
_DEPARTMENT = re.compile(any_of(languages.words("departments")))


def has_postcode(text: str) -> bool:
    """Say whether a line has a postcode, and not only a house number or a box number that looks like one."""
    after = ((found[0], words_of(SEPARATOR.split(text[found.end() :])[0])) for found in _POSTCODE.finditer(text))
    return any(STREET_WORDS.isdisjoint([*words_of(code), *rest[1:]]) for code, rest in after)


def is_legal_form(text: str) -> bool:
    return "".join(words_of(text)) in LEGAL_FORMS


def has_legal_form(text: str) -> bool:
    """Say whether a name ends in one, or has a long one in it. Short ones are also words and initials."""
    words = words_of(text)
    endings = ("".join(words[-count:]) for count in (1, 2, 3, 4) if len(words) > count)
    return any(ending in LEGAL_FORMS for ending in endings) or any(w in LEGAL_FORMS for w in words[1:] if len(w) > 3)


def name_length(text: str) -> int:
    """Return how much of a line is its name: up to a legal form that more follows, and without a number in brackets."""
    for cut in re.finditer(r",(?= )|(?= [a-z]{2,} )(?! (?:und|and|et|en) )| ?\(\w{0,3}[\d -]+\)$", text):
        name, rest = text[: cut.start()], text[cut.end() :]
        if cut[0].endswith(")") or (
            has_legal_form(name) and not is_legal_form(rest.split(",")[0]) and not has_legal_form(rest)
        ):
            return len(name)
    return len(text.removesuffix(","))


def has_figure(text: str) -> bool:
    return any(map(str.isdigit, text))


def could_be_name(text: str) -> bool:
    """Say whether a line may be a name: not a street, a label, a department, a way to get in touch or a sentence."""
    words, folded = words_of(text), fold(text)
    if not 0 < len(words) <= LONGEST_NAME or not re.search(r"[^\W\d]{2}", text) or re.search(r"^\(|:", text):
        return False
    if CONTACT.search(folded) or _DEPARTMENT.fullmatch(folded):
        return False
    if has_legal_form(text):
        return not re.search(r"\d{5}", text)
    is_numbered = text[0].isdigit() or re.search(r" \d+ ?\w?$", text) or not STREET_WORDS.isdisjoint(words)
    is_street = (has_figure(text) and is_numbered) or words[-1].endswith(STREET_ENDINGS)
    is_sentence = len(words) > 4 and text[-1] in ".!?"
    return not (is_street or is_sentence or words[-1] in _LABEL_WORDS or re.search(r"\d{4}|\d[.,/]\d", text))
