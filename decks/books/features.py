"""What can be counted in a sentence and in a cut. weights.toml says how much each count matters."""

from itertools import pairwise

from decks.books.lexicon import WORD, Lexicon
from decks.books.places import is_new_thing
from decks.books.vocabulary import Vocabulary

Features = dict[str, float]


def terms(words: list[str]) -> set[str]:
    return {*words, *map(" ".join, pairwise(words))}


def of_sentence(text: str, lexicon: Lexicon, vocabulary: Vocabulary) -> Features:
    """Signs that a sentence stands alone and is worth finishing, or that it leans on the story."""
    words, written = WORD.findall(text.lower()), WORD.findall(text)
    present = terms(words)
    content = [word for word in words if word not in lexicon.small]
    return {
        "base": 1,
        "continues": words[0] in lexicon.continuations or " ".join(words[:2]) in lexicon.continuations,
        "early_pointers": len(lexicon.pointers.intersection(words[:5])),
        "late_pointers": len(lexicon.pointers.intersection(words[5:])),
        "names": min(
            3, sum(word[0].isupper() and word.lower() not in lexicon.familiar for word in written[1:])
        ),
        "third_person": not lexicon.third_persons.isdisjoint(words),
        "first_person": not lexicon.first_persons.isdisjoint(words),
        "speech_tag": not lexicon.speech_tags.isdisjoint(words),
        "known_things": min(4, sum(word in lexicon.definites for word in words)),
        "maxims": min(3, len(present & lexicon.maxims)),
        "homely_things": min(3, len(lexicon.homely.intersection(words))),
        "colour": sum(vocabulary.colour.get(word, 0) for word in content) / max(1, len(content)),
        "small_share": 1 - len(content) / len(words),
        "long": max(0, len(words) - 20) / 10,
        "semicolons": text.count(";"),
        "question": text.endswith("?"),
        "exclamation": text.endswith("!"),
    }


def of_cut(tokens: list[str], at: int, kind: str, lexicon: Lexicon, vocabulary: Vocabulary) -> Features:
    """The opening must set a scene, and the ending be a point that a player might have written."""
    before, last, rest = tokens[at - 2], tokens[at - 1], tokens[at:]
    opening, ending = WORD.findall(" ".join(tokens[:at])), WORD.findall(" ".join(rest))
    scene = [word for word in opening if word not in lexicon.small]
    point = [word for word in ending if word not in lexicon.small and word not in scene]
    is_new = is_new_thing(tokens, at, lexicon)
    takes_a_noun = kind in {"object", "preposition", "bare_noun", "definition"}
    return {
        kind: 1,
        "short_opening": at < 8,
        "ending_comma": any("," in token for token in rest),
        "new_thing": is_new,
        "new_object": is_new and takes_a_noun,
        "new_likeness": is_new and kind == "comparison",
        "starts_small": rest[0] in lexicon.small and rest[0] not in lexicon.determiners and not is_new,
        "invited": takes_a_noun and not lexicon.inviting.isdisjoint((before, last)),
        "after_small_word": before in lexicon.small,
        "after_of": last in lexicon.genitives,
        # "Like a cup of |" has spent its surprise.
        "second_turn": not lexicon.comparisons.isdisjoint(tokens[max(0, at - 6) : at - 2]),
        "turn_in_ending": any(
            word in lexicon.comparisons or word in lexicon.reasons or word in lexicon.contrasts
            for word in rest
        ),
        "scene": min(len(scene), 6) / 3,
        "one_word_point": len(point) < 2,
        "long_ending": max(0, len(ending) - 6) / 4,
        "ending_colour": max((vocabulary.colour.get(word, 0) for word in point), default=0),
        "ending_word_length": sum(map(len, point)) / len(point) - 6,
        "ending_homely": not lexicon.homely.isdisjoint(point),
        "ending_stage_business": not lexicon.stage_business.isdisjoint(ending),
        "ending_plot": not vocabulary.plot.isdisjoint(point),
        "ending_points_back": any(
            word in lexicon.pointers or word in lexicon.third_persons for word in ending
        ),
        "ending_event": not vocabulary.events.isdisjoint(ending),
        "ends_small": ending[-1] in lexicon.small,
    }
