"""What a language expects of each word: the table, its fit, its file and the shipped tables."""
