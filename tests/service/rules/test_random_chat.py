"""Random play through the chat, by people who also tap buttons that are long out of date."""

import re
from collections import Counter
from random import Random

import pytest

from tests.support.table import Table

# Buttons that would end the game, or the test's way of following it.
AVOIDED = ("/abort", "/leave", "/play", "/settings", "/rematch")


@pytest.mark.parametrize(
    ("names", "keys"),
    [("Ann Ben", "academia"), ("Ann Ben Cleo", "academia"), ("Ann Ben Cleo", "plagio voting=open")],
)
def test_random_play_reaches_the_finale_and_no_stale_move_changes_the_game(world, names, keys):
    rng, table, stale_taps = Random(keys), Table(world, names, f"{keys} rounds=3"), 0
    for _ in range(150):
        group, person = world.stored(table.room), rng.choice(table.people)
        game = group.game
        if game.over:
            break
        buttons = [
            (message, button)
            for message in table.room.inbox + person.inbox
            for button in message.buttons
            if button.data and not any(command in button.data for command in AVOIDED)
        ]
        fresh = [(m, b) for m, b in buttons if b.data.startswith(f"{group.stamp} ")]
        stale = [
            (m, b) for m, b in buttons if (m, b) not in fresh and re.search("/(vote|pick|same|skip)", b.data)
        ]
        chance = rng.random()
        if chance < 0.2 and stale:
            assert "out of date" in person.tap(*rng.choice(stale)).toast
            assert table.game == game
            stale_taps += 1
        elif game.paused:
            table.say(person, "/resume")
        elif chance > 0.85:
            table.run_out()
        elif game.phase == "write":
            person.say(rng.choice([f"a bluff of {person.name}"] * 5 + ["a shared bluff", table.truth]))
        elif fresh:
            assert person.tap(*rng.choice(fresh)).answered

    assert table.room.find("🏆")
    assert stale_taps
    explained = Counter()
    for text in table.room.heard:
        for name, reasons in re.findall(r"^(\w+): \d+ \((.*)\)$", text, re.M):
            explained[name] += sum(map(int, re.findall(r"\+(\d+)", reasons)))
        for name, points in re.findall(r"(\w+) had it: \+(\d+)", text):
            explained[name] += int(points)
    assert explained.total()
    assert Counter(table.scores()) == explained
