import json
import re
import signal
import sys
from pathlib import Path

import pytest

from snake_desktop import duelling, meter
from snake_desktop.cli import main
from snake_desktop.paths import game_root
from support.bots import EVERY_CELL_TWICE, FAULTY, FIT_FOR_A_BOARD, LESSON, ONLY_FOR_A_PC, choosing

ENDLESS = {
    "loop": (choosing("while True:", "    pass"), 3, "turns of loops"),
    "loop_at_import": ("\nwhile True:\n    pass\n", 2, "turns of loops"),
    "generator": (choosing("sum(1 for _ in iter(int, 1))"), 3, "turns of loops"),
    "swallows": (
        choosing("while 1:", "    try:", "        while 1: pass", "    except: return 0"),
        5,
        "turns of loops",
    ),
    "hoards": (choosing("x = []", "while 1: x.append(b'x' * 10**5)"), 4, "MemoryError: over"),
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def duel(capsys):
    def run(words, **files):
        for name, source in files.items():
            Path(name + ".py").write_bytes(source if isinstance(source, bytes) else source.encode())
        assert main(["duel", *words.split(), "--json"]) == 0
        out, run.stderr = capsys.readouterr()
        return json.loads(out)

    return run


def test_each_lesson_wins_more_than_the_one_before_and_the_last_beats_normal(duel):
    wins = []
    for source in LESSON:
        wins.append(duel("mine.py normal --games 30 --size 16x10", mine=source)["wins"][0])
        assert not duel.stderr
    assert wins[0] < wins[1] < 15 < wins[2]


@pytest.mark.parametrize("name", ONLY_FOR_A_PC)
def test_a_bot_that_would_fail_on_a_board_plays_and_is_told_so(duel, name):
    source, line, words = ONLY_FOR_A_PC[name]
    duel("a.py easy --games 1", a=source)
    [message] = duel.stderr.splitlines()
    assert message.startswith(f"a.py, line {line}: would fail on a board: ")
    assert words in message


@pytest.mark.parametrize("name", FIT_FOR_A_BOARD)
def test_a_sound_bot_is_told_nothing(duel, name):
    duel("a.py easy --games 1", a=FIT_FOR_A_BOARD[name])
    assert not duel.stderr


def test_the_last_lesson_is_too_slow_for_a_board_if_it_counts_every_cell_twice(duel):
    duel("a.py easy --games 1", a=EVERY_CELL_TWICE)
    assert "would fail on a board: Too slow" in duel.stderr


@pytest.mark.parametrize("line", ["random.shuffle([])", "import itertools", "import typing"])
def test_a_line_that_is_seldom_reached_is_judged_too(duel, line):
    duel(
        "a.py easy --games 1", a=choosing("import random", f"if me.length > 99: {line}", "return 0")
    )
    assert duel.stderr.startswith("a.py, line 4: would fail on a board")


def test_a_dataclass_plays_on_a_pc(duel):
    source = "from dataclasses import dataclass\n@dataclass\nclass Move:\n    way: int\n"
    assert duel("a.py easy --games 4", a=source + LESSON[1])["wins"][0]
    assert duel.stderr.startswith("a.py, line 1: would fail on a board")


def test_a_bot_in_two_files_is_told_that_a_bot_is_one(duel):
    duel("a.py easy --games 1", a="\nimport its_other_half", its_other_half="")
    assert duel.stderr.startswith("a.py, line 2: A bot is one file")


def test_a_bot_can_print_what_it_is_given(duel):
    duel("a.py easy --games 1", a=choosing("print(me)", "print(world)", "return 0"))
    me, world = duel.stderr.splitlines()[:2]
    assert re.fullmatch(r"<alive=True body\(\)=\[.*\] head=\d+ heading=[A-Z]+ length=3>", me)
    assert me in world and "fruit()=[" in world and "width=20" in world


def test_a_large_maze_gets_a_field_that_it_fits(duel):
    Path("wide.txt").write_text("..>" + "." * 21 + "\n...#")
    duel("easy easy --games 1 --maze wide.txt --replays out")
    [replay] = [json.loads(path.read_text()) for path in Path("out").iterdir()]
    assert replay["width"] >= 24 and len(replay["walls"]) == 1


@pytest.mark.parametrize("name", ["hugger", "hunter"])
def test_an_example_wins_some_rounds_with_no_fault(duel, name):
    source = (game_root() / "examples" / f"{name}.py").read_bytes()
    assert duel("bot.py easy --games 10", bot=source)["wins"][0] and not duel.stderr


def test_a_seed_repeats_even_for_a_bot_that_remembers_and_throws_dice(duel):
    source = "import random\nseen = []\n" + LESSON[0].replace(
        "    for way in (me.heading, UP, RIGHT, DOWN, LEFT):",
        "    seen.append(1)\n    for way in random.choice([WAYS, WAYS[2:]])[len(seen) > 30 :]:",
    )
    duel("random.py easy --games 3 --seed 5 --replays a", random=source)
    duel("random.py easy --games 2 --seed 6 --replays b")
    games = {path.as_posix(): path.read_text() for path in Path().glob("?/*.json")}
    assert not duel.stderr and len(set(games.values())) == 3
    assert games["a/20x14-seed-7.json"] == games["b/20x14-seed-7.json"]


def test_the_replays_are_the_games_counted_and_everybody_has_each_seat(duel, capsys):
    late = LESSON[1].replace(
        "    moves = safe_moves", "    assert me.length < 4\n    moves = safe_moves"
    )
    result = duel("late.py easy Normal --games 6 --size 16x10 --replays out", late=late)
    paths = sorted(Path("out").iterdir())
    files = [json.loads(path.read_text()) for path in paths]
    assert all(file["longer_wins"] and file["match"] for file in files)
    assert len({str(file["snakes"][0]) for file in files[:3]}) == 3
    assert any(step[0] == "X" for file in files for step in file["steps"][:-1])

    assert main(["replay", *map(str, paths), "--json"]) == 0
    ends = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(end["result"], end["steps"]) for end in ends] == [
        ("over", len(file["steps"])) for file in files
    ]
    wins = [sum(end["snakes"][seat]["alive"] for end in ends) for seat in range(3)]
    assert result == {"wins": wins, "draws": 6 - sum(wins)}


