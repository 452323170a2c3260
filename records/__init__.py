"""Templates, value types, observations, corrections, coalescing and checks. No I/O."""
