"""How each channel is wired in. A new one is a module here and its name in `CHANNELS`.

A module imports its library inside its functions, so that a process carries only what it runs.
"""

from hoodwink.channels import sms, telegram
from hoodwink.channels.base import ChannelWiring
from hoodwink.settings import Settings
from service.model.channels import Channel

CHANNELS: list[ChannelWiring] = [telegram, sms]


def configured(settings: Settings) -> list[tuple[Channel, ChannelWiring]]:
    return [(channel, wiring) for wiring in CHANNELS if (channel := wiring.describe(settings))]
