"""Benchmarks of tables: `drawn` ones of random shape, `peers`, and `scale`."""
