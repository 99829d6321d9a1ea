"""When a webhook bot takes it that answers are still on their way, so that no hourglass may close."""

from datetime import UTC, datetime, timedelta

import pytest
from telegram import WebhookInfo

from handlers.telegram.webhook import LONGEST_RETRY_GAP, Backlog


def info(waiting, failed_at=None):
    return WebhookInfo("https://bot.example/telegram", False, waiting, failed_at, max_connections=40)


@pytest.mark.parametrize("hours_off", [-1, 0, 1])
def test_a_failed_update_is_waited_for_whatever_the_clocks_say(hours_off):
    backlog, failed_at = Backlog(), datetime.now(UTC) + timedelta(hours=hours_off)
    assert backlog.holds_updates(info(1, failed_at), now=1000)
    assert backlog.holds_updates(info(1, failed_at), now=999 + LONGEST_RETRY_GAP)
    # By now it has been tried again, so one that is waiting is a new one, on its way.
    assert not backlog.holds_updates(info(1, failed_at), now=1001 + LONGEST_RETRY_GAP)
    assert backlog.holds_updates(info(1, failed_at + timedelta(minutes=3)), now=1180)
    assert not backlog.holds_updates(info(0, failed_at + timedelta(minutes=3)), now=1181)


def test_with_no_failure_only_more_than_can_be_on_their_way_are_a_backlog():
    assert not Backlog().holds_updates(info(40), now=0)
    assert Backlog().holds_updates(info(41), now=0)
