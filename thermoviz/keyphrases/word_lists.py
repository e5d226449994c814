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

# Endings of plurals in -es that Snowball stems apart from their singulars: gases, libertades.
MISSED_PLURALS = {
    "en": ("ases", "ises", "nses", "buses", "nuses", "puses", "ruses", "tuses"),
    "es": ("es",),
}

# English: words that open a singular noun phrase, and endings in -s that can close one.
SINGULAR_DETERMINERS = "a an another each every this"
SINGULARS_IN_S = ("ss", "us", "is", "ics", "gas", "bias", "lens", "means", "series", "species")

# Adjectives that point or praise but name no kind of thing: a "proposed method" is a method.
EMPTY_ADJECTIVES = {
    "en": "aforementioned appropriate certain considerable corresponding different excellent "
    "existing following given good important interesting main major new novel numerous obtained "
    "particular possible present presented previous proposed recent respective resulting suggested "
    "suitable typical useful various",
}

# With a dot after them, these are titles and scholars' marks, which a tagger takes for names.
ABBREVIATIONS = {"en": "al dr eq et etc fig figs mr mrs ms prof"}

# Words that say when, or where in the text, and are no subject by themselves.
SIGNPOSTS = {
    "de": "abbildung absatz abschnitt artikel kapitel seite tabelle montag dienstag mittwoch "
    "donnerstag freitag samstag sonntag januar februar märz april mai juni juli august september "
    "oktober november dezember",
    "en": "abstract article chapter figure introduction page section table monday tuesday "
    "wednesday thursday friday saturday sunday january february march april may june july august "
    "september october november december today yesterday",
    "es": "artículo capítulo figura página sección tabla lunes martes miércoles jueves viernes "
    "sábado domingo enero febrero marzo abril mayo junio julio agosto septiembre octubre "
    "noviembre diciembre",
    "fr": "article chapitre figure page section lundi mardi mercredi jeudi vendredi samedi "
    "dimanche janvier février avril mai juin juillet août septembre octobre novembre décembre",
}
