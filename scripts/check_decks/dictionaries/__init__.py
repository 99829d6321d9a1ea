"""One reader for each dictionary's format. Each yields pairs of a headword and the text of one entry."""
