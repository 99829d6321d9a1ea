"""One atomic commit: documents, the update's id, outgoing messages and the next due times."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from typing import cast

from service.model.channels import PARKED, channel_of, outbox_of
from service.model.club import Club
from service.model.documents import Document, Due, Group
from service.model.mail import Envelope
from service.rules.units import HOUR
from service.store import Store
from service.store.documents import Doc
from service.store.errors import AlreadyDone, Conflict
from service.store.formats import encode
from service.store.keys import LANES
from service.store.outboxes import FIND_ENTRY, pack
from service.store.wire import Arg, Script

# Telegram redelivers for a day.
REMEMBER_UPDATES = 25 * HOUR

# ARGV is a run of steps, each its length and then its words. Lua cannot roll back, so every
# check comes before the first write. A document's version is its bytes as they were read.
COMMIT = Script(
    FIND_ENTRY
    + """
local at = 1
while at <= #ARGV do
  local size, step, key, arg = tonumber(ARGV[at]), ARGV[at + 1], ARGV[at + 2], ARGV[at + 3]
  if step == 'unseen?' then
    if redis.call('SISMEMBER', key, arg) == 1 then return 'done' end
  elseif step == 'queued?' then
    if not find_entry(key, arg) then return 'done' end
  elseif step == 'version?' then
    if (redis.call('GET', key) or '') ~= arg then return 'conflict' end
  elseif step == 'field?' then
    if (redis.call('HGET', key, arg) or '') ~= ARGV[at + 4] then return 'conflict' end
  elseif step == 'fewer?' then
    if redis.call('SCARD', key) >= tonumber(arg) then return 'conflict' end
  elseif step == 'type?' then
    local found = redis.call('TYPE', key).ok
    if found ~= 'none' and found ~= arg then return redis.error_reply('WRONGTYPE ' .. key) end
  elseif step == 'remove' then
    local index, entry = find_entry(key, arg)
    if index then redis.call('LREM', key, 1, entry) end
  elseif step == 'rewrite' then
    local index = find_entry(key, arg)
    if index then redis.call('LSET', key, index, ARGV[at + 4]) end
  elseif step == 'wake' then
    local due = redis.call('ZSCORE', key, ARGV[at + 4])
    if not due or tonumber(due) > tonumber(arg) then redis.call('ZADD', key, arg, ARGV[at + 4]) end
  else
    redis.call(unpack(ARGV, at + 1, at + size))
  end
  at = at + size + 1
