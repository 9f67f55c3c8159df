"""Play every bot in a folder against every other, and print a league table."""

import argparse
import json
import math
import sys
from collections import Counter
from pathlib import Path

from snake.user_files import is_bot_name, title
from snake_desktop import tournament
from snake_desktop.commands import arena, series
from snake_desktop.errors import UserError
from snake_desktop.progress import with_progress
from snake_desktop.replay import file

_MOST_BOTS = 200
_MOST_GAMES = 10_000
_COLUMNS = ("wins", "draws", "losses", "faults")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="with a file for each bot")
    arena.add_arguments(parser, games=6, watched="a game of the best two")
    parser.add_argument(
        "--json", action="store_true", help='print {"table": [{"name": ..., "wins": ...}, ...]}'
    )
    parser.epilog = (
        "--games is for each pair, who play each seed from both sides. "
        "What the bots print is not shown."
    )


def run(args: argparse.Namespace) -> int:
    names = _names(args.folder)
    rules = arena.rules_of(args, 2)
    if args.games > _MOST_GAMES:
        raise UserError(f"--games must be at most {_MOST_GAMES}, not {args.games}")
    series.prepare(args)
    counts: dict[Path, Counter[str]] = {path: Counter() for path in names}
    faults: dict[Path, tuple[int, str, str]] = {}  # the first of each bot: seed, pair, words
    games = tournament.play(list(names), rules, args.seed, args.games, bool(args.replays))
    for game in with_progress(games, math.comb(len(names), 2) * args.games):
        for seat, path in enumerate(game.pair):
            result = "draws" if game.winner is None else "wins" if game.winner == seat else "losses"
            counts[path][result] += 1
            if seat in game.faults:
                counts[path]["faults"] += 1
                fault = game.seed, " v ".join(names[each] for each in game.pair), game.faults[seat]
                faults[path] = min(fault, faults.get(path, fault))
        if game.replay:
            name = "-v-".join(names[path] for path in game.pair)
            file.write(game.replay, args.replays / f"{name}-seed-{game.seed}.json")

    for _, (seed, pair, words) in sorted(faults.items()):
        print(f"{words} (first in {pair}, with --seed {seed})", file=sys.stderr)
    order = sorted(names, key=lambda path: (-counts[path]["wins"], -counts[path]["draws"]))
    table = [{"name": names[path]} | {key: counts[path][key] for key in _COLUMNS} for path in order]
    print(json.dumps({"table": table}) if args.json else _as_text(table), flush=True)
    if args.watch:
        [final] = tournament.play(sorted(order[:2]), rules, args.seed, 1, with_replays=True)
        assert final.replay
        arena.watch(final.replay, [names[path] for path in final.pair])
    return 0


def _names(folder: Path) -> dict[Path, str]:
    """Return each bot's file and its name in the table, which no other has."""
    if not folder.is_dir():
        raise UserError(f"{folder}: {'not a folder' if folder.exists() else 'no such folder'}")
    paths = sorted(path for path in folder.iterdir() if is_bot_name(path.name) and path.is_file())
    if not 2 <= len(paths) <= _MOST_BOTS:
        raise UserError(
            f"{folder}: a tournament is for 2 to {_MOST_BOTS} bots (.py files), not {len(paths)}"
        )
    names = {path: title(path.name) for path in paths}
    uses = Counter(names.values())
    return {path: name if uses[name] == 1 else path.name for path, name in names.items()}


def _as_text(table: list[dict]) -> str:
    widest = max(len(row["name"]) for row in [*table, {"name": "Bot"}])
    lines = [f"     {'Bot':<{widest}}" + "".join(f"{key.title():>8}" for key in _COLUMNS)]
    scores = [(row["wins"], row["draws"]) for row in table]
    for row, score in zip(table, scores, strict=True):
        numbers = "".join(f"{row[key]:>8}" for key in _COLUMNS)
        lines.append(f"{scores.index(score) + 1:>3}  {row['name']:<{widest}}{numbers}")
    return "\n".join(lines)
