"""The apostrophe that stops a spreadsheet from reading a cell as a formula, a number or a date."""

import re

_MONTH = (
    r"(?:jan|gen|feb|fev|mar|apr|abr|ma[yig]|jun|giu|jul|lug|aug|ago|se[pt]|o[cut]t|nov|d[ei][cz])[a-zç]*"
)
# Apostrophes already there count too, so that exactly one can be taken off again.
_NOT_TEXT = re.compile(
    rf"'*(?:[=+\-@＝＋－＠\t\r#]|(?:true|false|verdadeiro|falso|vero)$"
    rf"|(?=.*\d)(?:[\d\s.,:/%$€£()e+-]|[ap]m|{_MONTH})++$)",
    re.IGNORECASE,
)


def guard(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell
