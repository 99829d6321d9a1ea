"""Telegram's flood limits: one setting, read by the pacer and by the stand-in."""

from pydantic import BaseModel, ConfigDict, PositiveInt


class RateLimits(BaseModel):
    """Each limit is a sliding window over sends and edits alike."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    per_second: PositiveInt = 30
    # One a second, with the brief burst that Telegram tolerates.
    chat_per_3_seconds: PositiveInt = 3
    group_per_minute: PositiveInt = 20
