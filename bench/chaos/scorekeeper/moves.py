"""No acknowledged move is lost, and none is made up."""

from bench.chaos.history import ROOM, Move, Phase
from bench.chaos.reading import Kind, options_on, receipt_for
from bench.chaos.scorekeeper.transcript import Round
from bench.chaos.scorekeeper.verdict import Verdict


def check_moves(round_: Round, verdict: Verdict) -> None:
    for player in round_.plan.players:
        votes = round_.reveal.votes.get(player, [])
        if len(votes) > 1:
            verdict.fail("points", round_.name, f"{player} has votes for {votes}")
        _compare(round_, player, "write", round_.reveal.answers.get(player), verdict)
        _compare(round_, player, "vote", votes[0] if votes else None, verdict)
    for ballot in round_.find(ROOM, Kind.BALLOT):
        for answer in set(round_.reveal.answers.values()) - set(options_on(ballot.text).values()):
            verdict.fail("lost", round_.name, f"{answer!r} is not on the ballot")
    for host in round_.awaited("pick"):
        overruled = any("I picked for you" in brief.text for brief in round_.find(host, Kind.BRIEF))
        if overruled and any(is_acknowledged(round_, move) for move in round_.moves(host, "pick")):
            verdict.fail("lost", round_.name, f"{host} picked, and so did the bot")


def is_acknowledged(round_: Round, move: Move) -> bool:
    """The player was told so, or the service confirmed it to the channel while the phase had to be open."""
    receipts = round_.transcript.find(move.player, Kind.RECEIPT)
    if move.toast.startswith(("You voted", "Thanks")) or any(
        receipt_for(receipt.text) == move.value for receipt in receipts
    ):
        return True
    openers = round_.openers(move.phase)
    if move.confirmed_at is None or not openers or move.confirmed_at >= openers[0].time + round_.plan.clock:
        return False
    return any(
        all(other is move or other.sent_at > move.confirmed_at for other in round_.moves(player, move.phase))
        for player in round_.awaited(move.phase)
    )


def _compare(round_: Round, player: str, phase: Phase, counted: str | None, verdict: Verdict) -> None:
    """What counts is the last acknowledged move, or a later one whose fate the player never learned."""
    moves, noun = round_.moves(player, phase), "answers" if phase == "write" else "votes"
    possible: list[str | None] = [None]
    for move in moves:
        if is_acknowledged(round_, move):
            verdict.counts[f"{noun} acknowledged"] += 1
            possible = [move.value]
        elif not move.toast:
            possible.append(move.value)
    verdict.counts[f"{noun} sent"] += len(moves)
    verdict.counts[f"{noun} sent to replace another"] += len(moves[1:])
    if counted not in possible:
        check = "points" if None in possible else "lost"
        verdict.fail(check, round_.name, f"{player}'s {phase} counted as {counted!r}, not one of {possible}")
    openers = round_.openers(phase)
    # A second is too little to count on, even with nothing going wrong.
    if counted is None and moves and openers and moves[0].sent_at < openers[0].time + round_.plan.clock - 1:
        verdict.counts["unacknowledged moves sent in time that missed the close"] += 1
