"""The reading process: a file on standard input, its reading or refusal as JSON on standard output."""

import json
import os
import sys

from decks.errors import DeckError
from decks.reading import read_deck

if __name__ == "__main__":
    os.nice(10)
    try:
        answer = read_deck(sys.stdin.buffer.read(), **json.loads(sys.argv[1])).model_dump_json()
    except DeckError as error:
        answer = json.dumps([error.key, error.details])
    sys.stdout.buffer.write(answer.encode())
