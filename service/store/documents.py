"""Reads documents, and sets aside any that is damaged."""

import logging
from typing import TypeVar

from redis.exceptions import ResponseError

from service.model.documents import FORMAT, KEEP_AFTER_BOT_LEAVES, Document
from service.store.errors import NewerFormat
from service.store.formats import decode
from service.store.keys import Keys
from service.store.vitals import Vitals
from service.store.wire import Script, Wire

log = logging.getLogger(__name__)
Doc = TypeVar("Doc", bound=Document)

SET_ASIDE = Script("""
local kind = redis.call('TYPE', KEYS[1]).ok
if kind == 'none' or (kind == 'string' and redis.call('GET', KEYS[1]) ~= ARGV[1]) then return 0 end
redis.call('RENAME', KEYS[1], KEYS[2])
redis.call('EXPIRE', KEYS[2], ARGV[2])
redis.call('SREM', KEYS[3], ARGV[3])
return 1
""")


class Documents:
    def __init__(self, wire: Wire, keys: Keys, vitals: Vitals) -> None:
        self.wire, self.keys, self.vitals = wire, keys, vitals

    async def read(self, model: type[Doc], id: str) -> Doc | None:
        """A copy to look at. Only a transaction can change a document."""
        return (await self.load(model, id))[0]

    async def load(self, model: type[Doc], id: str) -> tuple[Doc | None, bytes]:
        key, raw = self.keys.document(model.kind, id), b""
        try:
            raw = await self.wire.call("GET", key)
            return (None, b"") if raw is None else (decode(model, model.kind, raw), raw)
        except ResponseError as error:
            if "WRONGTYPE" not in str(error):
                raise
        except ValueError:
            pass
        kept_as = self.keys.set_aside(model.kind, id)
        if await self.wire.run(SET_ASIDE, [key, kept_as, self.keys.running], raw, KEEP_AFTER_BOT_LEAVES, id):
            # A link's id is an address, which may be a phone number.
            log.error(
                "set aside a damaged document", extra={"kind": model.kind, "key": kept_as.partition("+")[0]}
            )
            await self.vitals.count("documents_set_aside")
        return await self.load(model, id)

    async def check_format(self, *, mark: bool = True) -> None:
        """Refuses a store that a later release has used, and marks it as used by this one."""
        found = int(await self.wire.call("GET", self.keys.format) or 0)
        if found > FORMAT:
            raise NewerFormat(found, FORMAT)
        if mark and found < FORMAT:
            await self.wire.call("SET", self.keys.format, FORMAT)
