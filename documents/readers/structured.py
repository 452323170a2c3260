"""XML and JSON as data: a line for each value, with its name as the label and its path in `Line.path`.

A path has local names, without namespaces: `/Order/Line[2]/Price`, `/Order/Total/@currency`. Positions count from 1,
and stand on the members of an array and on elements that have a sibling of their name.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from babel.numbers import list_currencies

from documents.decoding import clean
from documents.raw import Block, RawPage
from documents.reader import File
from documents.readers.package import local_name, parse_xml
from documents.typography import plain_number

Repeat = tuple[str, int] | None
_ENCODED_FILE = re.compile(r"[\w+/=,:;-]{1000,}|(?:[\w+/=]{60,}+ ){15}.*")
_SCHEMA_HINT = "{http://www.w3.org/2001/XMLSchema-instance}"
_CURRENCIES = list_currencies()


def read_xml(file: File) -> list[RawPage]:
    root = parse_xml(file.text.lstrip().encode(), "utf-8")
    return [RawPage(None, "flow", blocks=list(_element(root, f"/{local_name(root)}", 1, None)))]


def read_json(file: File) -> list[RawPage]:
    content = json.loads(file.text, parse_float=Decimal, parse_int=Decimal)
    return [RawPage(None, "flow", blocks=list(_member("", content, "", 0, None)))]


def _element(element: Any, path: str, depth: int, repeat: Repeat) -> Iterator[Block]:
    name, children = local_name(element), list(element.iterchildren("{*}*"))
    attributes = {key.rpartition("}")[2]: value for key, value in element.items() if not key.startswith(_SCHEMA_HINT)}
    is_prose = children and any((text or "").strip() for text in (element.text, *(one.tail for one in children)))
    if is_prose or (not children and (element.text or "").strip()):
        text = "".join(element.itertext()).strip()
        currency = next((value for value in attributes.values() if value in _CURRENCIES), None)
        yield from _value(
            name, f"{text} {currency}" if currency and re.fullmatch(r"-?[\d.]+", text) else text, path, repeat
        )
        children = []
    elif children or attributes:
        yield Block([_label(name)], heading=depth, repeat=repeat)
    for key, value in attributes.items():
        yield from _value(key, value, f"{path}/@{key}", repeat)
    counts, seen = Counter(map(local_name, children)), Counter[str]()
    for child in children:
        seen[name := local_name(child)] += 1
        is_member = counts[name] > 1 and (len(child) or not (child.text or "").strip())
        inner = f"{path}/{name}" + (f"[{seen[name]}]" if counts[name] > 1 else "")
        yield from _element(child, inner, depth + 1, (f"{path}/{name}", seen[name] - 1) if is_member else repeat)


def _member(name: str, value: Any, path: str, depth: int, repeat: Repeat) -> Iterator[Block]:
    if isinstance(value, dict):
        if name and value:
            yield Block([_label(name)], heading=depth, repeat=repeat)
        # A plain value that came after an object would seem to stand under that object's heading.
        for key, inner in sorted(value.items(), key=lambda item: isinstance(item[1], dict | list)):
            yield from _member(key, inner, f"{path}/{key}", depth + 1, repeat)
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            member = (path or "/", index) if isinstance(inner, dict | list) else repeat
            yield from _member(name, inner, f"{path or '/'}[{index + 1}]", depth, member)
    elif isinstance(value, Decimal):
        yield from _value(name, plain_number(value) if abs(value.adjusted()) < 40 else str(value), path, repeat)
    elif value is not None:
        yield from _value(name, value if isinstance(value, str) else json.dumps(value), path, repeat)


def _value(name: str, text: str, path: str, repeat: Repeat) -> Iterator[Block]:
    text = " ".join(clean(text).encode(errors="replace").decode().split())
    if text and not _ENCODED_FILE.fullmatch(text):
        yield Block([f"{_label(name)}:", text] if name else [text], path=path, repeat=repeat)


def _label(name: str) -> str:
    """The words of a name such as OrderID or order_id."""
    name = name.encode(errors="replace").decode()
    cuts = (
        index > 0
        and letter.isupper()
        and (name[index - 1].islower() or (name[index - 1].isupper() and name[index + 1 : index + 2].islower()))
        for index, letter in enumerate(name)
    )
    return " ".join(
        re.sub(r"[_:-]", " ", "".join(" " * cut + letter for cut, letter in zip(cuts, name, strict=True))).split()
    )
