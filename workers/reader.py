"""Has a file read by a process of its own, which is held to the limits on time and memory."""

import asyncio
import json
import sys
from collections.abc import Mapping
from tempfile import TemporaryFile
from typing import TypeVar

from pydantic import TypeAdapter

from decks.errors import DeckError
from decks.limits import MAX_READER_BYTES, MEGABYTE
from decks.results import Progress, Reading, unreported

# By the clock: the reader gives way to everything else on the machine.
READ_SECONDS = 90
Read = TypeVar("Read")


async def read_apart(
    data: bytes, options: Mapping[str, str], progress: Progress = unreported
) -> Reading | DeckError:
    """`options` are those of `read_deck`, with the file's name."""
    return await run_apart("decks.reading:read_deck", Reading, data, options, progress)


async def run_apart(
    function: str,
    result: type[Read],
    data: bytes,
    options: Mapping[str, str],
    progress: Progress = unreported,
) -> Read | DeckError:
    """`function` is `module:name`, so that only the reading process need import it."""
    pipe = asyncio.subprocess.PIPE
    with TemporaryFile() as file:
        await asyncio.to_thread(file.write, data)
        file.seek(0)
        # -P keeps the working directory off the import path.
        command = [sys.executable, "-P", "-m", "workers.read_file", json.dumps(options), function]
        reader = await asyncio.create_subprocess_exec(*command, stdin=file, stdout=pipe, stderr=pipe)
    assert reader.stdout and reader.stderr
    try:
        async with asyncio.timeout(READ_SECONDS):
            output, memory_ran_out, status = await asyncio.gather(
                reader.stdout.read(), _follow(reader.stderr, progress), reader.wait()
            )
    except TimeoutError:
        return DeckError("upload-too-slow")
    finally:
        if reader.returncode is None:
            reader.kill()
    if status and memory_ran_out:
        return DeckError("deck-error-memory", limit=MAX_READER_BYTES // MEGABYTE)
    if status:
        return DeckError("deck-error-damaged")
    if output.startswith(b"["):
        return DeckError(*json.loads(output))
    return await asyncio.to_thread(TypeAdapter(result).validate_json, output)


async def _follow(errors: asyncio.StreamReader, progress: Progress) -> bool:
    """Whether it complained of memory. Native code that is refused some ends the process by itself."""
    memory_ran_out = False
    while said := await errors.read(2**16):
        memory_ran_out |= b"MemoryError" in said or b"memory allocation" in said
        if (last := said.rstrip().rpartition(b"\n")[2]).isdigit() and len(last) <= 3:
            progress(int(last), 100)
    return memory_ran_out
