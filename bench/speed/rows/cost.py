"""Whether a vote costs more in a store that holds a hundred times as many groups."""

from collections.abc import Iterator

from bench.speed import clones
from bench.speed.ballots import medians, vote
from bench.speed.report import Figure, scaled
from bench.speed.rig import Rig
from bench.speed.templates import templates

FEW, MANY, VOTING, TRIALS, TARGET = 1000, 100_000, 200, 5, 1.2


def measure(scale: float) -> Iterator[Figure]:
    many, template = scaled(MANY, scale, FEW), templates()["voting"]
    with Rig() as small, Rig() as large:
        for rig, groups in ((small, FEW), (large, many)):
            rig.hoodwink()
            idle = [clones.clone(rig, template, on_telegram=False) for _ in range(groups - VOTING)]
            # With their people too, they would take over a gigabyte.
            clones.store(rig, idle, with_people=False)
            rig.compact()
            vote(rig, VOTING, stored=True, everyone=False)
        pairs = [
            [vote(rig, VOTING, stored=True, everyone=False) for rig in (small, large)]
            for _ in range(scaled(TRIALS, scale, 3))
        ]
        used = {name.removeprefix("cmdstat_") for name in large.redis.info("commandstats")}
    base, loaded = (medians(list(trials)) for trials in zip(*pairs, strict=True))
    cpu, time = loaded.cpu_ms / base.cpu_ms, base.per_second / loaded.per_second
    scans = sorted(used & {"scan", "keys"})
    yield Figure(
        f"Cost of a vote, {many:,} groups stored",
        f"{loaded.cpu_ms:.2f} ms CPU ({cpu:.2f}×), {1000 / loaded.per_second:.2f} ms ({time:.2f}×); "
        + (f"used {' and '.join(scans).upper()}" if scans else "no SCAN or KEYS"),
        f"{FEW:,} groups: {base.cpu_ms:.2f} ms CPU, {1000 / base.per_second:.2f} ms",
        f"within {TARGET}×; no key scans",
        max(cpu, time) <= TARGET and not scans,
    )
