import pytest

from hoodwink.playground.faults import Fault
from hoodwink.playground.telegram.errors import bad_request
from service.limits import RateLimits
from service.model.channels import outbox_of
from tests.support.table import Table, options_on
from workers.delivery import HOLD

TWENTY = " ".join(f"P{letter}" for letter in "abcdefghijklmnopqrst")


def test_twenty_players_at_full_tilt_never_meet_a_429(make_world):
    world = make_world(limits=RateLimits())
    table = Table(world, TWENTY, "academia host=bot rest=1s board=99", begin=False)
    table.say(table.people[0], "/begin")
    for _ in range(6):
        while table.game.phase != "write" or table.game.clock.deadline is None:
            world.wait(0.5)
        table.write({person: person.name for person in table})
        while table.game.clock.deadline is None:
            world.wait(0.5)
        for person in table:
            person.tap(table.ballot, "A")
    world.wait(60)
    assert not world.telegram.refusals and sum("the reveal" in text for text in table.room.heard) == 6


def test_a_round_posts_three_messages_and_progress_is_a_spaced_edit(world):
    table = Table(world, "Ann Ben Cleo Dev Eve Fay", "plagio host=bot")
    prompt, before = table.room.inbox[-1], len(table.room.inbox) - 1
    for person in table:
        world.wait(4)
        person.say(person.name)
    times = [prompt.time, *(time for time, _ in prompt.edits)]
    assert times == [prompt.time, prompt.time + 10, prompt.time + 20] and "4 of 6 are in" in prompt.text
    table.votes(dict.fromkeys(table, table.truth))
    assert len(table.room.inbox) - before == 3 and len(table.people[0].inbox) == 3


def test_the_room_gets_its_prompt_even_if_everyone_answered_before_it_went_out(world):
    table = Table(world, "Ann Ben", "plagio", begin=False)
    world.telegram.faults.fail_next(Fault.TOO_MANY_REQUESTS, to=table.room.id)
    table.say(table.people[0], "/begin")
    table.write({person: person.name for person in table})
    world.wait(2)
    prompt, ballot = table.room.heard[-2:]
    assert "Round 1" in prompt and "⏳" not in prompt and "is real" in ballot


def test_a_ballot_loses_its_buttons_even_if_the_reveal_is_refused(world):
    table = Table(world, "Ann Ben", "plagio rest=5m")
    table.write({person: person.name for person in table})
    ballot = table.ballot
    world.expected_errors.append("dropped a message")
    world.telegram.faults.fail_next(bad_request("something new"), "sendMessage", to=table.room.id)
    table.votes(dict.fromkeys(table, table.truth))
    assert table.room.inbox[-1] is ballot and not ballot.buttons


def test_a_ballot_over_the_limit_splits_between_options_and_a_retry_resumes_at_its_part(world):
    table = Table(world, TWENTY, "plagio host=bot")
    before = len(table.room.inbox)
    with world.without("sender"):
        table.write({person: f"{person.name} " + "<&> " * 48 + "end" for person in table})
        original = world.telegram.faults.for_call
        faults = iter([None, Fault.SERVER_ERROR])
        world.telegram.faults.for_call = lambda method, to: (
            next(faults, None) if to == str(table.room.id) else original(method, to)
        )
    world.wait(1)
    first, second = table.room.inbox[before:]
    assert len(options_on(first.text)) + len(options_on(second.text)) == 21
    assert not first.buttons and sum(len(b.label) == 1 for b in second.buttons) == 21


@pytest.mark.parametrize("fault", [Fault.TOO_MANY_REQUESTS, Fault.SERVER_ERROR, Fault.TIMEOUT_BEFORE])
def test_a_troubled_chat_keeps_its_order_and_holds_up_no_other(world, fault):
    troubled, fine = Table(world, "Ann Ben", "plagio"), Table(world, "Cleo Dev", "plagio")
    before = len(troubled.room.inbox)
    for _ in range(3):
        world.telegram.faults.fail_next(fault, to=troubled.room.id)
    for command in ("/score", "/rules", "/status"):
        troubled.say(troubled.people[0], command)
    fine.play_round()
    assert "the reveal" in fine.room.last and len(troubled.room.inbox) == before
    world.wait(5)
    assert [text.split()[0] for text in troubled.room.heard[before:]] == ["Scores", "✒️", "Plagio,"]


def test_a_duplicates_buttons_still_work(world):
    table = Table(world, "Ann Ben", "plagio")
    ann, ben = table
    world.telegram.faults.fail_next(Fault.TIMEOUT_AFTER, to=table.room.id)
    table.write({ann: "one", ben: "two"})
    world.wait(1)
    first, second = (message for message in table.room.inbox if "is real" in message.text)
    assert [ann.tap(first, "A").toast[:11], ben.tap(second, "A").toast[:11]] == ["You voted A"] * 2


def test_replies_give_way_to_a_rounds_posts_and_go_in_private(make_world):
    world = make_world(limits=RateLimits())
    table = Table(world, "Ann Ben Cleo Dev", "plagio host=bot write=10m")
    world.wait(61)
    for person in (*table, *table, *table, *table, *table):
        table.say(person, "/score")
    world.wait(15)
    table.write({person: person.name for person in table})
    world.wait(3)
    assert table.ballot and not world.telegram.refusals
    assert sum(text.count("Scores") for chat in (table.room, *table) for text in chat.heard) == 20


def test_an_outbox_whose_sender_died_is_taken_up_when_the_hold_ends(world):
    table = Table(world, "Ann Ben", "plagio")
    outbox = outbox_of(f"telegram:{table.room.id}")
    world.run(world.service.store.outboxes.take(outbox, "a dead sender", world.now, 12))
    table.say(table.people[0], "/score")
    world.wait(11)
    assert "Scores" not in table.room.last
    world.wait(1)
    assert "Scores" in table.room.last


def test_a_worker_that_was_frozen_before_a_send_leaves_it_to_the_one_that_took_over(world, monkeypatch):
    sender = world.courier.senders["telegram"]
    with world.without("sender"):
        ann = world.person("Ann")
        outbox, prepare = outbox_of(f"telegram:{ann.id}"), sender.prepare

        async def freeze(*args):
            monkeypatch.undo()
            world.now += HOLD + 1
            await world.courier.serve(outbox)
            return await prepare(*args)

        monkeypatch.setattr(sender, "prepare", freeze)
        world.run(world.courier.serve(outbox))
    assert len(ann.inbox) == 1
