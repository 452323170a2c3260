"""Bytes become words with boxes, then lines, sections, tables and label-value groups."""
