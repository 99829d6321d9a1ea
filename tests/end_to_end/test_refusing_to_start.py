import socket

import pytest

from hoodwink.wiring import blocking_client
from tests.support.deployment import free_port


def one_line(result):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def test_a_wrong_token(deployment):
    line = one_line(deployment.run("serve", TELEGRAM_BOT_TOKEN="1000:wrong-secret"))
    assert "TELEGRAM_BOT_TOKEN" in line and "wrong-secret" not in line


@pytest.mark.parametrize("command", ["serve", "worker"])
def test_an_unreachable_store(deployment, command):
    line = one_line(deployment.run(command, REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}/0"))
    assert "cannot reach the store" in line and "hunter2" not in line


def test_a_busy_port(deployment):
    with socket.create_server(("127.0.0.1", deployment.port)):
        assert f"port {deployment.port} is in use" in one_line(deployment.run("serve"))


def test_a_locked_data_directory(deployment):
    deployment.serve()
    assert "is locked" in one_line(deployment.run("serve", HOODWINK_PORT=str(free_port())))


def test_a_store_from_a_later_release_is_left_alone(deployment):
    deployment.start_redis()
    store = blocking_client(deployment.env["REDIS_URL"])
    store.set("hw:format", 99)
    assert "format 99" in one_line(deployment.run("serve"))
    assert store.keys() == [b"hw:format"] and store.get("hw:format") == b"99"


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"HOODWINK_PORT": "eighty"}, "HOODWINK_PORT"),
        ({"TWILIO_ACCOUNT_SID": "AC1"}, "TWILIO_AUTH_TOKEN and TWILIO_FROM_NUMBER"),
        ({"HOODWINK_TELEGRAM_MODE": "webhook"}, "HOODWINK_PUBLIC_URL"),
    ],
)
def test_a_wrong_setting(deployment, settings, named):
    assert named in one_line(deployment.run("serve", **settings))
