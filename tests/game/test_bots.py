"""Bots in Versus, in the simulator."""

from types import SimpleNamespace

import pytest

from snake.engine import ROCK, SNAKE
from snake.game.rules import CLASSIC, CUSTOM
from snake.options import MODE, SEATS
from snake.save.store import PROGRESS_KEY
from snake_desktop import meter
from snake_desktop.replay.playing import Playback
from snake_desktop.replay.recording import Recorder
from support.bots import DEEP_FILL, FAULTY, LESSON, choosing, nvm_with_bots
from support.game_drive import switch
from support.player import at_title

ON_A_PC = {
    "loop": (choosing("while True:", "    pass"), 3, "turns of loops"),
    "naps": (choosing("while True:", "    time.sleep(1)"), 3, "seconds"),
    "slow": (choosing("time.sleep(0.6)", "return 0"), 2, "Too slow"),
}
UNLOADABLE = {
    name: FAULTY[name] for name in ("at_import", "syntax", "empty", "exits_at_import")
} | {"missing": (None, 0, "missing")}


def with_bots(sources, options=None, board="pybadge"):
    files = {f"bots/{name}": source for name, source in sources.items()}
    return at_title(board, files=files, nvm=nvm_with_bots(list(sources), options))


def test_the_seats_step_through_the_bots_after_hard_and_keep_them_by_name():
    names = ("zed.py", "{Al}.PY", "notes.txt", "._zed.py", "old.py/x.py", "random.py.txt")
    with at_title(files={f"bots/{name}": LESSON[0] for name in names}) as player:
        player.choose("Versus")
        player.point_at("Snake 2")
        circle = ["Hard", "(Al)", "random", "zed", "Friend", "Easy", "Normal"]
        for button, expected in (("right", circle), ("left", [*circle[-2::-1], "Normal"])):
            seen = []
            for _ in circle:
                player.taps(button)
                seen.append(player.value("Snake 2"))
            assert seen == expected
        player.set_option("Snake 4", "zed")
        player.back()
        player.drive.put("bots/a.py", "")
        player.powercycle()
        player.until("snake: title")
        player.choose("Versus")
        assert [player.value(f"Snake {n}") for n in (2, 3, 4)] == ["Normal", "-", "zed"]
        # A link takes its rivals from these.
        assert [player.app.options[seat] for seat in SEATS] == [2, 0, 0, 0]
        player.choose("Start")
        assert "zed" in player.words() and len(player.world.snakes) == 3


def test_a_match_without_a_bot_does_not_load_the_code():
    with at_title(files={"bots/a.py": LESSON[0]}) as player:
        imported = set(player.modules)
        player.import_hooks.append(lambda module: imported.add(module.__name__))
        player.choose("Versus", "Start")
        player.until(" over winner=")
        assert "snake.players.rival" in imported
        assert "snake.players.bot" not in imported


@pytest.mark.parametrize("name", [name for name in FAULTY | ON_A_PC if name not in UNLOADABLE])
def test_a_faulty_bot_loses_each_round_and_the_screen_says_why(name, monkeypatch):
    monkeypatch.setattr(meter, "MOST_TURNS", 5000)
    source, line, words = (FAULTY | ON_A_PC)[name]
    place = f"bad.py, line {line or ''}"
    with with_bots({"bad.py": source}) as player:
        player.choose("Versus", "Start")
        for wins in (1, 2):
            player.until(f"round over winner=1 wins={wins},0")
            messages = [text for text in player.console if text.startswith("snake: bot " + place)]
            assert len(messages) == wins and words in messages[-1]
            assert player.words()[0].startswith(place) and words in " ".join(player.words())
            player.choose("OK")
            assert "bad" in player.words() and player.drawn_whole()
            player.choose("Next round")


