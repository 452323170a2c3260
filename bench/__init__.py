"""Measurements. `make bench DATA=FOLDER` runs them all."""
