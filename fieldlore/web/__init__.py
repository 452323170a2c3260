"""The review workbench: an HTTP API, and the static page that uses it."""
