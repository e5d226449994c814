"""The Corpus page: a collection's documents, groups, trends, map and concordance."""
