"""What the rules know of a language: a folder each, named by its code. This is the judge's part."""

import re
from functools import cached_property, lru_cache
from re import Pattern
from typing import Annotated

from pydantic import BeforeValidator, Field

from service.rules.languages.files import Facts, Words, read_facts

Rewrites = tuple[tuple[Pattern[str], str], ...]


def _by_ending(table: dict[str, str]) -> dict[str, list[str]]:
    endings: dict[str, list[str]] = {}
    for base, inflected in table.items():
        for ending in inflected.split():
            endings.setdefault(ending, []).append(base)
    return endings


def _any_of(rules: Rewrites) -> Pattern[str]:
    """Few words need any of the rules, and one search shows it sooner than one for each."""
    return re.compile("|".join(f"(?:{pattern.pattern})" for pattern, _ in rules))


# Written as a base's ending and the endings that it takes; read as the reverse.
Endings = Annotated[dict[str, list[str]], BeforeValidator(_by_ending)]


class Language(Facts):
    """Words are in lower case without accents. Any word not listed here is content, negations included."""

    articles: Words = frozenset()
    conjunctions: Words = frozenset()
    # Words that end a phrase, such as prepositions and relative pronouns.
    links: Words = frozenset()
    # Words whose place beside their noun does not change the meaning, in their base form.
    adjectives: Words = frozenset()
    adjectives_either_side: bool = False
    adverb: Pattern[str] | None = None
    # Applied in order to the whole text: contractions, fillers and other ways to say the same.
    phrases: Rewrites = ()
    # Openings that show a part of speech. Texts that show different ones differ: "to fly", "a fly".
    openings: tuple[Pattern[str], ...] = ()
    # After these an indefinite article may be the number one, so singular and plural differ.
    counting: Pattern[str] | None = None
    # From an inflected word to a possible base form.
    inflections: Rewrites = ()
    # Endings that share a base but swap who does what: "bored", "boring".
    opposed_endings: tuple[tuple[str, str], ...] = ()
    # "base/form/form". A word listed here follows no rule, so a lone word is one that only looks inflected.
    irregular: Words = frozenset()
    # Words that an accent alone tells apart, with that accent.
    accented: Words = frozenset()

    # The rest serves keys and respellings.
    negations: Words = frozenset()
    # Words that offer another guess, as a comma does.
    alternatives: Words = frozenset()
    # Words past which a negation does not reach.
    clause_starts: Words = frozenset()
    # Words that, like links, end the naming of a thing and begin its description.
    relatives: Words = frozenset()
    # Nouns that leave the naming to the next one: "a kind of".
    sorts: Words = frozenset()
    # Nouns that could stand for nearly any other.
    vague_nouns: Words = frozenset()
    # Adjectives, besides those above, that often stand before a noun.
    modifiers: Words = frozenset()
    participle: Pattern[str] | None = None
    # Possessives and the like, which may stand inside a key's phrase as articles may: "lose your temper".
    determiners: Words = frozenset()
    # Other words with no meaning of their own.
    particles: Words = frozenset()
    # Words that would be another common word without their accent, and so keep it.
    kept_accents: Words = frozenset()
    # Applied in order to the whole folded text.
    contractions: Rewrites = ()
    # "usual/other/other": numerals, elisions and regional spellings.
    variants: Words = frozenset()
    spelling_rules: Rewrites = ()
    # Groups of letters that a poor speller takes for one another.
    alike_letters: Words = frozenset()
    # "base/form/form", beside whatever the endings give.
    families: Words = frozenset()
    plurals: Endings = Field(default_factory=dict)
    genders: Endings = Field(default_factory=dict)
    # Diminutives and superlatives.
    degrees: Endings = Field(default_factory=dict)
    verb_endings: Endings = Field(default_factory=dict)
    # Nouns whose other gender is another thing: "bolo", "bola".
    fixed_gender: Words = frozenset()
    # Words that only look inflected.
    uninflected: Words = frozenset()

    # Words and phrases that add nothing to a definition. Only a language that lists them has an answer's
    # stray words weighed.
    padding: Pattern[str] | None = None
    # Words that mean little in a paraphrase, but can turn the truth's own words into an idiom.
    light_words: Words = frozenset()
    # Everyday words that may take one another's place in the truth, though no key says so.
    near_synonyms: tuple[Words, ...] = ()
    # Words that bring in a comparison or an example.
    likenesses: Words = frozenset()
    # Words that, after a noun, begin a clause with no relative before it: "a hoop you throw".
    clause_openers: Words = frozenset()
    plural: Pattern[str] | None = None
    # Where a player may leave out the mark of an infinitive, and the mark: "shed" is "to shed".
    infinitives: Rewrites = ()
    # Words that lead from a noun to its description, where a noun comes first in its phrase.
    descriptions: Words = frozenset()
    # Relatives that only a person takes.
    person_links: Words = frozenset()
    # Nouns that count the next one, as in "a pair of", and what joins them or a sort to it.
    amounts: Words = frozenset()
    sort_links: Words = frozenset()
    # Where a noun comes first in its phrase, a word of this shape may be an adjective that stands before it.
    adjective_ending: Pattern[str] | None = None

    @cached_property
    def describing(self) -> frozenset[str]:
        return self.adjectives | self.modifiers

    @cached_property
    def respelled(self) -> Pattern[str]:
        return _any_of(self.spelling_rules)

    @cached_property
    def contracted(self) -> Pattern[str]:
        return _any_of(self.contractions)

    @cached_property
    def weightless(self) -> frozenset[str]:
        return self.grammar.union(
            self.light_words, self.describing, self.vague_nouns, self.relatives, self.negations
        )

    @cached_property
    def fillers(self) -> frozenset[str]:
        return self.articles | self.determiners

    @cached_property
    def grammar(self) -> frozenset[str]:
        return self.fillers | self.conjunctions | self.links | self.particles


@lru_cache(maxsize=64)
def language(code: str) -> Language:
    """The data for a code such as "pt" or "pt-BR". An unknown language has none: words match exactly."""
    return read_facts(Language, "judge", code)
