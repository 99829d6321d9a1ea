import pytest

from tests.support.table import Table

TRACES = ("Zebedee", "zebra", "Zebra")


def assert_no_trace(world, *more):
    dump = world.dump()
    assert not [trace for trace in (*TRACES, *more) if trace in dump]


@pytest.mark.parametrize("moment", ["lobby", "write", "vote", "rest", "over"])
def test_forgetme_erases_name_address_answers_and_statistics(world, moment):
    table = Table(world, "Zebedee Ann Ben", "academia host=bot rounds=2", begin=moment != "lobby")
    zeb, ann, ben = table
    other = Table(world, [ann, zeb], "plagio", title="Others", begin=False)
    if moment != "lobby":
        table.write({zeb: "a zebra crossing", ann: "one", ben: "two"})
        table.votes({zeb: "one", ann: "a zebra crossing", ben: "a zebra crossing"})
    if moment in ("write", "vote", "over"):
        table.next_round()
        zeb.say("another zebra")
    if moment in ("vote", "over"):
        table.write({ann: "one", ben: "two"})
    if moment == "over":
        table.votes(dict.fromkeys(table, "another zebra"))
    assert "Zebedee" in world.dump()

    zeb.say("/forgetme")

    assert "backups" in zeb.last and "already posted" in zeb.last
    assert_no_trace(world, str(zeb.id))
    assert len(other.game.players) == 1
    world.wait(minutes=10)
    assert_no_trace(world, str(zeb.id))


def test_forgetme_reaches_messages_that_are_still_queued(world):
    table = Table(world, "Ann Ben Zebedee", "academia host=bot rounds=1")
    ann, ben, zeb = table
    table.write({zeb: "a zebra crossing", ann: "one", ben: "two"})
    posted = len(table.room.inbox)
    with world.without("sender"):
        table.votes(dict.fromkeys(table, "a zebra crossing"))
        table.say(ann, "/stats")
        assert "zebra crossing" in world.dump()
        zeb.say("/forgetme")
        assert_no_trace(world)
    later = "\n".join(table.room.heard[posted:])
    assert (
        "the reveal" in later and "fooled Ann, Ben" in later and not any(trace in later for trace in TRACES)
    )


def test_a_forgotten_phone_leaves_no_number(sms_world):
    phone = sms_world.phone()
    phone.send("PLAY plagio Zebedee")
    phone.send("#forgetme")
    assert "erased" in phone.last
    assert_no_trace(sms_world, phone.number[1:])


@pytest.mark.parametrize(("kicked", "days"), [(False, 365), (True, 30)])
def test_a_groups_data_expires(world, kicked, days):
    table = Table(world, "Zebedee Ann", "plagio", title="Zebra Club")
    table.play_round()
    group = world.stored(table.room).id
    if kicked:
        table.room.kick_bot()
    world.wait(days=days - 1)
    assert world.stored(table.room)
    world.wait(days=2)
    assert not world.redis.keys(f"*{group}*") and "Zebra Club" not in world.dump()
    world.wait(days=400)
    assert_no_trace(world, group)
