"""A progress bar, which only a terminal is shown."""

import sys
from collections.abc import Generator, Iterable
from typing import TypeVar

_BAR = 30

_Item = TypeVar("_Item")


def with_progress(items: Iterable[_Item], count: int) -> Generator[_Item, None, None]:
    line = ""
    try:
        for number, item in enumerate(items):
            line = f"[{'#' * (_BAR * number // count):-<{_BAR}}] {number}/{count}"
            _show(line)
            yield item
    finally:
        _show(" " * len(line))


def _show(line: str) -> None:
    if sys.stderr.isatty():
        print(line, end="\r", file=sys.stderr, flush=True)
