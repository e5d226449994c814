"""Files to text, and text to words."""
