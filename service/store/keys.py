"""The name of every key."""

from typing import get_args

from service.model.documents import Lane
from service.model.mail import Line

LANES: tuple[Lane, ...] = get_args(Lane)
OPERATOR = "operator"
# The operator's decks serve every namespace, so one added for the playground is there for real games too.
SHARED_NAMESPACE = "hw"


class Keys:
    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self.format = f"{namespace}:format"
        self.counters = f"{namespace}:counters"
        self.running = f"{namespace}:running"
        self.open_clubs = f"{namespace}:open-clubs"
        self.workers = f"{namespace}:workers"
        self.set_aside_updates = f"{namespace}:set-aside:updates"
        self.clock = f"{namespace}:clock"
        self.moved = f"{namespace}:flow:moved"
        self.failing = f"{namespace}:flow:failing"
        self.setbacks = f"{namespace}:flow:setbacks"
        self.texts_since = f"{namespace}:texts:since"
        self.texts_taken = f"{namespace}:texts:taken"

    def document(self, kind: str, id: str) -> str:
        shared = id.partition("/")[0] == OPERATOR
        return f"{SHARED_NAMESPACE if shared else self.namespace}:{kind}:{id}"

    def tally(self, name: str, part: str) -> str:
        return f"{self.namespace}:tally:{name}:{part}"

    def set_aside(self, kind: str, id: str) -> str:
        return f"{self.namespace}:set-aside:{kind}:{id}"

    def seen(self, update_id: str) -> tuple[str, str]:
        """A set and a member. A hundred consecutive ids share a set of integers, at two bytes each."""
        return f"{self.namespace}:seen:{update_id[:-2]}", f"1{update_id[-2:]}"

    def lane(self, lane: Lane) -> str:
        return f"{self.namespace}:due:{lane}"

    def outbox(self, outbox: str) -> str:
        return f"{self.namespace}:outbox:{outbox}"

    def send_lanes(self, channel: str) -> list[str]:
        """One for each `Line`, by its number."""
        return [self.send_lane(channel, line) for line in range(len(Line))]

    def send_lane(self, channel: str, line: int) -> str:
        return f"{self.namespace}:send:{channel}:{line:d}"

    def hold(self, outbox: str) -> str:
        return f"{self.namespace}:hold:{outbox}"

    def recent_sends(self, outbox: str) -> str:
        return f"{self.namespace}:sent:{outbox}"

    def next_slot(self, channel: str) -> str:
        return f"{self.namespace}:slot:{channel}"

    def intake(self, channel: str) -> str:
        return f"{self.namespace}:intake:{channel}"

    def gaps(self, channel: str) -> str:
        return f"{self.namespace}:gaps:{channel}"

    def lease(self, name: str) -> str:
        return f"{self.namespace}:lease:{name}"

    def spent(self, day: str, scope: str) -> str:
        return f"{self.namespace}:spent:{day}:{scope}"

    def job_queue(self, name: str) -> str:
        """An RQ queue's name, which RQ prefixes."""
        return f"{self.namespace}-{name}"