@pytest.mark.parametrize("name", UNLOADABLE)
def test_a_bot_that_cannot_be_loaded_is_named_before_the_match(name):
    source, line, words = UNLOADABLE[name]
    with with_bots({"bad.py": source}) as player:
        player.choose("Versus", "Start")
        shown = " ".join(player.words())
        assert (f"bad.py, line {line}" if line else "bad.py") in shown and words in shown
        player.taps("a")
        assert player.value("Snake 2") == "bad"


def test_the_simulator_says_what_would_fail_on_a_board():
    with with_bots({"deep.py": DEEP_FILL, "good.py": LESSON[2]}) as player:
        player.choose("Versus", "Start")
        [verdict] = [text for text in player.console if "would fail on a board" in text]
        assert verdict.startswith("/bots/deep.py, line 2: ")


@pytest.mark.parametrize("mode", [CLASSIC, CUSTOM])
def test_the_others_play_on_and_the_round_is_recorded(mode):
    late = "calls = []\n" + choosing("calls.append(1)", "return [me.heading][len(calls) // 3]")
    options = {MODE: mode, switch("gentle"): 1}  # Custom is gentle
    with with_bots({"late.py": late, "good.py": LESSON[2]}, options) as player:
        recorder = Recorder()
        player.import_hooks.append(recorder.attach)
        player.choose("Versus", "Start")
        player.until(lambda: player.world.steps == 4)
        assert [snake.alive for snake in player.world.snakes] == [True, False, True]
        assert player.drawn_whole()
        playback = Playback(recorder.replay)
        playback.play_to_end()
        assert playback.world.grid.cells == player.world.grid.cells


def test_a_match_with_a_bot_counts_for_no_record():
    with with_bots({"bad.py": choosing("pass")}, {SEATS[1]: 3}) as player:
        player.choose("Versus", "Start")
        for _ in range(3):
            player.until("snake: play")
            grid = player.world.grid
            for way in range(4):
                index = grid.neighbour(player.world.snakes[2].head, way)
                if grid.cells[index] < SNAKE:
                    grid.put(index, ROCK)
            line = player.until(" over winner=1")
            player.choose("OK")
            player.taps("a")
        assert "match over" in line and not player.stored(PROGRESS_KEY)


def test_bots_keep_their_seats_between_rounds_while_the_rivals_leave():
    def seated():
        return [type(each).__name__ for each in player.app.scene.session.players]

    with with_bots({"good.py": LESSON[2]}, {SEATS[1]: 1}) as player:
        player.choose("Versus", "Start")
        assert seated() == ["Person", "Bot", "Rivals"]
        bot = player.app.scene.session.players[1]
        player.until("snake: play")
        for snake in player.world.snakes[::2]:
            for way in range(4):
                index = player.world.grid.neighbour(snake.head, way)
                if player.world.grid.cells[index] < SNAKE:
                    player.world.grid.put(index, ROCK)
        player.until("round over")
        assert seated() == ["Person", "Bot"]
        player.choose("Next round")
        assert seated() == ["Person", "Bot", "Rivals"]
        assert player.app.scene.session.players[1] is bot


def test_a_leap_of_the_clock_does_not_make_a_bot_too_slow():
    with with_bots({"a.py": choosing("return me.heading")}) as player:
        player.choose("Versus", "Start")
        player.until("snake: play")
        bot = player.app.scene.session.players[-1]

        def leap(world, me):
            player.machine._tick_origin -= 262_144_000 * 1000
            return me.heading

        bot.variables["choose"] = leap
        player.until(lambda: player.world.steps == 3 or bot.fault)
        assert not bot.fault


def test_a_fault_costs_only_the_round_when_there_is_no_memory_for_its_traceback():
    def run_out(error):
        raise MemoryError

    def starve(module):
        if module.__name__ == "snake.players.bot":
            module.traceback = SimpleNamespace(format_exception=run_out)

    with with_bots({"bad.py": FAULTY["raises"][0]}) as player:
        player.import_hooks.append(starve)
        player.choose("Versus", "Start")
        player.until("round over winner=1")
        assert player.words()[0] == "bad.py, line 2"  # where `choose` begins
        assert "ZeroDivisionError" in " ".join(player.words())
