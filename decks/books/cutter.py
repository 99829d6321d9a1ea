"""Ranks a book's sentences and keeps the best as entries."""

import re
from collections import Counter

from decks.books.book import Book
from decks.books.lexicon import WORD, detect_language, lexicon_for
from decks.books.scoring import Cut, best_cut
from decks.books.sections import the_work
from decks.books.sentences import sentences, spoken_lines
from decks.books.vocabulary import survey
from decks.cards import CARD_SIZE, Entry
from decks.errors import DeckError
from decks.languages import language_code
from decks.limits import MAX_BOOK_ENTRIES, MAX_CREDIT_LENGTH
from decks.results import Progress, Reading

# Beyond the best ENOUGH, a cut is kept only if its chance of being a good card is this high.
_GOOD = 0.85
_ENOUGH = 100
_PARAGRAPHS_A_REPORT = 200


def cut_book(book: Book, progress: Progress, *, start: str = "", modern_only: bool = False) -> Reading:
    """No ending is in old spelling; with `modern_only`, no opening is either."""
    paragraphs = spoken_lines(the_work(book.blocks, start))
    counts = Counter[str]()
    for paragraph in paragraphs:
        counts.update(found[0] for found in WORD.finditer(paragraph.lower()))
    lang = language_code(book.lang) or detect_language(counts)
    lexicon = lexicon_for(lang, counts)
    vocabulary = survey(counts, lang, lexicon)
    cuts: dict[str, Cut] = {}
    for done, paragraph in enumerate(paragraphs):
        if done % _PARAGRAPHS_A_REPORT == 0:
            progress(done, len(paragraphs))
        for sentence in sentences(paragraph):
            if modern_only and vocabulary.is_old_fashioned(sentence):
                continue
            if cut := best_cut(sentence, lexicon, vocabulary):
                cuts.setdefault(cut.opening.casefold(), cut)
    if len(cuts) < CARD_SIZE["quotes"]:
        raise DeckError("deck-error-no-prose", found=len(cuts), needed=CARD_SIZE["quotes"])
    author, title = _display_name(book.author), book.title[:MAX_CREDIT_LENGTH].strip()
    entries = tuple(
        Entry(prompt=cut.opening, truth=cut.ending, author=author, title=title, source=book.gutenberg)
        for cut in _best(list(cuts.values()))
    )
    return Reading(kind="quotes", lang=lang, entries=entries, author=author, title=title)


def _best(cuts: list[Cut]) -> list[Cut]:
    ranked = sorted(cuts, reverse=True)[:MAX_BOOK_ENTRIES]
    return ranked[: max(_ENOUGH, sum(cut.score >= _GOOD for cut in ranked))]


def _display_name(author: str) -> str:
    """Catalogues add real names and dates in brackets."""
    return re.sub(r" ?\([^()]*\)", "", author[:MAX_CREDIT_LENGTH]).strip()
