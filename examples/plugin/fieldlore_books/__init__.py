"""An example plug-in for Fieldlore. Nothing is imported here, so that the sandbox loads the reader alone."""
