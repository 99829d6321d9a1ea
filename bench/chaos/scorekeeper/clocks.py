"""No phase closes before its time, unless everyone it waits for has acted."""

from bench.chaos.history import Phase
from bench.chaos.reading import stated_deadline
from bench.chaos.scorekeeper.transcript import Round
from bench.chaos.scorekeeper.verdict import Verdict

PHASES: tuple[Phase, ...] = ("pick", "write", "review", "vote")


def check_clocks(round_: Round, verdict: Verdict) -> None:
    for phase in PHASES:
        closed_by = round_.closed_by(phase)
        if closed_by and not all(
            _acted(round_, player, phase, closed_by) for player in round_.awaited(phase)
        ):
            verdict.counts["hourglasses that ran out"] += 1
            _check_ran_out(round_, phase, round_.plan.clock, closed_by, verdict)
    if closed_by := round_.closed_by("rest"):
        _check_ran_out(round_, "rest", round_.plan.rest, closed_by, verdict)


def _acted(round_: Round, player: str, phase: Phase, closed_by: float) -> bool:
    counted = {"write": [*round_.reveal.answers], "vote": [*round_.reveal.votes]}.get(phase, [player])
    return player in counted and any(move.sent_at < closed_by for move in round_.moves(player, phase))


def _check_ran_out(round_: Round, phase: str, seconds: float, closed_by: float, verdict: Verdict) -> None:
    """Every copy of the opening message promises the full time, and an edit may promise more."""
    openers = round_.openers(phase)
    promised = [seen.time + seconds for seen in openers if not seen.edit]
    promised += [stated_deadline(seen.text, seen.time) for seen in openers]
    if promised and closed_by < max(promised):
        verdict.fail("early", round_.name, f"{phase} closed {max(promised) - closed_by:.2f} s early, or more")
