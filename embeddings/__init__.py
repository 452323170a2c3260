"""Candidates, neighbourhoods, the encoder, the Qdrant pattern store and the ranker."""
