from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request
from prometheus_client.parser import text_string_to_metric_families

from hoodwink.server import create_app
from service.store.errors import StoreUnavailable
from tests.support.table import Table

# Only ever the sender's address on a made-up request.
OUTSIDE = "192.0.2.7"


def ask(world, remote="127.0.0.1", headers=None, *, token="", public_url=""):
    settings = SimpleNamespace(hoodwink_metrics_token=token, hoodwink_public_url=public_url)
    transport = Mock(get_extra_info={"peername": (remote, 50000)}.get)

    async def get():
        request = make_mocked_request("GET", "/metrics", headers, transport=transport)
        route = await create_app(settings, world.service, []).router.resolve(request)
        try:
            return await route.handler(request)
        except web.HTTPException as refusal:
            return refusal

    return world.run(get())


def figures(world):
    families = text_string_to_metric_families(ask(world).text)
    return {
        " ".join([sample.name.removeprefix("hoodwink_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


def test_without_a_token_only_a_direct_local_caller_may_read(world):
    assert ask(world).status == ask(world, "::1").status == 200
    assert ask(world, OUTSIDE).status == ask(world, public_url="https://bot.example").status == 403
    for header in ("Forwarded", "X-Forwarded-For", "x-real-ip"):
        assert ask(world, headers={header: OUTSIDE}).status == 403


@pytest.mark.parametrize(
    ("offered", "status"),
    [("Bearer peek", 200), ("Bearer pee", 403), ("peek", 403), ("Bearer é", 403), ("", 403)],
)
def test_with_a_token_everyone_needs_it(world, offered, status):
    for remote in ("127.0.0.1", OUTSIDE):
        assert ask(world, remote, {"Authorization": offered}, token="peek").status == status


def test_the_figures_follow_play_and_name_nobody(sms_world):
    world = sms_world
    table = Table(world, "Ann Ben", "plagio host=bot", begin=False)
    world.phone("+12025550177").send(f"join {world.stored(table.room).code} Gran")
    assert figures(world)["games"] == 0
    table.say(table.people[0], "/begin")
    table.people[0].say("a bluff")
    with world.without("worker"):
        world.wait_until(table.game.clock.deadline + 3)
        assert figures(world)["backlog live"] == 1
    with world.without("sender"):
        table.people[0].say("/help")
        assert figures(world)["backlog telegram"] == 1
    with world.without("bot"):
        world.wait(7)
        found = figures(world)

    assert found["games"] == 1 and found["throttled_total"] == 0 and found["backlog live"] == 0
    assert found["intake_lag_seconds telegram"] == pytest.approx(7, abs=0.1)
    assert found["sms_segments_total"] == world.twilio.segments_billed > 0
    in_1, in_5, in_all = (found[f"deadline_lateness_seconds_bucket {limit}"] for limit in ("1", "5", "+Inf"))
    assert in_1 + 1 == in_5 == in_all
    assert found["deadline_lateness_seconds_sum"] == pytest.approx(3, abs=0.1)
    assert not any(private in ask(world).text for private in ("Gran", "Friends", "2025550177"))


def test_a_store_that_is_down_is_a_503(world, monkeypatch):
    monkeypatch.setattr(world.service.store.wire, "call", Mock(side_effect=StoreUnavailable))
    assert ask(world).status == 503
