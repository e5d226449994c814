"""Explore: a text, the temperature slider and the curves."""
