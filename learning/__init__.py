"""Proposals, qualification and evaluation."""
