"""Play Pocket Snake in a window, or run it from a script."""

import argparse
from pathlib import Path

from snake_desktop.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", metavar="NAME", help="the handheld to simulate (see `pocket-snake boards`)")
    add("--seed", type=int, metavar="N", help="fix the random numbers, as SNAKE_SEED does")
    add("--save", type=Path, metavar="FILE", help="keep options and scores in this file")
    add("--drive", type=Path, metavar="DIR", help="run this CIRCUITPY folder as it is")
    add("--headless", action="store_true", help="no window: run on a virtual clock")
    add("--do", metavar="STEPS", help='with --headless: "until snake: title; tap a; shot a.png"')
    add("--out", type=Path, metavar="DIR", help="with --headless: the folder for shots")


def run(args: argparse.Namespace) -> int:
    from snake_desktop.sim import script
    from snake_desktop.sim.device import Device
    from snake_desktop.sim.save_file import SaveFile

    if args.drive and not args.drive.is_dir():
        raise UserError(f"{args.drive} is not a folder")
    with Device(args.board, seed=args.seed, drive=args.drive, allow_tracebacks=True) as device:
        steps = script.parse(args.do or "until snake: title", device, args.out or Path())
        save = SaveFile(args.save, device) if args.save else None
        device.on_line = print
        try:
            for step in steps:
                step()
        finally:
            device.settle()
            if save:
                save.store()
    return 1 if device.errors else 0
