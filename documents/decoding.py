"""Bytes to text, for documents and for the files that people type."""

import re
import unicodedata

import chardet
import webencodings

# What people save in today. With every code page that ever was, a short text is often taken for an obscure one.
_WESTERN = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252"
_IN_USE = (
    f"{_WESTERN} cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp874 koi8-r cp932 euc-jp iso-2022-jp gb18030 big5 cp949"
)
_CONTROLS = bytes([*range(9), *range(14, 27), *range(28, 32)])
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_INVISIBLE = dict.fromkeys(
    map(ord, "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff\x1a")
)
_SHAPED = {  # Latin ligatures, and the joined forms in which Arabic is printed
    code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0xFB00, 0xFDFC), *range(0xFE70, 0xFEFD))
}
_PLAIN = _INVISIBLE | _SHAPED
MOST_CONTROLS = 0.08  # of the characters; one in ten of random bytes is a control character


def decode(data: bytes, declared: str | None = None) -> str | None:
    """Return the text, with plain newlines and no control characters, or None where the bytes are no text.

    `declared` is the character set that the format states, if it has a way to.
    """
    name = codec_for(declared or "")
    if name in (None, "utf-8", "cp1252"):  # software declares these two without looking
        name = _detect(data, _WESTERN if name else _IN_USE)
    text = _TERMINAL_COLOUR.sub("", data.decode(name or "utf-8", "replace").rstrip("\x00"))
    text, controls = _CONTROL.subn("", text)
    if controls > max(4, MOST_CONTROLS * len(text)):
        return None
    return re.sub(r"\r+\n|\r", "\n", text) if "\r" in text else text


def codec_for(label: str) -> str | None:
    """Return Python's codec for a declared character set. Where mail says GB2312 or Shift_JIS, it means a superset."""
    stated = webencodings.lookup(label)
    return stated.codec_info.name if stated and stated.name not in ("replacement", "x-user-defined") else None


def clean(text: str) -> str:
    """Return the text in composed characters, with ligatures spelled out and invisible marks dropped."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN))


def _detect(data: bytes, candidates: str) -> str | None:
    if data.count(0) < len(data) / 10:  # a stray control character would pass for UTF-16, or for no text at all
        data = data.translate(None, _CONTROLS if data.isascii() else _CONTROLS + b"\x1b")  # ISO-2022 escapes
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates.split(), compat_names=False)
    return found["encoding"]
