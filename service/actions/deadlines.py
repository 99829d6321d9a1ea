"""Attends to documents that have come due. Doing so early or twice changes nothing."""

import asyncio

from service.actions import directory, privacy, restoring
from service.actions.club import members, turning
from service.actions.deliveries import FAILURES_FOR_GOOD
from service.actions.gaps import Hearing
from service.core.service import Service
from service.core.table import CHECK_OPENERS_AFTER, playing, start_clock_when_delivered
from service.model.channels import channel_of, outbox_of
from service.model.club import Club, Member
from service.model.documents import KEEP_AFTER_LAST_GAME, Group, Person, Tombstone
from service.rules import flow, hourglass, outages, steering
from service.rules.state import Game
from service.store.transaction import Transaction
from service.store.vitals import Intake

LATENESS_BUCKETS = (0.1, 0.25, 1, 5, 15, 60)


async def read_intake(service: Service) -> dict[str, Intake]:
    return {channel: await service.store.vitals.intake(channel) for channel in service.channels}


async def attend(service: Service, member: str, intake: dict[str, Intake]) -> None:
    """`member` is `kind:id`, as the schedule gives it."""
    kind, _, id = member.partition(":")

    async def step(tx: Transaction) -> None:
        tx.also(*service.store.flow.clearing_setbacks(member))
        if kind == Group.kind:
            await _attend_group(service, tx, id, intake)
        elif kind == Club.kind:
            await turning.attend(service, tx, id, intake)
        elif kind == Member.kind:
            await members.attend(service, tx, id)
        elif kind == Person.kind:
            await _review_person(tx, id)
        else:
            await _clear_tombstone(tx, id)

    await service.change(step)


async def _clear_tombstone(tx: Transaction, id: str) -> None:
    tombstone = await tx.get(Tombstone, id)
    tx.end_lease(Tombstone, id)
    if tombstone and tombstone.expires_at <= tx.now:
        await tx.delete(Tombstone, id)


async def _review_person(tx: Transaction, id: str) -> None:
    """A person is kept for as long as any of their groups is, or their opt-out."""
    person = await tx.get(Person, id)
    tx.end_lease(Person, id)
    if person is None:
        return
    person.drop_old_words(tx.now)
    if person.review_at > tx.now:
        return
    if await directory.every_group_of(tx, person) or person.opted_out:
        person.review_at, person.held, person.fragment = tx.now + KEEP_AFTER_LAST_GAME / 12, [], None
    else:
        await privacy.delete_person(tx, person)


async def _attend_group(service: Service, tx: Transaction, id: str, intake: dict[str, Intake]) -> None:
    group = await tx.get(Group, id)
    tx.end_lease(Group, id)
    if group is None:
        return
    privacy.erase_old_answers(group, tx.now)
    if group.restored_to is not None:
        await restoring.tell(service, tx, group, group.restored_to)
        return
    game = group.running
    if game is None or game.paused:
        await _attend_idle_group(service, tx, group)
        return
    hearing = Hearing.of(_channels_of(group, game), intake)
    if game.clock.ended_at is None:
        await _make_up_for_gaps(service, tx, group, game, hearing)
    if group.due().at > tx.now:
        return
    if group.check_at is not None and group.check_at <= tx.now:
        await _check_openers(tx, group)
    if game.clock.ended_at is None and game.clock.deadline and hourglass.ran_out(game, tx.now):
        if not hearing.is_complete(game.clock.deadline, tx.now):
            tx.end_lease(Group, id, postpone_to=hearing.look_again_at(tx.now))
            return
        _count_lateness(tx, tx.now - game.clock.deadline)
    if flow.must_close(game, tx.now):
        await _excuse_the_unasked(tx, group, game)
    async with playing(service, tx, group, cards=flow.may_need_cards(game, tx.now)) as turn:
        flow.tick(turn)


async def _attend_idle_group(service: Service, tx: Transaction, group: Group) -> None:
    if group.due().at > tx.now:
        return
    if group.running and group.running.resume_at is not None:
        async with playing(service, tx, group) as turn:
            steering.end_pause(turn, can_go_on=group.reachable)
    else:
        await privacy.delete_group(tx, group)


def _channels_of(group: Group, game: Game) -> set[str]:
    seated = (group.addresses.get(person) for person, player in game.players.items() if player.seated)
    return {channel_of(address) for address in (group.address, *seated) if address}


async def _make_up_for_gaps(
    service: Service, tx: Transaction, group: Group, game: Game, hearing: Hearing
) -> None:
    since, deadline = game.clock.repaid_until, game.clock.deadline
    if game.clock.started is None:
        return
    ran_from = game.clock.ran[0][0] if game.clock.ran else game.clock.started
    for gap in hearing.gaps(max(since, ran_from)):
        hourglass.give_back(game, *gap)
    if game.clock.deadline == deadline:
        return
    tx.counts["phases_lengthened"] += 1
    deaf = {
        name
        for name, channel in service.channels.items()
        if channel.buttons and hearing.lost_taps(name, max(since, game.clock.started))
    }
    async with playing(service, tx, group) as turn:
        outages.show_new_deadline(turn)
        if deaf:
            outages.ask_again(
                turn, {p for p, address in group.addresses.items() if channel_of(address) in deaf}
            )


async def _excuse_the_unasked(tx: Transaction, group: Group, game: Game) -> None:
    """Those whose call to act is still in their outbox as the phase closes."""
    silent = [person for person in outages.in_need_of_excuse(game) if person in group.addresses]
    queues = await asyncio.gather(*(tx.store.outboxes.read(outbox_of(group.addresses[p])) for p in silent))
    unasked = (
        person
        for person, queue in zip(silent, queues, strict=True)
        if any(envelope.calls_to_act and envelope.stamp == group.stamp for envelope in queue)
    )
    outages.excuse(game, unasked)


async def _check_openers(tx: Transaction, group: Group) -> None:
    """Stops waiting for a message that is lost, or that keeps failing while others are ready to play."""
    others_are_ready = len(group.unsent) < len(group.addresses)
    for id, address in list(group.unsent.items()):
        outbox = outbox_of(address)
        lost = all(envelope.id != id for envelope in await tx.store.outboxes.read(outbox))
        personal = address != group.address and others_are_ready
        if lost or (personal and await tx.store.outboxes.failures(outbox) >= FAILURES_FOR_GOOD):
            del group.unsent[id]
    group.check_at = tx.now + CHECK_OPENERS_AFTER
    start_clock_when_delivered(group, tx.now)


def _count_lateness(tx: Transaction, seconds: float) -> None:
    bucket = next((limit for limit in LATENESS_BUCKETS if seconds <= limit), "inf")
    tx.counts.update({f"lateness_within_{bucket}": 1, "lateness_ms": round(seconds * 1000)})
