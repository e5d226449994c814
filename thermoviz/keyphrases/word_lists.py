"""The little grammar that keyphrases need beyond a part-of-speech table."""

# Each language's "of", which may stand inside a phrase, and the articles that may follow it.
CONNECTORS = {
    "ca": ("de d del dels", "la l les"),
    "en": ("of", ""),
    "es": ("de del", "la las los"),
    "fr": ("de d du des", "la l"),
    "it": ("di d del dell della dello dei degli delle", ""),
    "pt": ("de do da dos das", ""),
    "ro": ("de", ""),
}

# Of the languages with a table, those in which a phrase opens with its noun.
NOUN_FIRST = frozenset({"es", "fr"})

# Adjectives that point or praise but name no kind of thing: a "proposed method" is a method.
EMPTY_ADJECTIVES = {
    "en": "aforementioned appropriate certain considerable corresponding different excellent "
    "existing following given good important interesting main major new novel numerous obtained "
    "particular possible present presented previous proposed recent respective resulting suggested "
    "suitable typical useful various",
}

# Titles and scholars' abbreviations, which a tagger takes for names.
NON_NAMES = {"en": "al dr eq et etc fig figs mr mrs ms"}
