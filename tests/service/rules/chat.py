"""Short ways to the moment of a round that a test is about."""

from tests.support.table import Table, options_on

HAT, SONG, SOUP, DANCE = "a soft hat", "an old song", "a thin soup", "a slow dance"


def writing(world, names, keys="academia", **options):
    """The first person hosts, and has picked."""
    table = Table(world, names, keys, begin=(names.split()[0] if isinstance(names, str) else True), **options)
    table.pick(table.people[0])
    return table


def voting(world, names, keys="academia"):
    """The first person hosts. The others write a hat, a song, a soup and a dance, in that order."""
    table = writing(world, names, keys)
    host, *others = table
    table.write(dict(zip(others, (HAT, SONG, SOUP, DANCE), strict=False)))
    if table.game.phase == "write":
        host.say("the lie of the host")
    if table.game.phase == "review":
        table.review(host)
    return table


def options(table):
    return [text.lower() for text in options_on(table.ballot.text)]


def totals(table):
    """The scores under the latest reveal, without the seats that have none."""
    rows = [line.split(" (")[0].rpartition(": ") for line in table.reveal.split("\nScores")[1].split("\n")]
    return {name: int(total) for name, _, total in rows if total.isdigit() and int(total)}
