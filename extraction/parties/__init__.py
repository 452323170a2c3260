"""Whose block a name, an address or a number stands in: by headings, and by the customs of letters."""
