"""Vocabularies: browse one, or make, save and load your own."""
