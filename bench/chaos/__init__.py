"""A seeded stream with faults, checked against the same stream without. `make chaos` runs it."""
