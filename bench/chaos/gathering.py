"""A group, from adding the bot until its game begins."""

import re
import time
from collections.abc import Iterator

from bench.chaos.history import Plan
from bench.chaos.reading import Kind, kinds_in
from bench.chaos.seats import SmsSeat, TelegramSeat
from hoodwink.playground.telegram import TelegramStandIn
from hoodwink.playground.twilio import TwilioStandIn
from tests.support.table import DECKS

# Out of reach, so that every game plays all its rounds.
BOARD = 30
# Twilio gives up on a text while no bot is listening.
TEXT_AGAIN_AFTER = 8


class Gathering:
    def __init__(self, plan: Plan, telegram: TelegramStandIn, twilio: TwilioStandIn) -> None:
        self.plan = plan
        self.people = [telegram.add_user(name) for name in plan.players if name != plan.sms_player]
        self.room = telegram.add_group(plan.title, self.people)
        self.seats: dict[str, TelegramSeat | SmsSeat] = {
            person.name: TelegramSeat(telegram, person) for person in self.people
        }
        self.phone = twilio.phone(f"+1202556{len(twilio.phones):04}") if plan.sms_player else None
        if plan.sms_player and self.phone:
            self.seats[plan.sms_player] = SmsSeat(self.phone)

    def command(self, verb: str, args: str = "") -> None:
        self.people[0].say(f"/{verb}@HoodwinkBot {args}", self.room)

    def begin(self, first_host: str) -> Iterator[None]:
        """Yields whenever it has to wait."""
        self.room.add_bot()
        self.command("play", _settings(self.plan))
        while not (lobby := next((m for m in self.room.posts if Kind.LOBBY in kinds_in(m.text)), None)):
            yield
        for person in self.people:
            person.tap(lobby, "/join")
            person.start("join")
        texted_at = 0.0
        while not self._everyone_is_in():
            if self.phone and not self.phone.received and time.time() > texted_at + TEXT_AGAIN_AFTER:
                self.phone.send(f"{re.findall(r'JOIN [A-Z0-9]{6}', lobby.text)[0]} {self.plan.sms_player}")
                texted_at = time.time()
            yield
        self.command("begin", "" if self.plan.bot_hosts else first_host)

    def _everyone_is_in(self) -> bool:
        listed = any(f"{len(self.plan.players)} players:" in post.text for post in self.room.posts)
        return listed and all(seat.seen() for seat in self.seats.values())


def _settings(plan: Plan) -> str:
    clocks = " ".join(f"{phase}={plan.clock}s" for phase in ("pick", "write", "review", "vote"))
    host = "bot" if plan.bot_hosts else "rotate"
    board = f" board={BOARD}" if plan.game == "academia" else ""
    return (
        f"{plan.game} deck={DECKS[plan.game]} host={host} rounds={plan.rounds} "
        f"{clocks} rest={plan.rest}s{board}"
    )
