"""Whether a text is in English, by its commonest words."""

import re
from collections import Counter

# Each language's commonest words, less those that it shares with English.
_COMMON_WORDS = {
    "English": "the of and to or any by shall is this that with for be not will are its such from",
    "Spanish": "el la los las del que y por con para una se en su sus será contrato",
    "French": "le la les des du et que qui pour dans une au aux est sur par être contrat",
    "German": "der die das und den des dem mit für nicht von zu ist oder eine wird auf im",
    "Italian": "il di che del della per dei delle con non sono una al alla contratto gli",
    "Portuguese": "o os da dos das que não para com uma em ao pelo pela ou será contrato",
    "Dutch": "het een van en dat voor niet op te zijn wordt met aan door overeenkomst",
    "a Nordic language": "och og att av af som är er för til till ikke inte skal ska på med eller",
    "Polish": "w z na się nie że jest przez oraz lub umowy dla od",
}
_LANGUAGES = {language: frozenset(words.split()) for language, words in _COMMON_WORDS.items()}
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[\u0370-\u1dff\u2e80-\ud7ff]")


def foreign_language(text: str) -> str | None:
    """Its name, as it would stand in a sentence; None for English."""
    words = Counter(_WORD.findall(text.lower()))
    counts = {language: sum(words[word] for word in common) for language, common in _LANGUAGES.items()}
    english = counts.pop("English")
    language = max(counts, key=counts.__getitem__)
    if counts[language] > max(2 * english, words.total() / 15, 4):
        return language
    is_sparse = words.total() > 150 and english < words.total() / 60  # even a price list has more
    is_other_script = len(_NOT_LATIN.findall(text)) > max(len(text) * 0.3, english * 30)
    return "another language" if is_sparse or is_other_script else None
