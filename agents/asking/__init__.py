"""Answering a question about any document, with tools over one shared context."""
