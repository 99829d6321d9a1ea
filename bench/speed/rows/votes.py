"""Votes a second, from update through commit to toast, while the worker closes the rounds."""

from collections.abc import Iterator

from bench.speed.ballots import Trial, medians, vote
from bench.speed.report import Figure, scaled
from bench.speed.rig import Rig

GROUPS, TRIALS, WARM_UP = 200, 5, 20
# The baseline's module and name, the API's latency, and the share of the baseline's rate to reach.
CONTESTS = (("ptb_echo", "python-telegram-bot", 0, 1), ("aiogram_echo", "aiogram", 0.05, 0.6))


def measure(scale: float) -> Iterator[Figure]:
    with Rig() as ours:
        vote(ours.hoodwink(), WARM_UP, stored=True)
        for module, name, latency, share in CONTESTS:
            with Rig() as theirs:
                vote(theirs.baseline(module).wait_until_polling(), WARM_UP, stored=False)
                ours.telegram.faults.latency = theirs.telegram.faults.latency = latency
                pairs = [
                    (vote(ours, GROUPS, stored=True), vote(theirs, GROUPS, stored=False))
                    for _ in range(scaled(TRIALS, scale))
                ]
            mine, echo = (medians(list(trials)) for trials in zip(*pairs, strict=True))
            ratio = mine.per_second / echo.per_second
            yield Figure(
                f"Votes a second, {GROUPS} groups, {latency * 1000:.0f} ms API latency",
                f"{_shown(mine)}: {ratio:.2f}×",
                f"{name} echo bot: {_shown(echo)}",
                f"at least {share:g}×",
                ratio >= share,
            )


def _shown(trial: Trial) -> str:
    return f"{trial.per_second:,.0f} ({trial.cpu_ms:.2f} ms CPU each)"
