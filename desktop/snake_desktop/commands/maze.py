"""Check a maze or level and print it as the game understands it, or try it."""

import argparse
import sys
from pathlib import Path

from snake_desktop import catalog, languages, mazes, mods, solver
from snake_desktop.errors import UserError

_MARKS = """marks:
  #  wall      .  free           > < ^ v  the start
  @  apple     $  golden apple   1 2 3    portals, two of each
  %  rock      ~  cracked floor  a b      keys, and A B their doors
  E  exit      c  C  a creature that walks across, or down
  o  the body of a longer snake, from straight behind the start

A level's first line is its name. Settings may follow it, one a line:
  goal: N   par: N   speed: 1-9   fruits: 1-5   world: 1-5   rival: easy, normal or hard
  growth: 0-9   boss: 1-5
  yes or no: wrap, puzzle, gentle, runaway, crumble, keys, rocks, extras, speed up, longer wins,
    buried
  mods: the names of some of yours, with commas between them
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _MARKS
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a maze or a level, as text")
    add("--board", metavar="NAME", help="it must fit this handheld (default: any supported one)")
    add("--play", action="store_true", help="play it in a window")
    languages.add_argument(parser)
    mods.add_argument(parser)


def run(args: argparse.Namespace) -> int:
    mods.choose(args.mods)
    language = languages.named(args.language)
    if language and not args.play:
        raise UserError("--language goes with --play")
    boards = [args.board] if args.board else list(catalog.HANDHELDS)
    fields = {name: mazes.fields_of_board(name) for name in boards}
    drawing, playable = mazes.read(args.file, [size for each in fields.values() for size in each])
    if drawing.is_level:
        search = solver.Solver(mazes.rules_of(drawing, playable[0]))
        for _ in search.try_every_route(solver.QUICK_LIMIT):
            pass
        if search.result == solver.IMPOSSIBLE:
            cause = "impossible: every route was tried, and none wins"
            raise UserError(str(drawing.error(0, cause)))
    print(mazes.clean_form(drawing, playable[-1]))

    usual = [name for name in boards if fields[name][0] in playable]
    small = [name for name in boards if name not in usual and fields[name][-1] in playable]
    if small:
        print(f"It needs small cells on: {', '.join(small)}", file=sys.stderr)
    if unfit := [name for name in boards if name not in usual + small]:
        print(f"It cannot be played on: {', '.join(unfit)}", file=sys.stderr)
    if args.play:
        from snake_desktop.launch import try_maze  # only now: it brings in the simulator

        return try_maze(args.file, (usual or small)[0], language)
    return 0
