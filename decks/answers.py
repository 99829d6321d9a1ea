"""A table of words and answers, on which a deck's author tries their keys."""

import csv
from dataclasses import dataclass
from io import StringIO

from decks.errors import DeckError
from decks.guard import guard, unguard
from decks.languages.tables import in_any_language
from decks.limits import MAX_ANSWER_LENGTH, MAX_ROWS
from decks.opening import open_grids
from decks.results import Progress, unreported
from decks.tables.labels import column_role, plain_name
from decks.tables.rows import Row

_ANSWER_NAMES = in_any_language(lambda facts: facts.answers)
_VERDICT = "verdict"
_HEADER_WITHIN_ROWS = 30


@dataclass(frozen=True)
class Answers:
    header: list[str]
    # Each as wide as the header.
    rows: list[list[str]]
    word_column: int
    answer_column: int

    def pairs(self) -> list[tuple[str, str]]:
        return [(row[self.word_column], row[self.answer_column]) for row in self.rows]

    def with_verdicts(self, verdicts: list[str]) -> str:
        """The table as CSV. The verdicts of an earlier run give way to these."""
        kept = [index for index, name in enumerate(self.header) if name.casefold() != _VERDICT]
        text = StringIO()
        csv.writer(text, lineterminator="\n").writerows(
            [*(guard(row[index]) for index in kept), verdict]
            for row, verdict in zip([self.header, *self.rows], [_VERDICT, *verdicts], strict=True)
        )
        return text.getvalue()


def read_answers(data: bytes, progress: Progress = unreported) -> Answers:
    """Raises DeckError for a file that is no such table."""
    grids = open_grids(data)
    progress(1, 2)
    for grid in grids:
        for header in grid[:_HEADER_WITHIN_ROWS]:
            words = [i for i, cell in enumerate(header.cells) if column_role(cell) in ("word", "opening")]
            answers = [i for i, cell in enumerate(header.cells) if _names_answers(cell)]
            if words and answers:
                rows = [row for row in grid if row.number > header.number and row.cells != header.cells]
                return _table(header, rows, _only(words, header, "word"), _only(answers, header, "answer"))
    raise DeckError("deck-error-answer-columns")


def _names_answers(cell: str) -> bool:
    return plain_name(cell).removesuffix("s") in _ANSWER_NAMES


def _only(columns: list[int], header: Row, name: str) -> int:
    exact = [index for index in columns if header.cells[index].casefold() == name] or columns
    if len(exact) > 1:
        raise DeckError("deck-error-repeated-column", row=header.number, column=header.cells[exact[0]])
    return exact[0]


def _table(header: Row, rows: list[Row], word: int, answer: int) -> Answers:
    if len(rows) > MAX_ROWS:
        raise DeckError("deck-error-too-many-rows", limit=MAX_ROWS)
    width = len(header.cells)
    while not any(row.cell(width - 1) for row in (header, *rows)):
        width -= 1
    return Answers(header.cells[:width], [_cells(row, width, answer) for row in rows], word, answer)


def _cells(row: Row, width: int, answer: int) -> list[str]:
    cells = [unguard(row.cell(index)) for index in range(width)]
    if row.typed and any(row.cells[width:]):
        whole = row.rejoined(width - 1) if answer == width - 1 else None
        if whole is None:
            raise DeckError("deck-error-extra-cells", row=row.number)
        cells[-1] = whole
    if len(cells[answer]) > MAX_ANSWER_LENGTH:
        raise DeckError("deck-error-long-answer", row=row.number, limit=MAX_ANSWER_LENGTH)
    return cells
