"""Running until told to stop, and keeping child processes alive but never orphaned."""

import asyncio
import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

# Set for a role that `serve` started. Its standard input is a pipe, which closes if `serve` dies.
SUPERVISED = "HOODWINK_SUPERVISED"
STOP_WITHIN = 6
PR_SET_PDEATHSIG = 1


def is_supervised() -> bool:
    return SUPERVISED in os.environ


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C, SIGTERM or the supervisor's death cancels `work`, which then winds up."""

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(work)

        def stop() -> None:
            if not task.cancelling():
                task.cancel()

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(number, stop)
        if is_supervised():
            threading.Thread(target=_exit_with_parent, daemon=True).start()
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(main())


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    # Everything acknowledged is committed, and lingering would keep the port from the next start.
    os._exit(1)


def die_with_parent() -> Callable[[], object] | None:
    """For a child that is not ours to program. Only Linux offers it; elsewhere an orphan is adopted."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


async def stop_process(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
    try:
        await asyncio.wait_for(process.wait(), STOP_WITHIN)
    except TimeoutError:
        process.kill()
        await process.wait()
