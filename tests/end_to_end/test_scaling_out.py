import json

from tests.support.deployment import eventually, get
from tests.support.live import LiveTable


def test_two_pollers_do_not_fight_and_the_second_takes_over(deployment):
    deployment.start_redis()
    first = deployment.start("bot")
    deployment.start("worker")
    deployment.wait_until_healthy()
    deployment.start("bot")
    eventually(lambda: deployment.log.count("the bot is @") == 2, "the second bot")
    table = LiveTable(deployment.telegram, "Ann Ben", "plagio rounds=1", deck=False)
    table.post("🎭 Round 1")
    table.answer(table.people[0], "heard by the first")
    assert not deployment.telegram.refusals

    first.kill()
    table.answer(table.people[1], "heard by the second")
    assert "heard by the first" in table.post("is real").text


def test_webhook_mode_with_two_bots_and_two_workers(deployment):
    deployment.with_webhook().start_redis()
    deployment.env |= {"HOODWINK_WEBHOOK_SECRET": "open-sesame", "HOODWINK_METRICS_TOKEN": "peek"}
    deployment.add_decks("quotes")
    for role in ("bot", "bot", "worker", "worker"):
        deployment.start(role)
    deployment.wait_until_healthy()

    table = LiveTable(deployment.telegram, "Ann Ben Cleo", "plagio rounds=2", begin=False)
    table.say(table.people[0], "/begin Ann")
    table.play_round(1, table.people[0])
    assert "hoodwink_games 1.0" in get(f"{deployment.url}/metrics", {"Authorization": "Bearer peek"})[1]
    table.play_round(2, table.people[1])
    table.post("Ann and Ben share the win")
    assert "getUpdates" not in {call.method for call in deployment.telegram.calls}

    hook, update = f"{deployment.url}/telegram", json.dumps({"update_id": 1}).encode()
    secret = {"X-Telegram-Bot-Api-Secret-Token": "open-sesame"}
    assert (
        get(hook, {}, update)[0] == get(hook, {"X-Telegram-Bot-Api-Secret-Token": "guess"}, update)[0] == 403
    )
    assert get(hook, secret, update)[0] == 200
    assert get(hook, secret, b"[not json")[0] == 400
    assert get(hook, secret, bytes(300_000))[0] == 413
    assert get(f"{deployment.url}/metrics")[0] == 403


def test_health_follows_the_workers_and_the_store(deployment):
    redis = deployment.start_redis()
    deployment.start("bot")

    def failing():
        status, body = get(f"{deployment.url}/healthz")
        return json.loads(body)["failing"] if status == 503 else None

    eventually(lambda: failing() == ["workers"], "the missing worker to show")
    worker = deployment.start("worker")
    deployment.wait_until_healthy()
    worker.terminate()
    assert worker.wait(20) == 0 and failing() == ["workers"]
    redis.kill()
    eventually(lambda: failing() == ["store"], "the dead store to show")
