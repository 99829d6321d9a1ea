"""What came of sending an envelope returns to the store here, in the commit that settles it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from service.actions import directory
from service.actions.verbs import VERBS
from service.core import lobby_copies, post, spent_buttons
from service.core.service import Service
from service.core.table import playing, start_clock_when_delivered
from service.model.channels import channel_of
from service.model.club import Club
from service.model.documents import Group, KeptButton, Lasts, Person, Posted
from service.model.mail import Envelope, Priority, Spent
from service.model.stamp import Stamp
from service.rules import hourglass, outages
from service.rules.events import Finale, Lobby, note
from service.store.errors import AlreadyDone
from service.store.transaction import Transaction
from service.text.message import Button

EDITED_LATER = {"lobby", "prompt", "ballot", "finale"}
# About eight seconds of trying.
FAILURES_FOR_GOOD = 5


@dataclass(frozen=True)
class Setting:
    """What only the moment of sending can tell about an envelope."""

    deadline: float | None = None
    # How long the phase lasts in all.
    span: float = 0
    edits: str | None = None
    # Each player's address, for calling them by name.
    addresses: Mapping[str, str] = field(default_factory=dict)


async def setting_of(service: Service, envelope: Envelope) -> Setting | None:
    """None if the envelope is no longer worth sending."""
    now = service.clock()
    if envelope.expires_at <= now and not await _is_kept_by_its_phase(service, envelope):
        return None
    if not envelope.stamp or not (envelope.timed or envelope.refreshes):
        return Setting(edits=envelope.replaces)
    group = await service.store.documents.read(Group, envelope.stamp.group)
    game, edits = group.game if group else None, envelope.replaces
    if group is None or game is None:
        return None
    if envelope.refreshes:
        edits = _post_showing(group, envelope)
        if edits is None:
            return None
    if not envelope.timed:
        return Setting(edits=edits)
    if group.stamp != envelope.stamp or game.paused:
        # Quick players can finish a phase before its post goes out, and the room should still see it.
        tells_the_round = envelope.opens and not envelope.private and group.stamp[:3] == envelope.stamp[:3]
        return Setting() if tells_the_round and not game.paused else None
    deadline = hourglass.deadline_if_started(game, now)
    return Setting(deadline, deadline - (game.clock.started or now), edits, group.addresses)


async def _is_kept_by_its_phase(service: Service, envelope: Envelope) -> bool:
    if not envelope.lasts_the_phase or envelope.stamp is None:
        return False
    group = await service.store.documents.read(Group, envelope.stamp.group)
    return group is not None and group.stamp == envelope.stamp


def _post_showing(group: Group, envelope: Envelope) -> str | None:
    """The lobby is still brought up to date when the first round has overtaken the edit."""
    event = envelope.events[0]
    if isinstance(event, Finale) and envelope.stamp:
        number, message_id = group.finale_post or (0, None)
        return message_id if number == envelope.stamp.game else None
    if envelope.stamp is None or not group.is_still("game", envelope.stamp):
        return None
    if isinstance(event, Lobby) and group.lobby_post:
        return group.lobby_post
    return group.post[1] if group.post and group.post[0] == event.type else None


async def delivered(
    service: Service,
    envelope: Envelope,
    message_id: str | None,
    *,
    finished: bool,
    buttons: Sequence[Sequence[Button]] = (),
) -> None:
    async def step(tx: Transaction) -> None:
        tx.counts["messages_sent"] += 1
        tx.also(*service.store.flow.moving(channel_of(envelope.address), tx.now))
        if finished:
            await _remove(service, tx, envelope)
        else:
            tx.rewrite(envelope.model_copy(update={"parts_sent": envelope.parts_sent + 1}))
        if message_id is None or envelope.stamp is None or isinstance(envelope.events[0], Spent):
            return
        if envelope.private:
            if person := await directory.find_person(tx, envelope.address):
                person.remember(message_id, envelope.stamp)
                if person.contact == "unknown":
                    await directory.set_contact(service, tx, person, "open")
                is_lobby = envelope.roomless and isinstance(envelope.events[0], Lobby)
                if is_lobby and (group := await tx.get(Group, envelope.stamp.group)):
                    lobby_copies.keep(group, person.id, envelope, message_id, tx.now)
        elif envelope.stamp.of_club:
            club = await tx.get(Club, envelope.stamp.group) if envelope.pins and finished else None
            if club and club.stamp == envelope.stamp:
                club.post = message_id
        elif finished:
            await _note_post(
                service, tx, envelope, _to_watch(message_id, envelope.stamp, buttons), message_id
            )

    await _settle(service, envelope, step)


async def _note_post(
    service: Service, tx: Transaction, envelope: Envelope, posted: Posted | None, message_id: str
) -> None:
    event = envelope.events[0]
    is_post = not envelope.expendable and event.type in EDITED_LATER
    group = await tx.get(Group, envelope.stamp.group) if envelope.stamp and (is_post or posted) else None
    if group is None or group.address != envelope.address:
        return
    if isinstance(event, Finale) and envelope.stamp:
        group.finale_post = (envelope.stamp.game, message_id)
    elif is_post:
        group.post = (event.type, message_id)
        group.lobby_post = message_id if isinstance(event, Lobby) else group.lobby_post
    if posted and (channel := service.channel(envelope.address)) and channel.buttons:
        spent_buttons.watch(service, tx, group, posted)


def _to_watch(message_id: str, stamp: Stamp, rows: Sequence[Sequence[Button]]) -> Posted | None:
    """A post's buttons all go with the first that is spent, except those about the reveal."""
    lasting = [
        (verb.lasts, KeptButton(label=button.label, command=button.command, deal=button.deal, row=number))
        for number, row in enumerate(rows)
        for button in row
        if button.command and (verb := VERBS.get(button.command.partition(" ")[0]))
    ]
    first: Lasts = min((lasts for lasts, _ in lasting), key=get_args(Lasts).index, default="always")
    kept = [button for lasts, button in lasting if lasts == "reveal" != first]
    return None if first == "always" else Posted(message_id=message_id, stamp=stamp, lasts=first, kept=kept)


