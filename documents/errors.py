"""Why a file could not be read."""

from typing import Literal

Code = Literal[
    "empty",
    "corrupt",
    "password_required",
    "unsupported",
    "no_text",
    "too_large",
    "too_many_pages",
    "too_many_pixels",
    "too_large_unpacked",
    "too_much_text",
    "too_deeply_nested",
    "timeout",
    "out_of_memory",
    "reader_crashed",
    "unreachable",
]


class Unreadable(Exception):
    """The file is at fault, so trying again will not help. The message never quotes its content."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class NeedsOcr(Exception):
    """Raised instead of a slow reading, for callers that send scans down a lane of their own."""
