"""One reader for each format. Each gives pages of words, or blocks where a format has no pages."""
