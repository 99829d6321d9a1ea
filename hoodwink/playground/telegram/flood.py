"""Flood control: sliding windows over sends and edits."""

from collections import defaultdict, deque
from math import ceil

from hoodwink.playground.telegram.errors import too_many_requests
from hoodwink.playground.telegram.model import Chat
from service.limits import RateLimits


class FloodControl:
    def __init__(self, limits: RateLimits) -> None:
        self.limits = limits
        self._admitted: defaultdict[tuple[int | None, int], deque[float]] = defaultdict(deque)

    def admit(self, chat: Chat, now: float) -> None:
        """Count one more message to `chat`, or refuse it. A refused one does not count."""
        # A window is whose messages it counts, and over how many seconds.
        allowed = {(None, 1): self.limits.per_second, (chat.id, 3): self.limits.chat_per_3_seconds}
        if chat.type != "private":
            allowed[chat.id, 60] = self.limits.group_per_minute
        wait = max(self._wait(window, most, now) for window, most in allowed.items())
        if wait:
            raise too_many_requests(ceil(wait))
        for window in allowed:
            self._admitted[window].append(now)

    def _wait(self, window: tuple[int | None, int], most: int, now: float) -> float:
        times, seconds = self._admitted[window], window[1]
        while times and times[0] + seconds <= now:
            times.popleft()
        return times[-most] + seconds - now if len(times) >= most else 0