@pytest.mark.parametrize("name", FAULTY | ENDLESS)
def test_a_faulty_bot_loses_and_is_named_once(duel, monkeypatch, name):
    monkeypatch.setattr(meter, "MOST_BYTES", 2**20)
    monkeypatch.setattr(meter, "MOST_SECONDS", 60)
    if name != "hoards":
        monkeypatch.setattr(meter, "MOST_TURNS", 5000)
    source, line, words = (FAULTY | ENDLESS)[name]
    assert duel("hard bad.py --games 2", bad=source) == {"wins": [2, 0], "draws": 0}
    [message] = duel.stderr.splitlines()
    assert message.startswith(f"bad.py, line {line}:" if line else "bad.py, line ")
    assert words in message


@pytest.mark.skipif(not hasattr(signal, "alarm"), reason="Windows has no alarm")
def test_a_wait_is_broken_into(duel, monkeypatch):
    monkeypatch.setattr(duelling, "MOST_SECONDS", 0)
    assert duel("bad.py easy --games 1", bad=choosing("time.sleep(60)"))["wins"] == [0, 1]
    assert "bad.py, line 3: TooSlow" in duel.stderr


def test_two_faulty_bots_draw(duel):
    assert duel("bad.py bad.py --games 2", bad="") == {"wins": [0, 0], "draws": 2}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_plays_alike_however_it_was_saved(duel, encoding):
    source = "# caf\xe9\n" + LESSON[1]
    saved = source.replace("\n", "\r\n").encode(encoding)
    assert duel("a.py easy --games 4", a=saved) == duel("b.py easy --games 4", b=source)


def test_edits_to_what_a_bot_is_given_change_nothing(duel):
    edits = "way = plain(world, me)", "world.snakes.remove(me)", "me.head = me.alive = 0"
    meddler = LESSON[1] + "\nplain = choose\n" + choosing(*edits, "return way")
    assert duel("a.py easy --games 4", a=LESSON[1]) == duel("b.py easy --games 4", b=meddler)
    assert not duel.stderr


def test_prints_go_to_stderr(duel):
    duel("a.py easy --games 1", a="print('hello')\n" + choosing("print('hm')", "return 0"))
    assert duel.stderr.startswith("hello\nhm\n")


def test_only_a_terminal_gets_a_progress_bar(duel, monkeypatch):
    duel("easy easy --games 2")
    assert not duel.stderr
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    duel("easy easy --games 2")
    assert f"[{'#' * 15}{'-' * 15}] 1/2\r" in duel.stderr


def test_the_table(capsys):
    Path("bad.py").write_text("")
    assert main(["duel", "bad.py", "hard", "--games", "10"]) == 0
    assert capsys.readouterr().out == "bad.py   0    0%\nhard    10  100%\ndraws    0    0%\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("easy", "2 to 5 players, not 1"),
        ("easy " * 6, "2 to 5 players, not 6"),
        ("easy medium", "medium: no such file"),
        ("easy .", ".: a folder"),
        ("easy easy --games 0", "--games must be 1 or more"),
        ("easy easy --size big", "like 20x14"),
        ("easy easy --size 99x9", "from 4x4 to 64x64"),
        ("easy easy easy --size 4x4", "no room for 3 snakes"),
    ],
)
def test_a_mistake_gets_one_line(capsys, words, cause):
    assert main(["duel", *words.split()]) == 1
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1
