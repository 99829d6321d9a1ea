import pytest
from redis.exceptions import ResponseError

from service.store import Store, snapshots
from service.store.snapshots import Item, NotEmpty, StillRunning
from tests.support.table import Table


def take(world, store=None):
    return world.run(snapshots.take(store or world.service.store))


def restore(world, snapshot, *, after=60, replace=True, store=None):
    world.run(snapshots.restore(store or world.service.store, snapshot, world.now + after, replace=replace))


def contents(snapshot):
    return {
        name: (type, left >= 0, sorted(values) if type in ("set", "hash") else values)
        for name, type, left, values in snapshot.items
    }


@pytest.fixture
def played(world):
    Table(world, "Ann Ben", "plagio").play_round()
    return world


def test_every_value_and_expiry_comes_back_and_later_keys_go(played):
    played.redis.set("hw:set-aside:group:x", b"\xff not text", ex=5000)
    played.redis.set("another:program", "stays")
    snapshot = take(played)
    assert {item.type for item in snapshot.items} == set(snapshots.WRITERS)
    Table(played, "Cleo Dev", "academia", title="Later")

    restore(played, snapshot)

    assert contents(take(played)) == contents(snapshot)
    assert played.redis.get("hw:set-aside:group:x") == b"\xff not text"
    assert 4000 < played.redis.ttl("hw:set-aside:group:x") <= 5000
    assert played.redis.get("another:program") == b"stays" and not played.redis.keys("*restoring*")


def test_what_has_expired_since_the_backup_stays_gone(played):
    played.redis.set("hw:set-aside:group:x", "old", ex=5000)
    snapshot = take(played)
    snapshot.taken_at -= 6000
    restore(played, snapshot)
    assert not played.redis.exists("hw:set-aside:group:x")


def test_another_namespace_takes_the_operators_decks_and_leaves_the_games(played):
    other, whole = Store(played.service.store.wire.redis, "other"), take(played)
    assert set(contents(take(played, other))) == {
        "deck:operator/quotes",
        "deck:operator/words",
        "shelf:operator",
    }
    restore(played, whole, store=other)
    assert contents(take(played, other)) == contents(take(played)) == contents(whole)


def test_a_refused_or_failed_restore_changes_nothing(played):
    snapshot = take(played)
    played.redis.set("hw:link:later", "kept")
    before = played.dump()

    with pytest.raises(NotEmpty):
        restore(played, snapshot, replace=False)
    with pytest.raises(StillRunning):
        restore(played, snapshot, after=0)
    snapshot.items.append(Item("due:odd", "zset", -1, ["not a score", "member"]))
    with pytest.raises(ResponseError):
        restore(played, snapshot)

    assert played.dump() == before


def test_a_worker_alone_counts_as_running_and_an_unused_store_as_empty(played):
    snapshot, vitals = take(played), played.service.store.vitals
    played.redis.flushall()
    played.run(played.service.store.documents.check_format())
    played.run(vitals.caught_up("telegram", played.now))
    played.run(vitals.worker_alive("worker", played.now))
    with pytest.raises(StillRunning):
        restore(played, snapshot, after=5)
    restore(played, snapshot, replace=False)
    assert contents(take(played)) == contents(snapshot) and played.redis.exists("hw:format")
