"""Routing, and the specialists that choose among candidates."""
