"""Lists that a description asks for: a document's own series of like things, and how well each answers it."""
