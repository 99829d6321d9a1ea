"""What a channel's sender provides, and the ways in which a send can fail."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from service.model.channels import Window
from service.model.mail import Envelope
from service.text.message import Message
from service.text.voice import Medium

if TYPE_CHECKING:
    from service.actions.deliveries import Setting

# Sends one part of a message, and returns its id if the channel has ids that people can reply to.
Submit = Callable[[], Awaitable[str | None]]
# A send gives up after this long; an outbox is held for longer.
SEND_TIMEOUT = 10


@dataclass(frozen=True)
class Weighed:
    """A `Submit` that uses up more of the channel's pace than one send does."""

    submit: Submit
    weight: int

    def __call__(self) -> Awaitable[str | None]:
        return self.submit()


class Sender(Protocol):
    # Seconds that a send of weight 1 keeps the channel busy, across all workers.
    interval: float

    @property
    def medium(self) -> Medium: ...

    def windows(self, envelope: Envelope) -> list[Window]:
        """The limits of the envelope's own address."""

    async def prepare(self, envelope: Envelope, message: Message, setting: "Setting") -> list[Submit]: ...

    async def download(self, file_id: str) -> bytes: ...


class TryLater(Exception):
    def __init__(self, cause: str, seconds: float | None = None) -> None:
        super().__init__(cause)
        # Set when the channel is throttling us and says for how long.
        self.seconds = seconds


class Rejected(Exception):
    """This message will never be taken, though others may."""


class Unreachable(Exception):
    def __init__(self, *, for_good: bool = True, opted_out: bool = False) -> None:
        self.for_good, self.opted_out = for_good, opted_out


class NotOpenedYet(Unreachable):
    """The person must write to the bot before it may write to them."""


class Moved(Exception):
    def __init__(self, address: str) -> None:
        self.address = address


class TopicGone(Exception):
    pass


class EditTargetGone(Exception):
    pass


class OverBudget(Exception):
    def __init__(self, *, first_today: bool) -> None:
        self.first_today = first_today
