"""How right records are: one scorer for `eval`, qualification, calibration, audits and the benchmarks."""
