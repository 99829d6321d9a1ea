"""The reading process is held to its limits, in chat and on the command line alike."""

import asyncio

import pytest

from decks.answers import Answers, read_answers
from decks.shelf import classics
from tests.decks.writings import WORDS, table
from tests.support.command_line import refusal
from workers.reader import read_apart, run_apart


@pytest.fixture
def reader_that(tmp_path):
    """An environment in which the reading process runs this line in place of opening the file."""

    def environment(line, seconds=8):
        (tmp_path / "sitecustomize.py").write_text(
            "import sys\n"
            "if 'workers.read_file' in sys.orig_argv:\n"
            f"    import decks.limits; decks.limits.MAX_READER_SECONDS = {seconds}\n"
            f"    import decks.opening as o; o.open_file = o.open_grids = lambda *_: {line}\n"
        )
        return {"PYTHONPATH": str(tmp_path)}

    return environment


def test_a_file_is_read_apart_and_its_progress_is_followed():
    seen = []
    reading = asyncio.run(
        read_apart(table(WORDS).encode(), {"filename": "w.csv"}, lambda done, _: seen.append(done))
    )
    assert len(reading.entries) == len(WORDS) and seen[-1] == 100


def test_a_reading_that_never_ends_is_refused_as_too_slow(reader_that, monkeypatch):
    backtracking = "__import__('re').match('(a*)*b', 'a' * 99)"
    monkeypatch.setenv("PYTHONPATH", reader_that(backtracking, seconds=1)["PYTHONPATH"])
    monkeypatch.setattr("workers.reader.READ_SECONDS", None)
    assert asyncio.run(read_apart(b"", {"filename": "w.csv"})).key == "upload-too-slow"


def test_a_refusal_that_quotes_undecodable_bytes_still_names_its_cause():
    options = {"filename": "w.csv", "lang": "\udce9x"}
    assert "\udce9x" in asyncio.run(read_apart(table(WORDS).encode(), options)).details.values()


def test_a_table_of_answers_comes_back_whole():
    data = 'word,answer\nort,"bits, già"\n'.encode()
    assert asyncio.run(run_apart("decks.answers:read_answers", Answers, data, {})) == read_answers(data)


@pytest.mark.parametrize("command", ["check FILE", "judge words-en FILE", "fetch --from ."])
def test_the_command_line_refuses_a_file_that_takes_too_much_memory(reader_that, deployment, command):
    (file := deployment.folder / f"{classics('en')[0].gutenberg}.txt").write_text(table(WORDS), "utf-8")
    words = command.replace("FILE", file.name).split()
    result = deployment.run("deck", *words, **reader_that("bytearray(290 * 2**20)"))
    assert "over 300 MB of memory" in refusal(result)
