"""The game itself on stock firmware, and against the simulator."""

import io

import pytest
from PIL import Image

from snake.game.rules import OBSTACLES
from snake.options import FRUITS, MODE, SMOOTH
from support import firmware
from support.crowded import CODE_PY
from support.game_drive import BOARD, HEAP_PROBE, READ_HEAP, game_drive, heap_readings, nvm_with
from support.player import WAYS, at_title

START = ["until snake: title", "tap a", "until snake: play"]


@pytest.fixture(autouse=True)
def _needs_firmware():
    firmware.require_firmware()


def pixels(run, name):
    return Image.open(io.BytesIO(run.shots[name])).convert("RGB").tobytes()


def test_a_round_is_paused_switched_off_lost_and_retried(tmp_path):
    steps = [
        *START,
        "wait 400",
        "tap a",
        "until snake: pause",
        "wait 10",
        "shot before.png",
        "powercycle",
    ]
    steps += ["until snake: pause", "shot after.png", "tap a", "until snake: play"]
    steps += [
        "until snake: over",
        "shot over.png",
        "wait 400",
        "tap a",
        "until snake: play",
        "wait 10",
    ]
    run = firmware.run(game_drive(tmp_path), steps)
    scenes = [text.split()[1] for text in run.texts("snake: ")]
    assert scenes == ["title", "play", "pause", "pause", "play", "over", "play"]
    assert pixels(run, "before.png") == pixels(run, "after.png")
    with at_title(BOARD) as player:
        player.start()
        player.lose()
        assert pixels(run, "over.png") == player.shot().tobytes()


@pytest.mark.parametrize("smooth", [1, 0])
def test_eating_rocks_bonuses_and_sound_allocate_nothing(tmp_path, smooth):
    """The simulator finds a route; the firmware is steered along it, in the middle of each step."""
    options = {MODE: OBSTACLES, FRUITS: 2, SMOOTH: smooth}
    route = []
    with at_title(BOARD, options) as player:
        player.start()
        while player.game.eaten < 5 or player.game.extra_left:
            player.chase(lambda: player.world.steps > len(route))
            route.append(player.snake.heading)
        score = player.game.score
    steps = [*START, READ_HEAP]
    for way in route:
        steps += [f"tap {WAYS[way]} 50", "wait 100"]
    steps += [READ_HEAP, "until snake: over", "wait 10"]
    drive = game_drive(tmp_path / "drive", HEAP_PROBE)
    with open(drive / "settings.toml", "a") as settings:
        settings.write('SNAKE_BUZZER = "GP14"\n')
    (tmp_path / "nvm").write_bytes(nvm_with(options))
    run = firmware.run(drive, steps, nvm=tmp_path / "nvm")
    assert int(run.texts("snake: over")[0].split("=")[-1]) >= score
    _, (_, garbage) = heap_readings(run)
    assert garbage == 0


def test_gliding_tails_are_turned_as_in_the_simulator(tmp_path):
    code = """
from snake.app import App
from snake.board.assemble import open_handheld
from snake.engine import DOWN, LEFT, RIGHT, UP
from snake.game.game import Game
from snake.game.rules import Rules
from snake.scenes.play.field import Field
from snake.scenes.play.glide import Glide
import time

app = App(open_handheld())
field = Field(app.screen, Game(Rules(width=20, height=18)), 12, bytes(1), [0], 1)
for place, (entry, leave) in enumerate(
    (entry, entry + turn & 3) for entry in (UP, RIGHT, DOWN, LEFT) for turn in (0, 1, 3)
):
    field.world.reset(1)
    glide = Glide(field, field.world.add_snake())
    glide._slide(glide.leaving, glide._place(glide.leaving, 21 + place, entry, leave), 2)
app.screen.send()
print("snake: title")
time.sleep(1)
"""
    run = firmware.run(game_drive(tmp_path, code), "until snake: title; shot tails.png")
    with at_title(BOARD, code=code) as player:
        assert pixels(run, "tails.png") == player.shot().tobytes()
        cells = {player.shot().crop((x, 36, x + 12, 48)).tobytes() for x in range(12, 156, 12)}
        assert len(cells) > 4


def test_every_page_opens_and_matches_the_simulator(tmp_path):
    pictures = {}
    with at_title(BOARD) as player:
        for page in ("Mode", "Versus", "Options", "Records", "Help"):
            player.choose(page)
            pictures[page] = player.shot().tobytes()
            player.script += ["wait 400", f"shot {page}.png"]  # a thumbnail follows its page
            player.back()
    run = firmware.run(game_drive(tmp_path), ["until snake: title", *player.script])
    for page, picture in pictures.items():
        assert pixels(run, f"{page}.png") == picture, page


def test_running_out_of_memory_saves_the_round_and_restarts(tmp_path):
    code = """
from snake.app import App

run_once = App.run_once

def run_out_at_the_third_step(app):
    wait_ms = run_once(app)
    if getattr(app.scene, "motion", None) and app.scene.session.world.steps == 3:
        bytearray(1000000)
    return wait_ms

App.run_once = run_out_at_the_third_step
"""
    code += CODE_PY
    steps = [*START, "until Your round is saved", "tap a", "until snake: pause"]
    run = firmware.run(game_drive(tmp_path, code), steps, check=False, limit=20_000)
    scenes = [text.split()[1] for text in run.texts("snake: ")]
    assert scenes == ["title", "play", "short", "restarting", "notice", "pause"], run.output


def test_a_missing_library_is_explained_on_the_screen(tmp_path):
    (game_drive(tmp_path) / "lib" / "adafruit_display_text" / "label.mpy").unlink()
    steps = "until snake: title; tap up; tap a; until snake: error; wait 1500;"
    steps += "shot error.png; type \\x03; until KeyboardInterrupt"
    run = firmware.run(tmp_path, steps, check=False)
    assert "pocket-snake install" in run.texts("snake: error")[0]
    assert "KeyboardInterrupt" in run.output
    assert b"\xff\xff\xff" in pixels(run, "error.png")
