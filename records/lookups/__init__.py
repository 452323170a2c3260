"""Matching a record against the user's own tables."""
