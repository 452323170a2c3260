"""Fits the shipped prior, and scores it on kinds of document that each fit left out."""
