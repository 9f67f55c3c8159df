import json

import pytest

from snake_desktop.cli import main
from snake_desktop.commands import autopilot


def test_the_replays_are_the_games_that_it_reports(tmp_path, capsys):
    folder = tmp_path / "new" / "games"
    words = ["--size", "8x6", "--games", "3", "--seed", "7", "--replays", str(folder)]
    assert main(["autopilot", *words]) == 0
    summary = capsys.readouterr().out

    paths = sorted(folder.iterdir())
    assert [path.name for path in paths] == [f"8x6-seed-{seed}.json" for seed in (7, 8, 9)]
    mean = sum(len(json.loads(path.read_text())["steps"]) for path in paths) / 3
    assert summary == f"8x6: 3 wins in 3 games, mean {mean:.1f} steps\n"

    assert main(["replay", *map(str, paths), "--json"]) == 0
    ends = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(end["result"], len(end["snakes"][0]["body"])) for end in ends] == [("won", 48)] * 3


def test_a_lost_game_is_reported_as_lost(monkeypatch, capsys):
    monkeypatch.setattr(autopilot.Autopilot, "steer", lambda self: None)
    assert main(["autopilot", "--games", "2"]) == 1
    assert capsys.readouterr().out == "20x14: 0 wins in 2 games, mean 10.0 steps\n"


@pytest.mark.parametrize("size", ["6X4", " 6 x 4 ", "6\N{MULTIPLICATION SIGN}4"])
def test_a_size_may_be_spelt_as_people_type_it(size, capsys):
    assert main(["autopilot", "--size", size, "--games", "1"]) == 0
    assert capsys.readouterr().out.startswith("6x4: 1 wins")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "20"], "like 20x14, not '20'"),
        (["--size", "21x14"], "even width and height"),
        (["--size", "2x14"], "from 4x4 to 64x64"),
        (["--size", "66x14"], "from 4x4 to 64x64"),
        (["--games", "0"], "1 or more, not 0"),
        (["--replays", __file__], "is a file"),
    ],
)
def test_bad_input_gets_one_line(words, cause, capsys):
    assert main(["autopilot", *words]) == 1
    printed = capsys.readouterr()
    assert not printed.out
    assert cause in printed.err
    assert printed.err.count("\n") == 1
