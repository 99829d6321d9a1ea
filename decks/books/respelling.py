"""Brings Portuguese from before the reforms into today's spelling, as a modern edition would.

Otherwise half of an old book's sentences are lost, since "cavallo" in an ending gives the truth away. The
words stay the author's: one changes only into a word of the dictionary that sounds the same.
"""

import re
from collections import Counter

from decks.books.lexicon import WORD
from decks.books.vocabulary import UNACCENTED, read_dictionary

# Each of these may or may not apply to a word: "facto" is now "fato", but "pacto" is unchanged.
_CHANGES = [
    (re.compile(old), new)
    for old, new in (
        (r"([bcdfglmnpt])\1", r"\1"),
        ("ph", "f"),
        ("y", "i"),
        ("(?<=[^cln])h|(?<=[ei]n)h(?=a)|(?<=c)h(?=r)", ""),
        ("mpt", "nt"),
        ("[cp](?=[tç])|[gm](?=n)|^s(?=c)", ""),
        ("(?<=[aeiou])z(?=[aeiou]|$)", "s"),
        ("(?<=[aeiou])s(?=[aeiou])", "z"),
        ("(?<=[aou])e(?=s?$)", "i"),
        ("(?<=[ei])o(?=s?$)", "u"),
        ("(?<=[^aeiou])ea(?=s?$)", "eia"),
        ("^cre(?=a)", "cri"),
        ("(?<=^[ce])m(?=[fqt])|(?<=^co)m(?=[qt])", "n"),
    )
]
# No rule finds these, or the dictionary has the old form as another word.
_IRREGULAR = dict(
    re.findall(
        r"(\w+)>(\w+)",
        """á>à ás>às ha>há cousa>coisa cousas>coisas dous>dois facto>fato factos>fatos acto>ato actos>atos
        logar>lugar logares>lugares edade>idade egreja>igreja egual>igual quasi>quase veiu>veio poz>pôs
        poude>pôde peior>pior peor>pior commigo>comigo comsigo>consigo comnosco>conosco áquelle>àquele
        áquella>àquela fôra>fora deante>diante adeante>adiante hontem>ontem hombro>ombro hombros>ombros
        geito>jeito joven>jovem chicara>xícara""",
    )
)
# "Amal-o" is now "amá-lo", and "d'elle" is "dele".
_INFINITIVE = re.compile(r"(?<=\w\w)([aeioâêô])l-([oa]s?)\b")
_STRESSED = str.maketrans("aeoâ", "áêôá")
_ELISION = re.compile(r"\b([DdNn])['’](?=(?:el|ess|est|iss|ist|aqu|ahi|al?li\b|um|uns))")
# "Historia" is in the dictionary as a verb, but the noun "história" is this much commoner.
_COMMONER = 5


def respell(paragraphs: list[str]) -> list[str]:
    paragraphs = [_ELISION.sub(r"\1", text) for text in paragraphs]
    words = {word for text in paragraphs for word in WORD.findall(text) if len(word) < 25}
    today = _spellings({word.lower() for word in words})
    # A word that is never written in lower case may be a name.
    changes = {old: new for old, new in today.items() if old in words} | _IRREGULAR
    changes |= {old.capitalize(): new.capitalize() for old, new in changes.items()}
    paragraphs = [WORD.sub(lambda word: changes.get(word[0], word[0]), text) for text in paragraphs]
    return [
        _INFINITIVE.sub(lambda verb: f"{verb[1].translate(_STRESSED)}-l{verb[2]}", text)
        for text in paragraphs
    ]


def _spellings(words: set[str]) -> dict[str, str]:
    guesses = {word: _guesses(word) for word in words}
    wanted = set().union(*guesses.values())
    uses = Counter[str]()
    accented: dict[str, list[str]] = {}
    for word, count in read_dictionary("pt"):
        if (bare := word if word.isascii() else word.translate(UNACCENTED)) in wanted:
            uses[word] = count
            accented.setdefault(bare, []).append(word)
    spellings = {}
    for old in words:
        # A word that is still in use can at most gain an accent.
        forms = [old] if uses[old] else sorted(guesses[old])
        found = [new for form in forms for new in accented.get(form, ()) if _is_safe(old, new)]
        best = max(found, key=uses.__getitem__, default=old)
        if uses[best] > _COMMONER * uses[old]:
            spellings[old] = best
    return spellings


def _is_safe(old: str, new: str) -> bool:
    """Final accents were always written, so "deixara" is never "deixará". Brazil does not write "género"."""
    gains_final_accent = new.rstrip("s").endswith(("á", "ã")) and old.rstrip("s").endswith("a")
    return not gains_final_accent and not re.search("[éó][mn][aeiou]", new)


def _guesses(word: str) -> set[str]:
    """Without accents, which the dictionary supplies."""
    guesses = {word.translate(UNACCENTED)}
    for pattern, new in _CHANGES:
        guesses |= {pattern.sub(new, guess) for guess in guesses}
    return guesses
