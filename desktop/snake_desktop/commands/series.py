"""The flags of the commands that play a series of seeded games."""

import argparse
import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from snake_desktop.errors import UserError
from snake_desktop.progress import with_progress

_MOST_DIGITS = 200


def add_arguments(parser: argparse.ArgumentParser, games: int, sides: str) -> None:
    parser.add_argument(
        "--size", default="20x14", metavar="WxH", help=f"{sides} from 4 to 64 (default 20x14)"
    )
    parser.add_argument(
        "--games", type=_integer, default=games, metavar="N", help=f"(default {games})"
    )
    parser.add_argument(
        "--seed",
        type=_integer,
        default=1,
        metavar="S",
        help="of the first game; S+1 is next (default 1)",
    )
    parser.add_argument("--replays", type=Path, metavar="DIR", help="write each game here")


def size(args: argparse.Namespace) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*", args.size)
    if not found:
        raise UserError(f"--size must be a width and a height, like 20x14, not {args.size!r}")
    return int(found[1]), int(found[2])


def seeds(args: argparse.Namespace) -> Iterator[int]:
    """Yield each game's seed. A terminal is shown the progress."""
    prepare(args)
    return with_progress(range(args.seed, args.seed + args.games), args.games)


def prepare(args: argparse.Namespace) -> None:
    """Check the number of games, and make the folder for replays."""
    if args.games < 1:
        raise UserError(f"--games must be 1 or more, not {args.games}")
    if args.replays:
        if args.replays.exists() and not args.replays.is_dir():
            raise UserError(f"--replays needs a folder, but {args.replays} is a file")
        args.replays.mkdir(parents=True, exist_ok=True)


def _integer(text: str) -> int:
    """A seed goes into a file's name, and the name has to fit."""
    if len(text) <= _MOST_DIGITS:
        with contextlib.suppress(ValueError):
            return int(text)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a whole number of at most {_MOST_DIGITS} digits"
    )
