"""The HTTP API, one file for each screen that it serves."""
