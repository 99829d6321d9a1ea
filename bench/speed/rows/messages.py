"""The messages that one live round takes, for every size of table and every way to play it."""

from collections.abc import Iterator
from itertools import product

from bench.speed.party import Party, play, reached
from bench.speed.report import Figure, scaled
from bench.speed.rig import Rig
from service.rules.state import MAX_SEATS, MIN_SEATS
from tests.support.world import RAISED

# The board is long enough that the first round does not end the game.
GAMES = ("academia board=100", "plagio")


def measure(scale: float) -> Iterator[Figure]:
    sizes = range(MIN_SEATS, scaled(MAX_SEATS, scale, 6) + 1)
    with Rig(RAISED) as rig:
        rig.hoodwink()
        parties = [
            Party(rig, game, size, typed=typed, one_knows=one_knows)
            for game, size, typed, one_knows in product(GAMES, sizes, (False, True), (False, True))
        ]
        play(parties, reached("lobby", 0))
        before = [_count(party) for party in parties]
        play(parties, reached("rest", 1))
        # The post that says the game has begun belongs to no round.
        counts = {party: _count(party) - earlier - 1 for party, earlier in zip(parties, before, strict=True)}
        assert not rig.telegram.refusals, f"Telegram refused a call: {rig.telegram.refusals[0].error}"

    for typed in (False, True):
        most = {
            size: max(n for p, n in counts.items() if (len(p.people), p.typed) == (size, typed))
            for size in sizes
        }
        over = [size for size in sizes if most[size] > 2 * size + 6]
        worst = max(sizes, key=lambda size: most[size] - 2 * size)
        yield Figure(
            f"Messages in a live round, {'every move typed' if typed else 'by button'}, N = 2 to {sizes[-1]}",
            f"at most 2N + {most[worst] - 2 * worst} (N = {worst}); {most[6]} for six"
            + (f"; over from N = {over[0]}" if over else ""),
            "a prompt and a receipt for each writer, three posts: 2N + 1",
            "at most 2N + 6",
            not over,
        )


def _count(party: Party) -> int:
    """An edit in private counts, as it uses the allowance. Those in the room only show progress."""
    private = [message for person in party.people for message in person.received]
    return len(party.room.posts) + sum(1 + len(message.edits) for message in private)
