import os
import signal
import time

import pytest

from hoodwink.wiring import blocking_client
from tests.support.cards import truth_in
from tests.support.deployment import children_of, eventually, get, is_running
from tests.support.live import LiveTable
from tests.support.table import options_on


def kill_everything(serve):
    doomed = [serve.pid, *children_of(serve.pid)]
    assert len(doomed) == 4
    for pid in doomed:
        os.kill(pid, signal.SIGKILL)
    serve.wait()


def test_a_round_survives_kill_9_and_an_answer_sent_in_the_outage_counts(deployment):
    deployment.add_decks("quotes")
    serve = deployment.serve()
    table = LiveTable(deployment.telegram, "Ann Ben Cleo Dev", "plagio host=bot rounds=1 write=6s")
    ann, ben, cleo, dev = table
    prompt = table.post("🎭 Round 1")
    table.answer(ann, "before the crash")
    table.answer(ben, "just before the crash")

    kill_everything(serve)
    time.sleep(max(0, prompt.time + 7 - time.time()))
    cleo.say("during the outage")
    deployment.serve()

    ballot = table.post("is real")
    assert {"before the crash", "just before the crash", "during the outage"} <= set(options_on(ballot.text))
    for person in (ann, ben, cleo):
        table.vote(person, ballot, truth_in(prompt.text))
    table.vote(dev, ballot, "during the outage")
    table.post("Cleo wins with 2 points")
    assert sum("the reveal" in post.text for post in table.room.posts) == 1


def test_serve_restarts_each_child_and_its_own_death_leaves_no_orphan(deployment):
    serve = deployment.serve()
    table = LiveTable(deployment.telegram, "Ann Ben", "plagio rounds=1", deck=False)
    table.post("🎭 Round 1")
    for pid in children_of(serve.pid):
        os.kill(pid, signal.SIGKILL)
    table.answer(table.people[0], "after three restarts")

    children = children_of(serve.pid)
    serve.kill()
    eventually(lambda: not any(map(is_running, children)), "the children to go")
    serve = deployment.serve()
    table.answer(table.people[1], "after a fresh start")
    assert "after three restarts" in table.post("is real").text

    children = children_of(serve.pid)
    serve.terminate()
    assert serve.wait(20) == 0
    assert not any(map(is_running, children))
    assert "Traceback" not in deployment.log


def test_at_the_memory_limit_nothing_is_acknowledged_until_there_is_room(deployment):
    deployment.start_redis()
    deployment.serve()
    table = LiveTable(deployment.telegram, "Ann Ben", "plagio rounds=1", deck=False)
    ann, _ = table
    table.private(ann, "Round 1")
    store = blocking_client(deployment.env["REDIS_URL"])

    store.config_set("maxmemory", 1)
    ann.say("sent while the store was full")
    eventually(
        lambda: "cannot commit updates: the store is at its memory limit" in deployment.log, "the cause"
    )
    assert get(f"{deployment.url}/healthz")[0] == 503
    assert len(deployment.telegram.updates) == 1 and "Got it" not in ann.received[-1].text

    store.config_set("maxmemory", 0)
    table.private(ann, "Got it: sent while the store was full")
    deployment.wait_until_healthy()


def test_a_store_that_refuses_writes_for_a_while_is_waited_for(deployment):
    deployment.start_redis()
    store, roles = (
        blocking_client(deployment.env["REDIS_URL"]),
        [deployment.start("bot"), deployment.start("worker")],
    )
    deployment.wait_until_healthy()
    store.config_set("min-replicas-to-write", 1)
    ann = deployment.telegram.add_user("Ann")
    ann.start()
    eventually(lambda: "NOREPLICAS" in deployment.log)
    store.config_set("min-replicas-to-write", 0)
    eventually(lambda: ann.received)
    assert [role.poll() for role in roles] == [None, None]


def test_on_a_full_disk_serve_names_the_cause_and_recovers(deployment, small_disk):
    deployment.serve(HOODWINK_DATA_DIR=str(small_disk / "data"))
    table = LiveTable(deployment.telegram, "Ann Ben", "plagio rounds=1", deck=False)
    ann, ben = table
    table.private(ann, "Round 1")
    table.answer(ben, "sent while there was room")

    with pytest.raises(OSError, match="No space"), (small_disk / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
    eventually(lambda: "is full, so nothing is acknowledged" in deployment.log, "the cause")
    ann.say("sent while the disk was full")
    time.sleep(1.5)
    assert "Got it" not in ann.received[-1].text

    (small_disk / "filler").unlink()
    table.private(ann, "Got it: sent while the disk was full")
    assert "sent while there was room" in table.post("is real").text
