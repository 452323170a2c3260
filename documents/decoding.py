"""Bytes to text, for documents and for the files that people type."""

import codecs
import re
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"""<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"))
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_WESTERN = set("àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœ£€¥§°²³½¼±×«»–—‘’‚“”„…•·©®™ºª¿¡\u00a0\u00adµ´")


def decode(data: bytes, declared: str | None = None) -> str | None:
    """The text, with plain newlines, or None where the bytes are no text."""
    for encoding in _encodings(data, declared):
        try:
            text = data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        if len(_CONTROL.findall(text)) > len(text) / 100:
            return None
        return re.sub(r"\r+\n|\r", "\n", text)
    return _guess(data)


def clean(text: str) -> str:
    """Composed characters, with ligatures spelled out and invisible marks dropped."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE | _LIGATURES))


def _encodings(data: bytes, declared: str | None) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    head = data[:2000]
    if head[1::2].count(0) > len(head) / 4:
        return ["utf-16-le"]
    if head[::2].count(0) > len(head) / 4:
        return ["utf-16-be"]
    if not declared and (found := _DECLARED.search(head)):
        declared = found[1].decode()
    if declared and declared.lower() in ("iso-8859-1", "latin1", "latin-1"):
        declared = "cp1252"  # as browsers read it
    return ["utf-8", *([declared] if declared else []), *(["cp1252"] if _looks_western(data) else [])]


def _looks_western(data: bytes) -> bool:
    """Statistics confuse the Latin code pages on short texts, so the commonest one is tried first."""
    text = data[:100_000].decode("cp1252", "replace")
    unusual = [character.lower() for character in text if not character.isascii()]
    return set(unusual) <= _WESTERN and not re.search(r"[^\x00-\x7f\W]{4}", text)


def _guess(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data).best()
    return decode(str(best).encode()) if best else None
