"""What the table is told, and who is excused, when the service has let players down."""

from collections.abc import Collection, Iterable

from service.rules import flow, hourglass
from service.rules.events import AskAgain, note
from service.rules.phases import phase_of
from service.rules.phases.base import subject_of
from service.rules.state import Game
from service.rules.turn import Notice, Turn


def awaited_people(game: Game) -> list[str]:
    return game.reachable(*phase_of(game).awaited(game))


def ask_again(turn: Turn, tapping: Collection[str]) -> None:
    """After a gap in which the taps of these people may have been dropped."""
    game, phase = turn.game, phase_of(turn.game)
    if not phase.in_round or game.clock.ended_at is not None:
        return
    entry = game.round.entry if phase.shows_subject else None
    event = AskAgain(
        phase=game.phase,
        subject=subject_of(game, entry) if entry else None,
        options=[option.text for option in game.round.options],
        awaited=game.labels(phase.awaited(game)),
    )
    # The room's copy is also for whoever meant to change their vote.
    if phase.public(game):
        turn.post(event)
    turn.tell([person for person in awaited_people(game) if person in tapping], event)


def show_new_deadline(turn: Turn) -> None:
    if phase_of(turn.game).public(turn.game):
        flow.show_progress(turn)


def in_need_of_excuse(game: Game) -> list[str]:
    """The awaited, but for those whom a move this round already keeps off the bench."""
    awaited = {person: game.players[person] for person in awaited_people(game)}
    return [person for person, p in awaited.items() if p.seat not in game.round.acted or p.out_of_reach]


def excuse(game: Game, people: Iterable[str]) -> None:
    """A call to act did not reach them, so this round does not count toward the bench."""
    game.round.unasked = sorted({*game.round.unasked, *people})


def out_of_reach(turn: Turn, person: str) -> None:
    """Says once that messages to a remote player are failing. Their own copy waits until they work again."""
    game, player = turn.game, turn.game.players[person]
    if player.out_of_reach or not player.remote or player.standing != "active":
        return
    player.out_of_reach = True
    others = tuple(each for each in turn.remote_players() if not game.players[each].out_of_reach)
    if others or not all(each.remote for each in game.players.values()):
        turn.notices.append(Notice(note("out-of-reach", name=player.name), room=True, people=others))
    turn.tell([person], note("you-were-out-of-reach"))


def halt(turn: Turn) -> None:
    """Pauses a game whose phase will not close. It uses as little as it can of the rules that are failing."""
    hourglass.stop(turn.game, turn.now)
    turn.game.paused, turn.game.resume_at = "fault", None
    turn.announce(note("paused-fault"))
