"""Play Pocket Snake in a window, or run it from a script."""

import argparse
from pathlib import Path

from snake import codes
from snake_desktop import languages, mods, net
from snake_desktop.commands.numbers import scale, whole_number
from snake_desktop.errors import UserError

_MOST_SEED = 2**30 - 1


def _code(text: str) -> str:
    if codes.from_text(text) < 0:
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a code: use {codes.WANTED}")
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    seed = whole_number(0, _MOST_SEED)
    add = parser.add_argument
    add("--board", metavar="NAME", help="the handheld to simulate (see `pocket-snake boards`)")
    add("--seed", type=seed, metavar="N", help="fix the random numbers, as SNAKE_SEED does")
    add("--challenge", type=_code, metavar="CODE", help="open on the expedition with this code")
    add("--scale", type=scale, metavar="N", help="window pixels to each pixel of the screen")
    add("--save", type=Path, metavar="FILE", help="keep options and scores in this file")
    add("--drive", type=Path, metavar="DIR", help="run this CIRCUITPY folder as it is")
    add("--record", type=Path, metavar="FILE", help="on exit, save the last round as a replay")
    languages.add_argument(parser)
    mods.add_argument(parser)
    add = parser.add_argument_group("without a window").add_argument
    add("--headless", action="store_true", help="run on a virtual clock, and print the console")
    add("--do", metavar="STEPS", help='for example "until snake: title; tap a; shot ready.png"')
    add("--out", type=Path, metavar="DIR", help="the folder for shots (default: this one)")
    net.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    mods.choose(args.mods)
    if not args.headless and (args.do is not None or args.out):
        raise UserError("--do and --out go with --headless")
    if args.headless and args.scale:
        raise UserError("--scale is for the window; a shot is always the screen's own size")
    if args.drive and not args.drive.is_dir():
        raise UserError(f"{args.drive} is not a folder")
    if args.out and args.out.exists() and not args.out.is_dir():
        raise UserError(f"{args.out} is not a folder")
    if args.record and (args.record.is_dir() or not args.record.parent.is_dir()):
        raise UserError(f"{args.record}: --record needs a file name in a folder that exists")
    # Importing the simulator takes a moment, which --help need not wait for.
    from snake_desktop import launch

    return launch.play(args)
