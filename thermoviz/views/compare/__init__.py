"""Compare: two texts, groups or vocabularies word by word, and the passages that texts share."""