async def diverted(service: Service, envelope: Envelope) -> None:
    """The room is busy, so whoever asked is answered in private. An edit is still made when it can be."""

    async def step(tx: Transaction) -> None:
        tx.counts["messages_diverted"] += 1
        if envelope.replaces:
            tx.rewrite(envelope.model_copy(update={"fallback": None}))
        else:
            tx.unsend(envelope)
        private = {"address": envelope.fallback, "private": True, "topic": None}
        tx.send(envelope.model_copy(update=private | {"replaces": None, "fallback": None}))

    await _settle(service, envelope, step)


async def dropped(service: Service, envelope: Envelope, count_as: str | None = None) -> None:
    async def step(tx: Transaction) -> None:
        tx.counts.update([count_as] if count_as else [])
        await _remove(service, tx, envelope)
        if count_as:
            await _excuse_reader(tx, envelope)

    await _settle(service, envelope, step)


async def held_up(service: Service, envelope: Envelope, failures: int) -> None:
    """The channel has failed to take it this many times running."""
    await service.store.flow.failed(channel_of(envelope.address), service.clock())
    if failures < FAILURES_FOR_GOOD or not envelope.private:
        return

    async def step(tx: Transaction) -> None:
        if person := await directory.find_person(tx, envelope.address):
            await _tell_tables(service, tx, person)

    await _settle(service, envelope, step)


def undelivered(address: str, *, lasting: bool) -> Callable[[Service, Transaction], Awaitable[None]]:
    """The channel took a message, and now reports that it failed through no fault of its reader."""

    async def step(service: Service, tx: Transaction) -> None:
        person = await directory.find_person(tx, address)
        if person is None:
            return
        for group in await directory.games_of(tx, person):
            if group.running and group.running.begun:
                outages.excuse(group.running, [person.id])
        if lasting:
            await _tell_tables(service, tx, person)

    return step


async def _tell_tables(service: Service, tx: Transaction, person: Person) -> None:
    for group in await directory.games_of(tx, person):
        if group.running and group.running.begun and not group.running.paused:
            async with playing(service, tx, group) as turn:
                outages.out_of_reach(turn, person.id)


async def _excuse_reader(tx: Transaction, envelope: Envelope) -> None:
    group = await tx.get(Group, envelope.stamp.group) if envelope.calls_to_act and envelope.stamp else None
    if group and group.running and group.stamp == envelope.stamp:
        outages.excuse(group.running, (p for p, to in group.addresses.items() if to == envelope.address))


async def over_budget(service: Service, envelope: Envelope, *, tell_room: bool) -> None:
    async def step(tx: Transaction) -> None:
        tx.counts["messages_over_budget"] += 1
        await _remove(service, tx, envelope)
        await _excuse_reader(tx, envelope)
        group = await tx.get(Group, envelope.stamp.group) if envelope.stamp and tell_room else None
        if group and group.address and group.reachable:
            warning = note("texts-over-budget")
            post.send(service, tx, group.address, warning, group, topic=group.topic, priority=Priority.LIVE)

    await _settle(service, envelope, step)


async def topic_gone(service: Service, envelope: Envelope) -> None:
    """The game carries on in the room's general topic."""

    async def step(tx: Transaction) -> None:
        tx.rewrite(envelope.model_copy(update={"topic": None}))
        group = await directory.find_group(tx, envelope.address)
        if group and group.topic == envelope.topic:
            group.topic = None
        if group and (club := await tx.get(Club, group.id)) and club.topic == envelope.topic:
            club.topic = None

    await _settle(service, envelope, step)


async def edit_target_gone(service: Service, envelope: Envelope) -> None:
    """Someone deleted the message, so what would have replaced it is sent anew."""
    event = envelope.events[0]
    if isinstance(event, Spent | Finale) or (isinstance(event, Lobby) and event.begun):
        await dropped(service, envelope)
        return

    async def step(tx: Transaction) -> None:
        priority = Priority.LIVE if envelope.refreshes else envelope.priority
        anew = {"refreshes": False, "replaces": None, "edit_key": None, "priority": priority}
        tx.rewrite(envelope.model_copy(update=anew))

    await _settle(service, envelope, step)


async def _remove(service: Service, tx: Transaction, envelope: Envelope) -> None:
    tx.unsend(envelope)
    group = await tx.get(Group, envelope.stamp.group) if envelope.opens and envelope.stamp else None
    if group and group.unsent.pop(envelope.id, None):
        start_clock_when_delivered(group, tx.now)
    if group and group.address == envelope.address:
        spent_buttons.tidy(service, tx, group)


async def _settle(
    service: Service, envelope: Envelope, step: Callable[[Transaction], Awaitable[None]]
) -> None:
    async def guarded(tx: Transaction) -> None:
        tx.only_while_queued(envelope)
        await step(tx)

    with suppress(AlreadyDone):
        await service.change(guarded)