end
return 'ok'
"""
)
KEY_TYPES: dict[Arg, str] = {
    **dict.fromkeys(("RPUSH", "remove", "rewrite"), "list"),
    **dict.fromkeys(("ZADD", "ZREM", "ZINCRBY", "ZUNIONSTORE", "wake"), "zset"),
    **dict.fromkeys(("SADD", "SREM"), "set"),
    **dict.fromkeys(("HINCRBY", "HSET", "HDEL"), "hash"),
}
Step = tuple[Arg, ...]


@dataclass
class Slot:
    document: Document | None
    raw: bytes
    due: Due | None
    running: bool
    # Set when a pump's lease has moved the due time, which must then be written even if unchanged.
    leased: bool = False
    postponed_to: float | None = None


class Transaction:
    """Documents got from here are changed in place, and written by `commit` if they differ."""

    def __init__(self, store: Store, now: float) -> None:
        self.store, self.keys, self.now = store, store.keys, now
        self.outgoing: list[Envelope] = []
        # Addresses at which someone is waiting for what this sends there.
        self.answering: set[str] = set()
        self.counts: Counter[str] = Counter()
        self._slots: dict[tuple[str, str], Slot] = {}
        self._guards: list[Step] = []
        self._writes: list[Step] = []

    async def get(self, model: type[Doc], id: str) -> Doc | None:
        if (model.kind, id) not in self._slots:
            document, raw = await self.store.documents.load(model, id)
            slot = Slot(document, raw, document.due() if document else None, _is_running(document))
            self._slots.setdefault((model.kind, id), slot)
        return cast("Doc | None", self._slots[model.kind, id].document)

    async def get_many(self, model: type[Doc], ids: list[str]) -> list[Doc]:
        found = await asyncio.gather(*(self.get(model, id) for id in ids))
        return [document for document in found if document]

    def first_read(self, model: type[Document]) -> str | None:
        return next((id for kind, id in self._slots if kind == model.kind), None)

    def add(self, document: Doc) -> Doc:
        """Without an earlier `get`, the commit requires that the id is new."""
        self._slots.setdefault((document.kind, document.id), Slot(None, b"", None, False)).document = document
        return document

    async def delete(self, model: type[Document], id: str) -> None:
        await self.get(model, id)
        self._slots[model.kind, id].document = None

    def end_lease(self, model: type[Document], id: str, postpone_to: float | None = None) -> None:
        slot = self._slots[model.kind, id]
        slot.leased, slot.postponed_to = True, postpone_to

    def only_once(self, update_id: str) -> None:
        key, member = self.keys.seen(update_id)
        self._guards.append(("unseen?", key, member))
        self._writes += [("SADD", key, member), ("EXPIRE", key, REMEMBER_UPDATES)]

    def only_while_queued(self, envelope: Envelope) -> None:
        self._guards.append(("queued?", self._outbox(envelope.address), envelope.id))

    def only_while_field(self, key: str, field: str, value: bytes) -> None:
        self._guards.append(("field?", key, field, value))

    def only_while_fewer(self, key: str, members: int) -> None:
        self._guards.append(("fewer?", key, members))

    def also(self, *command: Arg) -> None:
        """A write to something that is no document. It must be one that cannot fail on a key of its type."""
        self._writes.append(command)

    def send(self, envelope: Envelope) -> None:
        self.outgoing.append(envelope)

    def unsend(self, envelope: Envelope) -> None:
        self._writes.append(("remove", self._outbox(envelope.address), envelope.id))

    def rewrite(self, envelope: Envelope) -> None:
        self._writes.append(("rewrite", self._outbox(envelope.address), envelope.id, pack(envelope)))

    def empty_outbox(self, address: str) -> None:
        self.outgoing = [envelope for envelope in self.outgoing if envelope.address != address]
        self._writes.append(("DEL", self._outbox(address)))

    async def commit(self) -> None:
        writes = [*self._writes, *self._document_writes(), *self._mail_writes()]
        writes += [("HINCRBY", self.keys.counters, name, amount) for name, amount in self.counts.items()]
        if not writes:
            return
        versions = [("version?", self.keys.document(*name), slot.raw) for name, slot in self._slots.items()]
        types = {("type?", step[1], KEY_TYPES[step[0]]) for step in writes if step[0] in KEY_TYPES}
        words = [word for step in (*self._guards, *versions, *types, *writes) for word in (len(step), *step)]
        result = await self.store.wire.run(COMMIT, [], *words)
        if result != b"ok":
            raise AlreadyDone if result == b"done" else Conflict

    def _document_writes(self) -> list[Step]:
        writes: list[Step] = []
        for (kind, id), slot in self._slots.items():
            document, key, member = slot.document, self.keys.document(kind, id), f"{kind}:{id}"
            raw = encode(document) if document else b""
            if raw != slot.raw:
                writes.append(("SET", key, raw) if raw else ("DEL", key))
            due = document.due() if document else None
            if due and slot.postponed_to:
                due = Due(due.lane, slot.postponed_to)
            if due != slot.due or slot.leased:
                old_lanes = [slot.due.lane] if slot.due else LANES if slot.leased else []
                writes += [
                    ("ZREM", self.keys.lane(old), member) for old in old_lanes if not due or old != due.lane
                ]
                writes += [("ZADD", self.keys.lane(due.lane), due.at, member)] if due else []
            if _is_running(document) != slot.running:
                writes.append(("SREM" if slot.running else "SADD", self.keys.running, id))
            if kind == Club.kind and raw != slot.raw:
                is_open = isinstance(document, Club) and document.is_open
                writes.append(("SADD" if is_open else "SREM", self.keys.open_clubs, id))
        return writes

    def _mail_writes(self) -> list[Step]:
        writes: list[Step] = []
        for envelope in self.outgoing:
            asked = envelope.address in self.answering
            envelope.line = self.store.shares.line_for(envelope, self.now, asked=asked)
            lane = self.keys.send_lane(channel_of(envelope.address), envelope.line)
            outbox = outbox_of(envelope.address)
            writes.append(("RPUSH", self.keys.outbox(outbox), pack(envelope)))
            if channel_of(outbox) != PARKED:
                writes.append(("wake", lane, self.now, outbox))
        return writes

    def _outbox(self, address: str) -> str:
        return self.keys.outbox(outbox_of(address))


def _is_running(document: Document | None) -> bool:
    return isinstance(document, Group) and document.running is not None and document.running.begun
