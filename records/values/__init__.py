"""Finding and reading typed values in text."""
