"""A mod's fruit and theme, which name the sixteen inks by letters."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

INKS = ".ebm:kwryuslptvo"
_LARGEST_PICTURE = const(18)


def picture(text: object) -> "list[bytes]":
    """Return the rows of a drawing, as numbers of inks."""
    rows = text.encode().split() if isinstance(text, str) else []
    if not rows or max(len(rows), len(rows[0])) > _LARGEST_PICTURE:
        raise ValueError(
            f"FRUIT is a drawing in quotes, of 1 to {_LARGEST_PICTURE} rows and columns"
        )
    letters = INKS.encode()
    for number, row in enumerate(rows, 1):
        if row.strip(letters):
            raise ValueError(f"row {number} of FRUIT needs letters from {INKS}")
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} of FRUIT is not as long as the first")
    return [bytes([letters.find(row[x : x + 1]) for x in range(len(row))]) for row in rows]


def inks(theme: "Any") -> "dict[int, int]":
    """Return a theme's colours by the number of their ink."""
    if not isinstance(theme, dict):
        raise ValueError("THEME is a dict of inks and their colours")
    for letter, colour in theme.items():
        if not (isinstance(letter, str) and len(letter) == 1 and letter in INKS):
            raise ValueError(f"THEME has {letter!r}, and the inks are {INKS}")
        if not (isinstance(colour, int) and 0 <= colour <= 0xFFFFFF):
            raise ValueError(f"the colour of {letter} in THEME must be a number like 0xFF9F45")
    return {INKS.index(letter): colour for letter, colour in theme.items()}
