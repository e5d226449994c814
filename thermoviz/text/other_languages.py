"""Languages that the detector knows and thermoviz has no table for, by the detector's codes.

Dialects and creoles of a language in `LANGUAGES` are left off: that language passes for them often.
"""

OTHER_LANGUAGES = {
    "af": "Afrikaans", "sq": "Albanian", "am": "Amharic", "grc": "Ancient Greek", "hy": "Armenian",
    "as": "Assamese", "az": "Azerbaijani", "ba": "Bashkir", "eu": "Basque", "be": "Belarusian",
    "br": "Breton", "my": "Burmese", "dz": "Dzongkha or Tibetan", "eo": "Esperanto",
    "et": "Estonian", "fo": "Faroese", "fy": "Frisian", "gl": "Galician", "lg": "Ganda",
    "ka": "Georgian", "gug": "Guarani", "gu": "Gujarati", "ht": "Haitian Creole", "ha": "Hausa",
    "ig": "Igbo", "ga": "Irish", "jv": "Javanese", "kab": "Kabyle", "kn": "Kannada", "kk": "Kazakh",
    "km": "Khmer", "rw": "Kinyarwanda", "ku": "Kurdish", "ky": "Kyrgyz", "lo": "Lao", "la": "Latin",
    "ln": "Lingala", "lb": "Luxembourgish", "mg": "Malagasy", "ml": "Malayalam", "mt": "Maltese",
    "mr": "Marathi", "mn": "Mongolian", "ne": "Nepali", "se": "Northern Sami", "oc": "Occitan",
    "or": "Odia", "om": "Oromo", "ps": "Pashto", "pa": "Punjabi", "qu": "Quechua", "sa": "Sanskrit",
    "gd": "Scottish Gaelic", "sn": "Shona", "si": "Sinhala", "so": "Somali", "st": "Sotho",
    "sw": "Swahili", "tg": "Tajik", "tt": "Tatar", "te": "Telugu", "th": "Thai", "tk": "Turkmen",
    "ug": "Uyghur", "uz": "Uzbek", "cy": "Welsh", "xh": "Xhosa", "yo": "Yoruba", "zu": "Zulu",
}  # fmt: skip
