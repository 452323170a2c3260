"""Reads a field of rows from a whole table: one assignment of columns, and evidence that it is complete."""
