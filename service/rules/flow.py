"""Moves a game along: opens and closes phases, and starts each round."""

from service.rules import daytime, hourglass, reveal, views
from service.rules.events import Reminder, note
from service.rules.games import GAMES, rules_of
from service.rules.phases import PHASES
from service.rules.phases.base import Outcome, subject_of
from service.rules.state import MIN_SEATS, Clock, Game, Round
from service.rules.turn import Notice, Turn

PROGRESS_INTERVAL, LOBBY_INTERVAL = 10, 2
IDLE_ROUNDS_BEFORE_PAUSE = 2
CANCELLATIONS_BEFORE_NEW_HOST = 2


def must_close(game: Game, now: float) -> bool:
    return (
        not game.paused
        and not game.over
        and (game.clock.ended_at is not None or hourglass.ran_out(game, now))
    )


def may_need_cards(game: Game, now: float) -> bool:
    """A closing vote leads to a reveal and a rest, so the busiest close does without the deck."""
    return must_close(game, now) and (game.round.deal_again or game.phase not in ("lobby", "vote"))


def tick(turn: Turn) -> None:
    """Does whatever has come due. Called too early or twice, it does nothing."""
    game = turn.game
    if must_close(game, turn.now):
        _close(turn)
        return
    if game.clock.remind_at is not None and game.clock.remind_at <= turn.now:
        game.clock.remind_at = None
        _remind(turn)
    if game.refresh_at is not None and game.refresh_at <= turn.now:
        game.refresh_at, game.refreshed_at = None, turn.now
        if public := views.public(game, turn.now):
            turn.notices.append(Notice(public, room=True, refreshes=True))


def after_move(turn: Turn) -> None:
    """Ends the phase if nobody is awaited any more. Closing it is left to a worker."""
    game = turn.game
    phase = PHASES.get(game.phase)
    complete = phase and phase.ends_early(game)
    if game.clock.ended_at is None and (complete or game.round.deal_again):
        game.clock.ended_at = turn.now


def show_progress(turn: Turn) -> None:
    game = turn.game
    if game.refresh_at is None and not game.paused and not (game.phase == "vote" and game.round.queue):
        interval = PROGRESS_INTERVAL if game.begun else LOBBY_INTERVAL
        game.refresh_at = max(turn.now, game.refreshed_at + interval)


def repost(turn: Turn) -> None:
    """Puts the current phase before the room again, leaving its clock alone."""
    if not turn.game.paused and (public := views.public(turn.game, turn.now)):
        turn.post(public)


def pause(turn: Turn, reason: str, /, **details: str) -> None:
    hourglass.stop(turn.game, turn.now)
    turn.game.paused = reason
    turn.announce(note(f"paused-{reason}", **details))


def rest(turn: Turn, seconds: float | None = None) -> None:
    game = turn.game
    game.phase = "rest"
    hourglass.turn_over(game, turn.now)
    if game.settings.daily:
        start = daytime.next_day_start(game.settings, turn.now, game.day_began)
        game.clock = Clock(seconds=max(0, start - turn.now), scheduled_end=max(start, turn.now))
        hourglass.start(game, turn.now)
    elif seconds is not None:
        game.clock.seconds = seconds
        hourglass.start(game, turn.now)


def _close(turn: Turn) -> None:
    game = turn.game
    if game.phase == "lobby":
        turn.announce(note("lobby-expired"))
        game.phase = "over"
    elif game.round.deal_again:
        _deal(turn, game.round.number, carried=game.round)
    elif game.phase == "rest":
        _next_round(turn)
    else:
        _go_on(turn, PHASES[game.phase].close(turn))


def _go_on(turn: Turn, outcome: Outcome | None) -> None:
    game = turn.game
    if outcome == "again":
        hourglass.turn_over(game, turn.now)
        PHASES[game.phase].present_again(turn)
    elif outcome:
        _end_round(turn, outcome)
    else:
        phases = rules_of(game).phases
        _enter(turn, phases[phases.index(game.phase) + 1])


