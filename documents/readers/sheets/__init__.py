"""Spreadsheets. Each format gives its visible cells with their styles, and `display` says what they show."""
