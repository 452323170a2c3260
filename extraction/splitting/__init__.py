"""Finds the documents in a file: which pages start one, and which attachments are one."""
