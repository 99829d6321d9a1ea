import re

from service.limits import RateLimits
from tests.support.cards import truth_in
from tests.support.deployment import TOKEN, Deployment
from tests.support.live import LiveTable, tap


def totals(reveal):
    return {
        name: int(total) for name, total in re.findall(r"^(\w+): (\d+)", reveal.partition("Scores")[2], re.M)
    }


def test_five_friends_play_both_games_to_a_winner(deployment):
    deployment.serve()
    deployment.add_decks()

    academia = LiveTable(deployment.telegram, "Ann Ben Cleo Dev Eve", "academia board=10")
    for number, host in enumerate(academia.people[:3], 1):
        reveal = academia.play_round(number, host)
    assert totals(reveal) == {"Ann": 10, "Ben": 5, "Cleo": 0, "Dev": 0, "Eve": 0}
    academia.post("Ann wins with 10 points")
    assert sum(post.photo is not None for post in academia.room.posts) == 3

    plagio = LiveTable(deployment.telegram, "Ann Ben Cleo Dev Eve", "plagio", begin=False)
    plagio.say(plagio.people[0], "/begin Ann")
    for number, host in enumerate(plagio.people, 1):
        plagio.play_round(number, host)
    plagio.post("Ann wins with 16 points")

    assert not deployment.telegram.refusals
    assert {call.method for call in deployment.telegram.calls} >= {"setMyCommands", "getUpdates"}
    assert TOKEN not in deployment.log and "made up" not in deployment.log and '"error"' not in deployment.log


def test_the_worked_example_of_plagio_under_telegrams_own_limits(tmp_path):
    with Deployment(tmp_path, RateLimits()) as deployment:
        deployment.add_decks("quotes")
        deployment.serve()
        table = LiveTable(
            deployment.telegram,
            "Giuliana Marco Daniela Fabio Roberto Martina",
            "plagio rounds=1",
            begin=False,
        )
        giuliana, marco, daniela, fabio, roberto, martina = table
        table.say(marco, "/begin Giuliana")
        tap(giuliana, table.private(giuliana, "You host round 1"), "/pick 3")
        truth = truth_in(table.post("🎭 Round 1").text)
        for person in table.people[1:]:
            table.answer(person, f"the ending by {person.name}")
        ballot = table.post("Which ending is real")
        table.vote(marco, ballot, "the ending by Daniela")
        table.vote(daniela, ballot, truth)
        table.vote(fabio, ballot, "the ending by Marco")
        table.vote(roberto, ballot, "the ending by Marco")
        table.vote(martina, ballot, "the ending by Fabio")

        expected = {"Marco": 2, "Daniela": 2, "Fabio": 1, "Giuliana": 0, "Roberto": 0, "Martina": 0}
        assert totals(table.post("the reveal").text) == expected
        table.post("Marco and Daniela share the win")
        assert not deployment.telegram.refusals


def test_deadlines_close_every_phase_with_no_update_at_all(deployment):
    deployment.serve()
    table = LiveTable(deployment.telegram, "Ann Ben Cleo", "plagio pick=1s write=2s rounds=1", deck=False)
    last_update = deployment.telegram.updates.latest

    reveal = table.post("Nobody answered")

    assert deployment.telegram.updates.latest is last_update
    assert reveal.time >= table.post("🎭 Round 1").time + 2
