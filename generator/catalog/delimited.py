"""Rows of a CSV or TSV file, as people and spreadsheets save them."""

import csv
import re
from collections import deque
from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice

SEPARATORS = ",\t;|"
HEADER_WITHIN_LINES = 100


def read_rows(
    lines: Iterator[str], expected: Collection[str], skip: Callable[[str], None]
) -> tuple[list[str], Iterator[list[str]]]:
    """The header, found by the `expected` names in it, and the rows below it, each as wide as it is."""
    head = list(islice(lines, HEADER_WITHIN_LINES))
    if not head:
        return [], iter(())

    def resemblance(candidate: tuple[int, str]) -> tuple[int, int]:
        names = {column_key(cell) for cell in _split(head[candidate[0]], candidate[1])} - {""}
        known = len(names.intersection(expected))
        return known, len(names)

    at, separator = max(((at, each) for at in range(len(head)) for each in SEPARATORS), key=resemblance)
    if not resemblance((at, separator))[0]:
        # No name is known, so the caller will list the columns. Guess the first line with several.
        guesses = (max(((at, each) for each in SEPARATORS), key=resemblance) for at in range(len(head)))
        at, separator = next((guess for guess in guesses if resemblance(guess)[1] > 1), (0, ","))
    header = _split(head[at], separator)
    return header, _fit(_parse(chain(head[at + 1 :], lines), separator), header, skip)


def column_key(header: str) -> str:
    """`Item ID`, `item-id` and `itemId` are all `item_id`."""
    words = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", "_", header)
    return re.sub(r"[\W_]+", "_", words).strip("_").lower()


def _parse(lines: Iterator[str], separator: str) -> Iterator[list[str]]:
    in_record: list[str] = []
    put_back: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := (put_back.popleft() if put_back else next(lines, "")):
            in_record.append(line)
            yield line

    while True:
        try:
            for row in csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True):
                in_record.clear()
                yield row
            return
        except csv.Error as error:
            if "limit" in str(error):
                raise
            # A stray quote must not swallow the rows below it.
            yield _split(in_record[0], separator)
            put_back.extendleft(reversed(in_record[1:]))
            in_record.clear()


def _split(line: str, separator: str) -> list[str]:
    """Split one line. A quote that does not enclose a whole cell is text."""
    cell = rf' *+"((?:[^"]|"")*+)" *[{separator}]|([^{separator}]*)[{separator}]'
    cells = re.findall(cell, line.rstrip("\r\n") + separator)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]


def _fit(rows: Iterator[list[str]], header: list[str], skip: Callable[[str], None]) -> Iterator[list[str]]:
    width = len(header)
    for row in rows:
        if row == header:
            skip("repeating the header")
        elif any(cell.strip() for cell in row[width:]):
            skip("with more cells than the header (is a separator not in quotes?)")
        else:
            yield row[:width] + [""] * (width - len(row))
