"""The places in a sentence after which many endings would fit."""

from decks.books.lexicon import Lexicon

_PAUSES = (",", ";", ":")


def place(tokens: list[str], at: int, lexicon: Lexicon) -> str | None:
    """The kind of cut that falls before `tokens[at]`, which are in lower case; None where no cut belongs."""
    before, last, following = tokens[at - 2], tokens[at - 1], tokens[at].rstrip(",")
    if following in lexicon.dead_ends or lexicon.phrases & {f"{last} {following}", f"{before} {last} …"}:
        return None
    tails = {last, f"{before} {last}", " ".join(tokens[at - 3 : at])}
    if tails & lexicon.pretences:
        return "pretence"
    if tails & lexicon.comparisons:
        # "Come" and "como" also mean "how" and "as", and then a small word follows. "Come a un re" compares.
        likens = following not in lexicon.small or _starts_noun(tokens, at, lexicon)
        return "comparison" if likens or is_new_thing(tokens, at + 1, lexicon) else None
    # "As cold as |", "più freddo che |"
    measures = any(f"{word} {last}" in lexicon.measures for word in tokens[max(0, at - 5) : at - 2])
    if last in lexicon.seemings or (measures and _starts_noun(tokens, at, lexicon)):
        return "comparison" if _starts_noun(tokens, at, lexicon) else None
    if tails & lexicon.reasons:
        return "reason"
    if tails & lexicon.turns:
        return "turn"
    # "So slowly that |"
    if last in lexicon.consequences and lexicon.degrees.intersection(tokens[max(0, at - 7) : at - 1]):
        return "consequence"
    if last in lexicon.contrasts:
        return "contrast"
    if tails & lexicon.links:
        return "link"
    if last in lexicon.purposes and lexicon.infinitive and lexicon.infinitive.search(following):
        return "purpose"
    if last.endswith(_PAUSES):
        return _after_pause(tokens, at, lexicon)
    if last in lexicon.conjunctions:
        return "next_clause" if before.endswith(_PAUSES) and last in lexicon.additions else None
    return _before_noun(tokens, at, lexicon)


def is_new_thing(tokens: list[str], at: int, lexicon: Lexicon) -> bool:
    """After "a" can come anything at all; after "the", usually something that the story has named."""
    pair = " ".join(tokens[at : at + 2])
    return tokens[at].partition("'")[0] in lexicon.indefinites and pair not in lexicon.phrases


def _starts_noun(tokens: list[str], at: int, lexicon: Lexicon) -> bool:
    return tokens[at] in lexicon.determiners or is_new_thing(tokens, at, lexicon)


def _after_pause(tokens: list[str], at: int, lexicon: Lexicon) -> str | None:
    if tokens[at - 1].endswith(":"):
        return "colon"
    # "If I were rich, |"
    only_pause = sum(token.endswith(_PAUSES) for token in tokens) == 1
    goes_on = tokens[at] in lexicon.continuations or tokens[at] in lexicon.joints
    return "main_clause" if tokens[0] in lexicon.conditions and only_pause and not goes_on else None


def _before_noun(tokens: list[str], at: int, lexicon: Lexicon) -> str | None:
    """Before a bare word, a cut is too often in the middle of a verb or a set phrase."""
    last, is_new = tokens[at - 1], is_new_thing(tokens, at, lexicon)
    # "Our only difference of | opinion is cats": the cut would fall inside the subject.
    if not lexicon.finite_verbs.isdisjoint(tokens[at:]) and last not in lexicon.copulas:
        return None
    if not is_new and tokens[at] not in lexicon.determiners:
        return "bare_noun" if last in lexicon.loose_joints and tokens[at] not in lexicon.small else None
    if last in lexicon.copulas:
        return "definition"
    if last in lexicon.joints:
        return "preposition"
    return "object" if last not in lexicon.small else None
