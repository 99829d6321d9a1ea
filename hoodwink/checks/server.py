"""Whether the Redis or Valkey server keeps what it acknowledges, and has room to."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from hoodwink.checks.findings import Finding, fail, ok, skip, warn

OLDEST_MAJOR_VERSION = 6
MIB = 2**20
NEARLY_FULL, LOW_DISK, NO_DISK = 0.8, 256 * MIB, 8 * MIB
IN_CONFIG = "in the server's configuration"
Facts = Mapping[str, Any]


def check_server(facts: Facts, data_dir: Path | None) -> Iterator[Finding]:
    """`data_dir` is None for a server that is not ours."""
    if "redis_version" not in facts:
        cure = "make sure of appendonly yes, appendfsync always and maxmemory-policy noeviction"
        yield warn("store", "it answers, but refuses INFO", cure)
        return
    yield from (_version(facts), _persistence(facts), _eviction(facts), _memory(facts))
    yield _disk(facts, data_dir) if data_dir else skip("disk", "the server's disk cannot be seen from here")


def _version(facts: Facts) -> Finding:
    valkey, redis = facts.get("valkey_version"), str(facts["redis_version"])
    name = f"Valkey {valkey}" if valkey else f"Redis {redis}"
    if int(redis.partition(".")[0]) < OLDEST_MAJOR_VERSION:
        return fail("store", f"{name} is too old", f"use Valkey, or Redis {OLDEST_MAJOR_VERSION} or later")
    if facts.get("cluster_enabled"):
        return fail("store", f"{name} is a cluster, which one commit cannot span", "use a single server")
    return ok("store", f"{name} answers")


def _persistence(facts: Facts) -> Finding:
    subject, fsync = "persistence", facts.get("appendfsync")
    if "aof_enabled" not in facts:
        return warn(subject, "the server does not say", "make sure of appendonly yes and appendfsync always")
    if not facts["aof_enabled"]:
        cure = f"set appendonly yes and appendfsync always {IN_CONFIG}"
        return fail(subject, "the append-only file is off, so a crash loses games", cure)
    for field in ("aof_last_write_status", "aof_last_bgrewrite_status", "rdb_last_bgsave_status"):
        if facts.get(field, "ok") != "ok":
            return fail(subject, f"its last write failed ({field})", "free its disk, and read its log")
    if fsync is None:
        problem = "the append-only file is on, but the server refuses CONFIG"
        return warn(subject, problem, "ask its provider for appendfsync always")
    if fsync != "always":
        problem = f"appendfsync is {fsync}, so a power cut loses acknowledged moves"
        return fail(subject, problem, f"set appendfsync always {IN_CONFIG}")
    return ok(subject, "append-only file, appendfsync always, last write succeeded")


def _eviction(facts: Facts) -> Finding:
    policy, cure = facts.get("maxmemory_policy"), f"set maxmemory-policy noeviction {IN_CONFIG}"
    if policy is None:
        return warn("eviction", "the server does not say", cure)
    if policy != "noeviction":
        return fail("eviction", f"the policy is {policy}, so a full store would delete data", cure)
    return ok("eviction", "noeviction")


def _memory(facts: Facts) -> Finding:
    used, limit = facts.get("used_memory", 0), facts.get("maxmemory") or facts.get("total_system_memory")
    text = f"{_size(used)} used" + (f" of {_size(limit)}" if limit else "")
    if limit and used >= NEARLY_FULL * limit:
        cure = "raise maxmemory" if facts.get("maxmemory") else "give the server more memory"
        return (fail if used >= limit else warn)("memory", text, cure)
    return ok("memory", text)


def _disk(facts: Facts, data_dir: Path) -> Finding:
    free = shutil.disk_usage(data_dir).free
    text = f"{_size(free)} free in {data_dir}"
    # Rewriting the append-only file needs room for a second copy.
    if free < max(LOW_DISK, 2 * facts.get("aof_current_size", 0)):
        return (fail if free < NO_DISK else warn)("disk", text, "make room, or move HOODWINK_DATA_DIR")
    return ok("disk", text)


def _size(count: int) -> str:
    return f"{count / MIB / 1024:.1f} GiB" if count >= 1024 * MIB else f"{count / MIB:.1f} MiB"
