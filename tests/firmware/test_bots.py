"""Bots on stock firmware, with the game compiled as the installer leaves it."""

import pytest

from snake.options import SMOOTH
from support import firmware
from support.bots import (
    EVERY_CELL_TWICE,
    FAULTY,
    FIT_FOR_A_BOARD,
    LESSON,
    ONLY_FOR_A_PC,
    choosing,
    nvm_with_bots,
)
from support.game_drive import BOARD, game_drive
from support.player import at_title

ON_A_BOARD = {
    "slow": (choosing("time.sleep(0.6)", "return 0"), 2, "Too slow"),
    "hoards": ("x = []\n" + choosing("while 1: x.append(bytes(200))"), None, "Memory"),
    "missing": (None, None, "missing"),
}
WORDS_OF_THE_GAME = 70  # on the stack below `steer`
EACH_BOT = """
from snake.board import clock
from snake.board.watchdog import Watchdog
from snake.engine import World
from snake.players.bot import Bot

for name in {names}:
    world = World(20, 14)
    snake = world.add_snake()
    bot = Bot(world, 0, "/bots/" + name + ".py", name, clock, Watchdog(name))
    bot.restart()
    bot.steer()
    print("alive", snake.alive)
"""


@pytest.fixture(autouse=True)
def _needs_firmware():
    firmware.require_firmware()


def add_bots(drive, sources):
    (drive / "bots").mkdir(exist_ok=True)
    for name, source in sources.items():
        if source is not None:
            (drive / "bots" / f"{name}.py").write_text(source, "utf-16")
    return drive


def test_each_fault_is_named_with_its_line(tmp_path):
    cases = FAULTY | ON_A_BOARD
    drive = game_drive(tmp_path, EACH_BOT.format(names=list(cases)))
    run = firmware.run(add_bots(drive, {name: case[0] for name, case in cases.items()}))
    assert run.texts("alive") == ["alive False"] * len(cases)
    for (name, (_, line, words)), text in zip(cases.items(), run.texts("snake: bot"), strict=True):
        assert text.startswith(f"snake: bot {name}.py" + (f", line {line}:" if line else ""))
        assert words in text


def test_the_verdicts_of_the_pc_are_those_of_the_firmware(tmp_path):
    """Each bot makes its first move at the depth of stack that it has in a match."""
    sources = {name: case[0] for name, case in ONLY_FOR_A_PC.items()} | FIT_FOR_A_BOARD
    sources["every_cell"] = EVERY_CELL_TWICE
    padding = f"""
def in_a_match({", ".join(f"word{n}=0" for n in range(WORDS_OF_THE_GAME))}):
    bot.steer()
"""
    code = padding + EACH_BOT.format(names=list(sources)).replace("bot.steer()", "in_a_match()")
    run = firmware.run(add_bots(game_drive(tmp_path, code), sources))
    fates = dict(zip(sources, run.texts("alive"), strict=True))
    assert fates == {name: f"alive {name in FIT_FOR_A_BOARD}" for name in sources}


def test_an_endless_loop_restarts_the_board_which_names_the_bot_once(tmp_path):
    nvm = nvm_with_bots(["sound.py", "stuck.py"])
    with at_title(
        BOARD, files={"bots/sound.py": LESSON[0], "bots/stuck.py": LESSON[0]}, nvm=nvm
    ) as player:
        player.choose("Versus", "Start")
    (tmp_path / "nvm").write_bytes(nvm)
    sources = {"sound": LESSON[0], "stuck": choosing("while True: time.sleep(1)")}
    steps = ["until snake: title", *player.script, "until snake: notice", "wait 300"]
    steps += [r"type \x03", "until Press any key", r"type \x04", "until snake: title"]
    drive = add_bots(game_drive(tmp_path / "drive"), sources)
    run = firmware.run(drive, steps, nvm=tmp_path / "nvm", check=False, limit=40_000)
    [notice] = run.texts("snake: notice")
    assert "stuck never chose a move" in notice
    assert len(run.texts("snake: title")) == 2


def test_the_lessons_bots_play_a_round_as_in_the_simulator(tmp_path):
    sources = {f"step{number}": source for number, source in enumerate(LESSON)}
    sources["step0"] += "\nplain = choose\ncalls = []\n" + choosing(
        "calls.append(1)",
        "print('heads', [each.head for each in world.snakes])",
        "return plain(world, me) if len(calls) < 12 else None",
    )
    nvm = nvm_with_bots([f"{name}.py" for name in sources], {SMOOTH: 0})
    files = {f"bots/{name}.py": source for name, source in sources.items()}
    with at_title(BOARD, files=files, nvm=nvm) as player:
        player.choose("Versus", "Start")
        player.until("snake: bot")
    (tmp_path / "nvm").write_bytes(nvm)
    drive = add_bots(game_drive(tmp_path / "drive"), sources)
    steps = ["until snake: title", *player.script, "until snake: bot step0", "wait 50"]
    run = firmware.run(drive, steps, nvm=tmp_path / "nvm")
    # Compiling three bots can take a quiet restart, after a line about the one that did not fit.
    for prefix in ("heads", "snake: bot step0"):
        assert run.texts(prefix) == [text for text in player.console if text.startswith(prefix)]
    assert len(run.texts("heads")) == 12
    assert all("MemoryError" in text for text in run.texts("snake: bot")[:-1])
