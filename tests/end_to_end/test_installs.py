"""The package works where the checkout is not."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.support.live import LiveTable, tap

ROOT = Path(__file__).parents[2]


def sh(*command, cwd):
    clean = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=clean, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_a_round(deployment, tmp_path, source):
    uv, environment = find_uv_bin(), tmp_path / "environment"
    if source == "wheel":
        sh(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"hoodwink @ git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    sh(
        uv,
        "export",
        "--frozen",
        "--no-dev",
        "--no-emit-project",
        "--no-hashes",
        "-o",
        tmp_path / "locked.txt",
        cwd=ROOT,
    )
    sh(uv, "venv", "--python", sys.executable, environment, cwd=tmp_path)
    sh(uv, "pip", "install", "--python", environment, "--constraint", "locked.txt", package, cwd=tmp_path)
    deployment.program = [environment / "bin" / "hoodwink"]
    deployment.serve()

    table = LiveTable(deployment.telegram, "Ann Ben", "academia host=bot rounds=1", deck=False)
    table.post("🎭 Round 1")
    table.answer(table.people[0], "a bluff from Ann")
    table.answer(table.people[1], "a bluff from Ben")
    ballot = table.post("is real")
    for person in table:
        tap(person, ballot, "A")
    table.post("🏆")
    assert any(post.photo for post in table.room.posts)
    assert any(environment.glob("lib/*/site-packages/hoodwink/playground/site/**/*.html"))
