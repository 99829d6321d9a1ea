import json
import logging

import pytest

from hoodwink.logs import TALKATIVE, Formatter, redact, set_up_logs

TOKEN = "1000:secret-token"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"POST /bot{TOKEN}/getMe", "POST /bot[secret]/getMe"),
        ("GET /file/bot1000%3Asecret-token/x", "GET /file/bot[secret]/x"),
        ("sms:+12025550123 and To=%2B393331234567", "sms:[number] and To=[number]"),
        ("redis://user:p@ss@store:6379/0", "redis://store:6379/0"),
        ("update 123456789 at 12:00+00:00", "update 123456789 at 12:00+00:00"),
    ],
)
def test_redacting(text, expected):
    assert redact(text, [TOKEN]) == expected


@pytest.mark.parametrize("for_terminal", [False, True])
def test_a_line_keeps_an_errors_type_and_place_but_not_its_words(for_terminal):
    try:
        raise ValueError("an answer") from KeyError("another answer")
    except ValueError as error:
        caught = (ValueError, error, error.__traceback__)
    fields = {"msg": "failed for %s", "args": (TOKEN,), "exc_info": caught, "to": "+12025550123"}

    line = Formatter("bot", [TOKEN], for_terminal=for_terminal).format(logging.makeLogRecord(fields))

    assert "ValueError" in line and "test_logs.py:" in line and "\n" not in line
    assert not any(secret in line for secret in ("answer", "secret-token", "2025550123"))


def test_logs_are_json_lines_without_the_libraries_chatter(capsys, monkeypatch, request):
    monkeypatch.setattr(logging.root, "handlers", [])
    for logger in (logging.root, *map(logging.getLogger, TALKATIVE)):
        request.addfinalizer(lambda logger=logger, level=logger.level: logger.setLevel(level))
    set_up_logs("worker", "debug", [TOKEN])

    for name in ("telegram.Bot", "twilio.http_client", "rq.queue", "httpx", "aiohttp.access"):
        logging.getLogger(name).error("Body=an answer")
    logging.getLogger("workers.pump").warning("two\nlines", extra={"failures": 2})

    (line,) = map(json.loads, capsys.readouterr().err.splitlines())
    assert line.pop("time").endswith("+00:00")
    assert line == {"level": "warning", "role": "worker", "event": "two\nlines", "failures": 2}
