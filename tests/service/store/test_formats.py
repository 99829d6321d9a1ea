import json

import pytest

from service.model.channels import outbox_of
from service.model.documents import FORMAT, MIGRATIONS, Group
from service.store import formats
from service.store.errors import NewerFormat
from tests.support.table import Table

CURRENT, NEWER = b'{"format":%d,' % FORMAT, b'{"format":%d,"novelty":true,' % (FORMAT + 1)


def key_of(table):
    return table.world.service.store.keys.document("group", table.world.stored(table.room).id)


def test_a_newer_document_is_refused_and_left_untouched(world):
    table = Table(world, "Ann Ben", "plagio")
    key, id = key_of(table), world.stored(table.room).id
    newer = world.redis.get(key).replace(CURRENT, NEWER)
    world.redis.set(key, newer)

    with pytest.raises(NewerFormat, match="upgrade Hoodwink"):
        world.run(world.service.change(lambda tx: tx.delete(Group, id)))

    assert world.redis.get(key) == newer and not world.redis.keys("*set-aside*")


def test_a_newer_envelope_is_refused_and_left_untouched(world):
    ann = world.person("Ann")
    world.sender_is_up = False
    ann.say("/help")
    outbox, heard = outbox_of(f"telegram:{ann.id}"), ann.heard
    key = world.service.store.keys.outbox(outbox)
    newer = world.redis.lindex(key, 0).replace(CURRENT, NEWER)
    world.redis.lset(key, 0, newer)

    with pytest.raises(NewerFormat):
        world.run(world.courier.serve(outbox))

    assert world.redis.lrange(key, 0, -1) == [newer] and ann.heard == heard


def test_migrations_are_applied_in_order_and_saved_by_the_next_commit(world, monkeypatch):
    table = Table(world, "Ann Ben", "plagio")
    key, id = key_of(table), world.stored(table.room).id
    monkeypatch.setattr(formats, "FORMAT", FORMAT + 2)
    monkeypatch.setattr(formats, "CURRENT_PREFIX", b'{"format":%d,' % (FORMAT + 2))
    monkeypatch.setitem(MIGRATIONS, FORMAT, lambda kind, data: data | {"title": f"{data['title']} {kind}"})
    monkeypatch.setitem(MIGRATIONS, FORMAT + 1, lambda kind, data: data | {"title": f"{data['title']}!"})

    for _ in range(2):
        assert world.run(world.service.change(lambda tx: tx.get(Group, id))).title == "Friends group!"

    assert json.loads(world.redis.get(key))["format"] == FORMAT + 2


@pytest.mark.parametrize("damage", [CURRENT + b'"id":"cut sho', b"\xff\x00", CURRENT + b'"id":7}', b"[]"])
@pytest.mark.parametrize("met_by", ["a move", "a deadline"])
def test_a_corrupt_group_is_set_aside_and_reported_while_another_plays_on(world, caplog, damage, met_by):
    world.expected_errors.append("set aside a damaged document")
    broken, sound = Table(world, "Ann Ben", "plagio"), Table(world, "Cleo Dev", "plagio", title="Others")
    key, deadline = key_of(broken), broken.game.clock.deadline
    world.redis.set(key, damage)

    if met_by == "a move":
        broken.people[0].say("an answer")
    sound.play_round()
    world.wait_until(deadline + 1)

    assert "the bluff of cleo" in sound.reveal.lower()
    assert world.redis.get(key.replace(":", ":set-aside:", 1)) == damage
    assert world.counts()["documents_set_aside"] == caplog.text.count("set aside a damaged document") == 1
    assert world.run(world.service.store.vitals.running_games()) == 1
    Table(world, broken.people, "plagio", room=broken.room).play_round()
    assert "the bluff of ann" in broken.reveal.lower()
