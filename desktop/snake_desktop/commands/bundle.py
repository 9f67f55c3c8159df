"""Write a zip to drag on to a board's drive, for people without Python."""

import argparse
import os
from pathlib import Path

from snake.board.wiring import HOMEMADE
from snake_desktop import languages
from snake_desktop.errors import UserError
from snake_desktop.install import arguments, choosing, compiling, fitness, language_files, uploading
from snake_desktop.install.bundling import README, languages_in, make_bundle
from snake_desktop.install.firmware import Firmware

_TOO_SMALL_FOR_SOURCE = ("raspberry_pi_pico_w", "pajenicko_picopad")  # their drives hold 489 KB


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_board(parser, required=True)
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="the zip to write (default: pocket-snake-NAME.zip)"
    )
    languages.add_argument(parser)
    arguments.add_source(parser)


def run(args: argparse.Namespace) -> int:
    board, board_id = choosing.named(args.board)
    language = languages.named(args.language)
    if obstacle := fitness.obstacle(board_id):
        raise UserError(obstacle)
    board = board or HOMEMADE
    out = args.out or Path()
    if out.is_dir():
        out /= f"pocket-snake-{board_id or board}.zip"
    obstacle = "" if args.source else compiling.obstacle()
    source = bool(args.source or obstacle)
    if source and board_id in _TOO_SMALL_FOR_SOURCE:
        way_out = f", and {obstacle}" if obstacle else ". Leave out --source"
        raise UserError(f"The game's source does not fit the drive of a {board_id}{way_out}.")
    if obstacle:
        print(f"Packing the game as source, which starts more slowly: {obstacle}.")
    packed = make_bundle(board, board_id, source, remember=bool(args.source), language=language)
    try:
        _write_whole(out, packed)
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}.") from error
    if advice := uploading.advice(board_id):
        print(f"Wrote {out}. Unzip it, and read {README}.\n{advice}")
    else:
        print(f"Wrote {out}. Unzip it, and read {README} before you drag it on to CIRCUITPY.")
    if note := language_files.left_out(languages_in(packed)):
        print(note)
    if board == HOMEMADE:
        _say_what_is_left(board_id)
    elif not board_id:
        picos = "Pico, Pico 2 or Pico 2 W" if source else "Pico, Pico W, Pico 2 or Pico 2 W"
        print(f"It is for a {picos}.")
    return 0


def _write_whole(out: Path, data: bytes) -> None:
    """A write that fails leaves no part of a zip, and does not cost an earlier one."""
    if out.exists() and not out.is_file():  # a pipe or a device must stay what it is
        out.write_bytes(data)
        return
    out = out.resolve()
    partial = out.with_name(f".{out.name}.{os.getpid()}")
    try:
        partial.write_bytes(data)
        partial.replace(out)
    finally:
        partial.unlink(missing_ok=True)


def _say_what_is_left(board_id: str) -> None:
    """A home-made build has no wiring yet, so say what could not be checked."""
    print("It will not play until the drive's settings.toml has your wiring (docs/building.md).")
    if board_id:
        add_ons = choosing.fitting(board_id)[:-1]
        if add_ons:
            print(f"For a screen that plugs on, give its name instead: {', '.join(add_ons)}.")
        for limit in fitness.judge(Firmware(board_id=board_id), HOMEMADE, b"").limits:
            print(limit)
    unchecked = "pins" if board_id else "pins and modules"
    print(f"Not checked: the board's {unchecked}. pocket-snake doctor checks the finished drive.")
