"""What a cell looks like, in any language."""

import re

_FIGURE = re.compile(
    r"(?:[-−–+(] ?)?(?:[$£€¥]|[A-Z]{2,3} )?-?\d[\d .,'’]*(?:×10[³⁶⁹])?(?: ?(?:%|[^\W\d]{1,3}\.?|[$£€]))?[-)*]?|[-−–—]"
)
_YEAR = r"(?:19|20)\d\d"
_DAY = rf"(?:{_YEAR}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:{_YEAR}|\d\d)|\d\d-\d\d-\d\d)"
_PERIOD = re.compile(
    rf"[-–]? ?(?:(?:{_DAY}|{_YEAR}(?:/\d\d(?!\d))?|\d\d? [^\W\d]{{3,9}}\.? {_YEAR})[-–/ ]{{0,3}}){{1,4}}"
)


def is_period(text: str) -> bool:
    return bool(_PERIOD.fullmatch(text))


def is_figure(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text)) and not is_period(text)


def digits_of(text: str) -> int:
    """A figure's signed digits: enough to see a column add up, whatever its separators mean."""
    number = int(re.sub(r"\D", "", text)[:30] or 0)
    return -number if re.match(r"[-−–(]", text) or text.endswith("-") else number
