"""Segments that one SMS player costs in a round, on the shipped decks: `python -m bench.sms`."""

from random import Random
from statistics import mean

from decks.shipped import load_shipped
from service.rules.games import GAMES
from tests.support.table import Table
from tests.support.world import World

ROUNDS = 20
NAMES = "Anna Bruno Clara Davide Elena"
CASES = [("en", False), ("it", False), ("pt", False), ("pt", True)]


def measure(game: str, lang: str, *, accents: bool) -> tuple[int, float, int]:
    """The most texts in a round, and the mean and the most segments. Bluffs are other cards' truths."""
    world, rng = World(sms={"accented": frozenset({lang} if accents else ())}), Random(1)
    bluffs = [entry.truth for entry in load_shipped(f"{GAMES[game].deck_kind}-{lang}").entries]
    table = Table(world, NAMES, f"{game} host=bot lang={lang} board=100 rounds=99 deck=default", begin=False)
    phone = world.phone()
    phone.send(f"JOIN {world.stored(table.room).code} Rosa")
    table.say(table.people[0], "/begin")
    texts, segments = [], []
    for _ in range(ROUNDS):
        first = len(phone.inbox) - 1
        phone.send(rng.choice(bluffs))
        table.write({person: rng.choice(bluffs) for person in table})
        phone.send(rng.choice("ABCD"))
        for person in table:
            person.tap(table.having("/vote A"), rng.choice("ABCD"))
        texts.append(len(phone.inbox) - first)
        segments.append(sum(text.segments for text in phone.inbox[first:]))
        table.next_round()
    world.close()
    return max(texts), mean(segments), max(segments)


if __name__ == "__main__":
    print("| Game | Language | Texts | Segments, mean | Segments, most |\n|---|---|---|---|---|")
    for game in GAMES:
        for lang, accents in CASES:
            texts, usual, most = measure(game, lang, accents=accents)
            print(f"| {game.title()} | {lang}{', accents kept' * accents} | {texts} | {usual:.1f} | {most} |")