def _enter(turn: Turn, name: str) -> None:
    game, phase = turn.game, PHASES[name]
    game.phase = name
    hourglass.turn_over(game, turn.now)
    if phase.open(turn):
        phase.present(turn)
        after_move(turn)
    else:
        _go_on(turn, phase.close(turn))


def _next_round(turn: Turn) -> None:
    game = turn.game
    if game.settings.daily:
        # A round started ahead of its hour, or after a cancelled one, has a whole day from now.
        game.day_began = min(turn.now, daytime.next_day_start(game.settings, turn.now, game.day_began))
    # The lobby of a slow game promised an end, so there a cancelled round uses up its number.
    replay = game.cancellations > 0 and not game.settings.slow
    _deal(turn, game.round.number + (not replay))


def _deal(turn: Turn, number: int, carried: Round | None = None) -> None:
    game = turn.game
    active = game.active_seats()
    for player in game.players.values():
        player.waiting = False
    host = upcoming_host(game)
    # Two seats play the card between them, which a benched third cannot join.
    seats = active if host is not None and len(active) == MIN_SEATS else game.occupied_seats()
    game.round = Round(
        number=number,
        deal=game.round.deal + 1,
        host=host,
        seats=[seat for seat in seats if seat != host],
        table_size=len(active),
    )
    if carried:
        game.round.passed, game.round.replaced_cards = carried.passed, carried.replaced_cards
    if host is not None:
        game.next_host = host
    _enter(turn, rules_of(game).phases[0])


def upcoming_host(game: Game) -> int | None:
    active = game.active_seats()
    if not active or GAMES[game.kind].bot_hosts(game.settings, len(active)):
        return None
    return game.clockwise_from(game.next_host, active)[0]


def _end_round(turn: Turn, outcome: Outcome) -> None:
    game, round_ = turn.game, turn.game.round
    shown = reveal.score(turn, outcome)
    cancelled = outcome == "cancelled"
    game.cancellations = game.cancellations + 1 if cancelled else 0
    if round_.host is not None and (not cancelled or game.cancellations % CANCELLATIONS_BEFORE_NEW_HOST == 0):
        game.next_host = round_.host + 1
    idle = outcome == "no-answers" or not round_.acted
    game.idle_rounds = game.idle_rounds + 1 if idle else 0
    abandoned = game.idle_rounds >= IDLE_ROUNDS_BEFORE_PAUSE

    last_round = (
        game.rounds is not None and round_.number >= game.rounds and (game.settings.slow or not cancelled)
    )
    if last_round or (game.board is not None and any(seat.score >= game.board for seat in game.seats)):
        shown.claimable = False
        reveal.publish(turn, shown)
        turn.announce(views.finale(game))
        game.phase = "over"
        return

    benched = [] if abandoned else reveal.bench_absentees(game)
    shown.benched = [game.players[person].name for person in benched]
    rest(turn)
    stalled = "idle" if abandoned else "few" if len(game.active_seats()) < MIN_SEATS else None
    if not stalled:
        host = upcoming_host(game)
        shown.next_host = None if host is None else game.label(host)
        waits = game.settings.daily and not cancelled and game.clock.seconds > 0
        shown.next_round_at = game.clock.deadline if waits else None
        shown.goes_straight_on = not game.clock.seconds
    reveal.publish(turn, shown)
    turn.tell([person for person in benched if game.players[person].contact != "closed"], note("benched"))
    if stalled:
        pause(turn, stalled)
    elif cancelled:
        _next_round(turn)


def _remind(turn: Turn) -> None:
    game, round_ = turn.game, turn.game.round
    if daytime.quiet_until(game.settings, turn.now):
        return
    # A text costs money, so a remote player gets one reminder a round.
    people = [p for p in game.reachable(*PHASES[game.phase].awaited(game)) if p not in round_.reminded]
    round_.reminded += [person for person in people if game.players[person].remote]
    subject = subject_of(game, round_.entry) if round_.entry else None
    turn.tell(people, Reminder(phase=game.phase, subject=subject, options=[o.text for o in round_.options]))
