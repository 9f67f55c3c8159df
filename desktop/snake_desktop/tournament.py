"""A league of bots. Each pair plays in a process of its own, so that no bot can spoil the rest."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from snake import ModError
from snake.game.rules import Rules
from snake_desktop import mods
from snake_desktop.duelling import Duel
from snake_desktop.errors import UserError
from snake_desktop.replay.game import Replay

STUCK_SECONDS = 5.0  # later than the limits within the process, which can tell the line
_NOBODY = -1


@dataclass
class Outcome:
    """One game. `winner` is a place in `pair`, and `faults` has a message for each such place."""

    pair: tuple[Path, Path]
    seed: int
    winner: int | None
    faults: dict[int, str]
    replay: Replay | None


@dataclass
class _Pairing:
    pair: tuple[Path, Path]
    games: list[tuple[int, bool]]  # still to play: the seed, and whether the two change sides
    banned: dict[int, str] = field(default_factory=dict)  # these lose the rest without playing


def _pairings(bots: Sequence[Path], seed: int, games: int) -> Iterator[_Pairing]:
    """Each seed is played from both sides, and the side of an odd game out goes by turns.

    Between bots that play alike, the seed decides which side wins. Every pair has the same seeds,
    so with fixed sides the table would follow the alphabet.
    """
    for one, other in combinations(range(len(bots)), 2):
        sides = [(seed + game // 2, (one + other + game) % 2 == 0) for game in range(games)]
        yield _Pairing((bots[one], bots[other]), sides)


def play(
    bots: Sequence[Path], rules: Rules, seed: int, games: int, with_replays: bool
) -> Iterator[Outcome]:
    """Yield every game, in no set order."""
    # A fresh interpreter for each pair takes longer than its games.
    has_server = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if has_server else "spawn")
    if has_server:
        context.set_forkserver_preload([__name__])
    waiting = list(_pairings(bots, seed, games))[::-1]
    running: list[_Table] = []
    try:
        while waiting or running:
            while waiting and len(running) < (os.cpu_count() or 1):
                running.append(_Table(context, waiting.pop(), rules, with_replays))
            wait([table.results for table in running], timeout=0.2)
            for table in running[:]:
                yield from table.news()
                if table.results.closed:
                    running.remove(table)
                    waiting += [table.pairing] * bool(table.pairing.games)
    finally:
        for table in running:
            table.close()


class _Table:
    """The process in which a pair plays."""

    def __init__(self, context: Any, pairing: _Pairing, rules: Rules, with_replays: bool) -> None:
        self.pairing = pairing
        self._turn = context.RawArray("i", [_NOBODY, 0])  # whose it is, and a count of them
        self._seen_count, self._seen_at = 0, time.monotonic()
        self.results, sender = context.Pipe(duplex=False)
        arguments = pairing, rules, mods.folder(), with_replays, self._turn, sender
        self._process = context.Process(target=_play_pair, args=arguments, daemon=True)
        self._process.start()
        sender.close()

    def news(self) -> Iterator[Outcome]:
        """Yield the games that have ended, and close once the pair is done or a bot is stuck."""
        try:
            while self.pairing.games and self.results.poll():
                outcome, self.pairing.banned = self.results.recv()
                if isinstance(outcome, ModError):
                    raise outcome
                self.pairing.games.pop(0)
                yield outcome
        except (EOFError, OSError):
            self._ban("it ended the whole program")
            return
        place, count = self._turn
        if not self.pairing.games:
            self.close()
        elif count != self._seen_count or place == _NOBODY:
            self._seen_count, self._seen_at = count, time.monotonic()
        elif time.monotonic() - self._seen_at > STUCK_SECONDS:
            self._ban("it never returned")

    def _ban(self, reason: str) -> None:
        self.close()
        place = self._turn[0]
        if place == _NOBODY:  # the game itself broke, so one of them must have changed it
            if self.pairing.banned:
                raise UserError("a process of the tournament failed with no bot in it")
            self.pairing.banned = dict.fromkeys((0, 1), "the game broke while it played")
        else:
            self.pairing.banned[place] = reason

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self.results.close()


def _play_pair(
    pairing: _Pairing,
    rules: Rules,
    mods_folder: Path,
    with_replays: bool,
    turn: Any,
    results: Connection,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends this process
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115

    def place_of(seat: int) -> int:
        return 1 - seat if swapped else seat

    def note_turn(seat: int | None) -> None:
        turn[:] = _NOBODY if seat is None else place_of(seat), turn[1] + 1

    mods.use(mods_folder)
    pairs = {False: pairing.pair, True: pairing.pair[::-1]}
    duels = {side: Duel(pair, rules, note_turn) for side, pair in pairs.items()}
    for seed, swapped in pairing.games:
        duel = duels[swapped]
        for bot in duel.bots:
            bot.ban = pairing.banned.get(place_of(bot.seat), "")
        try:
            replay, at_fault = duel.play(seed)
        except ModError as error:  # it is neither bot's fault, so it ends the tournament
            results.send((error, {}))
            return
        faults = {bot.seat: bot.message() for bot in at_fault}
        for bot in at_fault:
            if bot.meter.was_overdue:  # waiting for it in every game would take hours
                pairing.banned[place_of(bot.seat)] = "it took too long in an earlier game"
        kept = replay if with_replays else None
        results.send((Outcome(pairs[swapped], seed, duel.winner, faults, kept), pairing.banned))
