import json
from pathlib import Path

import pytest

from snake_desktop import tournament
from snake_desktop.cli import main
from snake_desktop.window import watch
from support.bots import LESSON, choosing

STRAIGHT = choosing("return me.heading")


@pytest.fixture
def league(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()

    def run(flags="", **files):
        for name, source in files.items():
            Path("class", name + ".py").write_text(source)
        assert main(["tournament", "class", "--size", "10x8", *flags.split()]) == 0
        out, run.stderr = capsys.readouterr()
        return json.loads(out)["table"] if "--json" in flags else out

    return run


def test_everybody_plays_everybody_and_a_seed_repeats(league):
    Path("class/ann.py.txt").write_text(LESSON[1])
    Path("class/notes.txt").write_text("no bot")
    table = league("--json --games 2 --seed 4 --replays out", bob=LESSON[0], straight=STRAIGHT)
    assert table == league("--json --games 2 --seed 4")
    assert {row["name"] for row in table[:2]} == {"ann", "bob"}
    assert table[0]["wins"] >= table[1]["wins"] >= 2
    assert table[2] == {"name": "straight", "wins": 0, "draws": 0, "losses": 4, "faults": 0}
    assert len(list(Path("out").iterdir())) == 6
    assert not league.stderr


def test_a_bots_name_does_not_decide_its_place(league):
    ann, zoe = league("--json --size 20x14", ann=LESSON[2], zoe=LESSON[2])
    assert ann["wins"] == zoe["wins"] == 3
    table = league("--json --games 1", bob=LESSON[2])
    assert [row["wins"] for row in table] == [1, 1, 1]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def choose(:", "bad.py, line 1: SyntaxError"),
        (choosing("while True: pass"), "bad.py, line 3: TooSlow"),
        (choosing("return 9**9**9"), "bad.py: it never returned"),
        (choosing("import os", "os._exit(0)"), "bad.py: it ended the whole program"),
        ("raise KeyboardInterrupt", "bad.py: it ended the whole program"),
    ],
    ids=["syntax", "loop", "one operation", "exit", "interrupt"],
)
def test_a_broken_bot_costs_only_its_own_games(league, monkeypatch, source, words):
    if "**" in source:
        monkeypatch.setattr(tournament, "STUCK_SECONDS", 1)
    assert league("--json --games 2", bad=source, good=LESSON[0]) == [
        {"name": "good", "wins": 2, "draws": 0, "losses": 0, "faults": 0},
        {"name": "bad", "wins": 0, "draws": 0, "losses": 2, "faults": 2},
    ]
    [message] = league.stderr.splitlines()
    assert words in message


def test_the_table_shares_a_place_and_the_best_two_are_watched_in_the_maze(league, monkeypatch):
    shown = []
    monkeypatch.setattr(watch, "watch", lambda *arguments: shown.append(arguments))
    Path("maze.txt").write_text("..>...\n..##..\n")
    assert league("--games 1 --maze maze.txt --watch", zoe=LESSON[0], a="", b="").splitlines() == [
        "     Bot    Wins   Draws  Losses  Faults",
        "  1  zoe       2       0       0       0",
        "  2  a         0       1       1       2",
        "  2  b         0       1       1       2",
    ]
    [(replay, _, _, title)] = shown
    assert title.split() == ["Green:", "a", "Orange:", "zoe"]
    assert len(replay.walls) == 2


@pytest.mark.parametrize(
    ("folder", "cause"), [("class", "2 to 200 bots (.py files), not 0"), ("x", "no such folder")]
)
def test_a_mistake_gets_one_line(league, capsys, folder, cause):
    assert main(["tournament", folder]) == 1
    assert cause in capsys.readouterr().err
