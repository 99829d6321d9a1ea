"""A short command in this process, which saves starting an interpreter for each case."""

import os
import sys
from pkgutil import resolve_name
from subprocess import CompletedProcess

import pytest

from decks.cards import Deck
from decks.export import export_csv
from decks.results import unreported
from hoodwink import cli, deck_keeping
from tests.support.cards import QUOTES, WORDS
from workers import reader


@pytest.fixture
def hoodwink(deployment, monkeypatch, capsys):
    """Like `deployment.run`."""

    def run(*args, **env):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
            for name in set(os.environ) - set(deployment.env):
                patch.delenv(name)
            for name, value in (deployment.env | env).items():
                patch.setenv(name, str(value))
            patch.chdir(deployment.folder)
            patch.setattr(sys, "argv", ["hoodwink", *map(str, args)])
            for module in (deck_keeping, reader):
                patch.setattr(module, "run_apart", run_here)
            cli.main()
        return CompletedProcess(args, stopped.value.code or 0, *capsys.readouterr())

    return run


async def run_here(function, result, data, options, progress=unreported):
    return resolve_name(function)(data, **options, progress=progress)


def add_deck(hoodwink, folder, kind):
    file = folder / f"{kind}.csv"
    file.write_text(export_csv(Deck(name=kind, kind=kind, entries=WORDS if kind == "words" else QUOTES)))
    assert hoodwink("deck", "add", file, "--name", kind).returncode == 0


def refusal(result):
    """The one line of a command that would not run."""
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1, result
    return result.stderr
