"""Takes the dotted leaders out of a line, and notes on the word before each how far it ran."""

import re

from documents.tables.strips import Token

_DOTS = ".…·"
_INNER = re.compile(r"(.*?[^.…·_])([.…·_]{4,}|…{2,})([^.…·_].*)")
FEWEST_DOTS = 4  # three are an ellipsis, or stand for a missing figure


def without_leaders(tokens: list[Token]) -> list[Token]:
    """Return a line's words, which come from the left. A line of nothing but dots stays as it is."""
    if not any(token.text[-1] in _DOTS or ".." in token.text for token in tokens):
        return tokens
    tokens, found, at = [part for token in tokens for part in _parted(token)], list[Token](), 0
    while at < len(tokens):
        word, after = tokens[at], at + 1
        size, kept = word.bottom - word.top, word.text.rstrip(_DOTS)
        while after < len(tokens) and not tokens[after].text.strip(_DOTS):
            if tokens[after].left - tokens[after - 1].right > size:
                break
            after += 1
        dots = "".join(one.text for one in tokens[at:after])[len(kept) :].replace("…", "...")
        is_spaced = bool(kept) and after > at + 1 and all(len(one.text) == 1 for one in tokens[at + 1 : after])
        if (len(dots) < FEWEST_DOTS and not (is_spaced and len(dots) > 1)) or not (kept or found):
            found += tokens[at:after]
        else:
            found += [_slice(word, 0, len(kept))] if kept else []
            found[-1] = found[-1]._replace(led_to=tokens[after - 1].right)
        at = after
    return found


def _parted(token: Token) -> list[Token]:
    """A leader may run from a label to its figure without a space."""
    if not (found := _INNER.fullmatch(token.text)) or "_" in found[2]:
        return [token]
    return [_slice(token, 0, found.end(2)), _slice(token, found.end(2), len(token.text))]


def _slice(token: Token, start: int, end: int) -> Token:
    """A part of a word, in which a dot is half as wide as a letter."""
    widths = [0.5 if letter == "." else 1 for letter in token.text]
    unit = (token.right - token.left) / sum(widths)
    left, right = (token.left + unit * sum(widths[:at]) for at in (start, end))
    return token._replace(text=token.text[start:end], left=left, right=right, start=token.start + start)
