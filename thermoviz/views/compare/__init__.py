"""Compare: two texts against each other, or one text against two vocabularies."""
