"""The results as Markdown."""

from collections.abc import Iterator, Mapping, Sequence

from scripts.check_decks.results import Result


def report(results: Mapping[str, Sequence[Result]]) -> Iterator[str]:
    """A table with a row for each check on each deck, then a list of whatever failed."""
    rows = [(deck, result) for deck, checks in results.items() for result in checks]
    yield "| Deck | Check | Measured | Result |"
    yield "|---|---|---|---|"
    for deck, result in rows:
        verdict = "**FAIL**" if result.problems else "pass"
        yield f"| `{deck}` | {result.check} | {result.measured} | {verdict} |"
    for deck, result in rows:
        if result.problems:
            yield from ("", f"### `{deck}`: {result.check}", "")
            yield from (f"- {problem}" for problem in result.problems)
