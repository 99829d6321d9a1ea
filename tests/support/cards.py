"""Made-up cards, so that tests do not depend on what the shipped decks hold."""

from itertools import product

from decks.cards import Entry

THINGS = ["ladle", "bonnet", "ferry", "lantern", "whistle", "saddle", "barrel", "ribbon"]
OWNERS = ["beekeepers", "sailors", "monks", "jugglers", "shepherds"]

WORDS = [
    Entry(prompt=f"{owner[:3]}{thing[::-1]}", truth=f"a {thing} used by {owner}", pos="noun")
    for thing, owner in product(THINGS, OWNERS)
]
QUOTES = [
    Entry(
        prompt=f"Whenever the {owner} spoke of the {thing} my aunt thought of",
        truth=f"the {thing} she had stolen from the {owner}",
        author=f"Author {owner.title()}",
        title=f"The {thing.title()}",
    )
    for thing, owner in product(THINGS, OWNERS)
]
TRUTHS = {entry.prompt: entry.truth for entry in (*WORDS, *QUOTES)}


def truth_in(text):
    """The truth of the card that a message is about."""
    return next(truth for prompt, truth in TRUTHS.items() if prompt in text)
