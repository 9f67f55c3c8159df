"""Whole simulators, each a process, playing each other over loopback in real time."""

import contextlib
import subprocess
import sys

import pytest

from support.link_steps import OPEN_LINK, taps, winning_plan

MAIN = "import sys; from snake_desktop.cli import main; sys.exit(main())"


def script(players, turns, is_host):
    steps = OPEN_LINK + ([f"until link {players} players", *taps("a")] if is_host else [])
    for index, pair in enumerate(turns):
        turn = pair[not is_host]
        steps += ["until link ready", *taps(turn), f"until over winner=1 wins={index + 1}"]
        steps += ["wait 400", *taps("a")]
    # The last A asks for a rematch. Each stays a moment, to pass on the others' packets.
    return "; ".join([*steps, "until link ready", "wait 500"])


@pytest.mark.parametrize("players", [2, 5])
def test_simulators_finish_a_match_and_start_a_rematch(players, tmp_path):
    seed, turns = winning_plan(players, 20, 14, rounds=3)
    with contextlib.ExitStack() as stack:

        def start(is_host, *flags):
            command = [sys.executable, "-c", MAIN, "--headless", "--board", "pybadge", *flags]
            command += ["--seed", str(seed), "--do", script(players, turns, is_host)]
            process = stack.enter_context(
                subprocess.Popen(
                    command,
                    cwd=tmp_path,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                )
            )
            stack.callback(process.kill)
            return process

        host = start(True, "--host", "127.0.0.1:0")
        _, _, code, _, where = host.stdout.readline().split()
        guests = [start(False, "--join", where, "--code", code) for _ in range(players - 1)]
        consoles = [process.communicate(timeout=180)[0] for process in (host, *guests)]
        assert [process.returncode for process in (host, *guests)] == [0] * players, consoles

    for console in consoles:
        assert f"match over winner=1 wins=3{',0' * (players - 1)}\n" in console
    seats = sorted(console.split("link seat=")[1][0] for console in consoles)
    assert seats == list("12345"[:players])
