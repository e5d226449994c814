"""The little grammar that keyphrases need beyond a part-of-speech table."""


def _with_plurals(nouns: str) -> str:
    return " ".join(f"{noun} {noun}s" for noun in nouns.split())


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
# What a verb adds there to make its third person plural.
THIRD_PERSON = {"es": "n", "fr": "nt"}

# English plurals in -es that Snowball stems apart from their singulars.
MISSED_PLURALS = ("gases", "iases", "lenses", "buses", "nuses", "puses", "ruses", "tuses")

SINGULARS_IN_S = ("ss", "us", "is", "ics", "gas", "lens", "series", "species", "news", "means")

# English words that tell whether a noun phrase is the subject of a clause, and whether it goes on.
SINGULAR_DETERMINERS = "a an another each every"
DETERMINERS = f"{SINGULAR_DETERMINERS} the this its his her their my our your"
CONJUNCTIONS = (
    "although and as because before but if once or since so that then unless until when whenever "
    "where whereas while"
)
AFTER_NOUNS = (
    "are can could did do had have may might must of should that were which who will would"
)

# English words whose neighbours are more often terms ("in data mining"), or less ("this method").
PREPOSITIONS = "and for from in of on or to using via with"
POINTERS = "its many other our several some such their these this three two"
# English nouns that only wrap a subject: "the clustering problem" is about clustering.
SHELL_NOUNS = "approach approaches studies study stuff work " + _with_plurals(
    "amount application case effect example experiment framework issue kind method number paper "
    "part problem result side solution sort task technique thing way"
)

PARTICLES = "away by down in off on out over up"

# Other languages' articles and the like, which an English text has only in quotations and names.
FOREIGN = {
    "en": "aux avec dans das dei del della der des du een ein eine el et het il la las le les los "
    "que una und une"
}

# What opens and closes a letter.
COURTESIES = {
    "de": "geehrte geehrter grüsse grüssen hallo",
    "en": "cheers dear greetings hello hey hi please regards sincerely thanks",
    "es": "atentamente hola saludos",
    "fr": "bonjour cordialement salutations",
}
# With one of these, the nouns that open a line are a salutation.
ADDRESSES = {
    "de": "damen liebe lieber",
    "en": "chairman colleagues everyone excellencies fellow friends gentlemen madam sir wishes",
    "es": "estimada estimado querida querido queridos señores",
    "fr": "cher chère chers messieurs",
}
IN_SALUTATIONS = {"de": "meine sehr und", "en": "all and best good kind my of the", "fr": "et mes"}
PERSONAL = {"en": "he her him his i me my she you your"}

# English adjectives that point or praise, and name nothing: a "proposed method" is a method.
EMPTY_ADJECTIVES = (
    "aforementioned appropriate certain considerable corresponding different excellent existing "
    "following given good important interesting main major new novel numerous obtained particular "
    "possible present presented previous proposed recent respective resulting suggested suitable "
    "typical useful various whole"
)

# With a dot after them, these are titles and scholars' marks, which a tagger takes for names.
ABBREVIATIONS = {"en": "al dr eq etc fig figs mr mrs ms prof"}

# Words that say when, where or how much ("on Monday", "in front of"), and are no subject alone.
SIGNPOSTS = {
    "de": "abbildung absatz abschnitt artikel kapitel seite tabelle montag dienstag mittwoch "
    "donnerstag freitag samstag sonntag januar februar märz april mai juni juli august september "
    "oktober november dezember",
    "en": "abstract article chapter figure introduction page section table monday tuesday "
    "wednesday thursday friday saturday sunday january february march april may june july august "
    "september october november december today yesterday last next century centuries "
    "cents dollars feet inches kilometers kilometres meters metres miles percent "
    "addition behalf course difference fact front instance spite "
    + _with_plurals(
        "afternoon evening morning minute hour day weekday week month year decade side thing way "
        "dozen hundred thousand million billion third fourth fifth sixth seventh eighth ninth "
        "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth "
        "nineteenth twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth "
        "hundredth thousandth millionth"
    ),
    "es": "artículo capítulo figura página sección tabla lunes martes miércoles jueves viernes "
    "sábado domingo enero febrero marzo abril mayo junio julio agosto septiembre octubre "
    "noviembre diciembre",
    "fr": "article chapitre figure page section lundi mardi mercredi jeudi vendredi samedi "
    "dimanche janvier février avril mai juin juillet août septembre octobre novembre décembre",
}
