"""The places in a sentence after which many endings would fit."""

from decks.books.lexicon import Lexicon

_PAUSES = (",", ";", ":")


def openness(tokens: list[str], at: int, lexicon: Lexicon) -> float | None:
    """The merit of cutting before `tokens[at]`, which are in lower case; None where no cut belongs."""
    before, last, following = tokens[at - 2], tokens[at - 1], tokens[at].rstrip(",")
    if following in lexicon.dead_ends or lexicon.phrases & {f"{last} {following}", f"{before} {last} …"}:
        return None
    if last in lexicon.copulas and following not in lexicon.determiners:
        return None
    merit = _merit(tokens, at, lexicon)
    return None if merit is None else merit - _awkwardness(tokens, at, lexicon)


def _merit(tokens: list[str], at: int, lexicon: Lexicon) -> float | None:
    before, last, following = tokens[at - 2], tokens[at - 1], tokens[at].rstrip(",")
    tails = {last, f"{before} {last}", " ".join(tokens[at - 3 : at])}
    pair = " ".join(tokens[at : at + 2])
    # "A ..." can be anything at all; "the ..." is usually something that the story has already named.
    is_new_thing = following.partition("'")[0] in lexicon.indefinites and pair not in lexicon.phrases
    noun = 0.8 if is_new_thing else 0.3 * (following in lexicon.determiners)
    if tails & lexicon.turns:
        return 3.0 + noun
    # "So slowly that |"
    if last in lexicon.consequences and lexicon.degrees.intersection(tokens[max(0, at - 7) : at - 1]):
        return 3.2
    if tails & lexicon.links:
        return 2.0 + max(noun, 0.5 * before.endswith(_PAUSES))
    if last in lexicon.purposes and _is_infinitive(following, lexicon):
        return 1.8
    if is_new_thing and not last.endswith(_PAUSES) and last not in lexicon.conjunctions:
        return 2.0 if last in lexicon.joints or last not in lexicon.small else 0.5
    if last.endswith(":"):
        return 1.2
    if last in lexicon.conjunctions:
        return 0.3 if before.endswith(_PAUSES) else -1.5
    if last in lexicon.joints:
        # Before a bare word, a joint is too often the middle of a set phrase.
        opens_phrase = noun or _is_infinitive(following, lexicon)
        if not opens_phrase and last in lexicon.tight_joints:
            return None
        return (0.8 if opens_phrase else -0.2) - 1.2 * (before in lexicon.small)
    return None


def _is_infinitive(token: str, lexicon: Lexicon) -> bool:
    return bool(lexicon.infinitive and lexicon.infinitive.search(token))


def _awkwardness(tokens: list[str], at: int, lexicon: Lexicon) -> float:
    """Grammar that players could not foresee from the opening, and that would mark the truth."""
    last, ending = tokens[at - 1], tokens[at:]
    takes_a_noun = last in lexicon.comparisons or (
        last not in lexicon.conjunctions and (last in lexicon.joints or last not in lexicon.small)
    )
    # "Our only difference of | opinion is cats": the cut fell inside the subject.
    inside_subject = takes_a_noun and not lexicon.finite_verbs.isdisjoint(ending)
    # "A cup of | cocoa and opened the shutters": the ending runs on past its point.
    runs_on = takes_a_noun and not lexicon.conjunctions.isdisjoint(ending[2:-2])
    # "She opened the door; it was |" starts afresh, and wastes its opening.
    restarts = any(token.endswith(";") for token in tokens[at - 3 : at - 1]) and last not in lexicon.turns
    # "And by | a great effort got away": an aside was opened, and the verb is still to come.
    in_aside = last in lexicon.joints and (
        tokens[at - 2] in lexicon.conjunctions or tokens[at - 2].endswith(":")
    )
    return 1.5 * in_aside + 2.0 * inside_subject + 0.8 * runs_on + 1.4 * restarts
