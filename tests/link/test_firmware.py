"""Two emulated Picos on stock firmware, joined by crossed UARTs."""

from support import firmware
from support.crowded import CODE_PY
from support.game_drive import BOARD, game_drive
from support.link_steps import taps, winning_plan
from support.player import at_title

# The game as it is, but that it reads the heap as the snakes start and as they stop.
WATCH = """
import gc
from snake import app

open_scene = app.App._open

def open_and_watch(self, *route):
    open_scene(self, *route)
    if hasattr(self.scene, "session"):
        watch(self.scene, self.scene._follow, self.scene._show_phase)

def watch(scene, follow, show_phase):
    held = [0]
    session = scene.session

    def measure_and_follow():
        if held[0] and session.phase != scene.shown:
            garbage = gc.mem_alloc() - held[0]
            print("heap", held[0], "garbage", garbage, "steps", session.world.steps)
            held[0] = 0
        follow()

    def show_and_measure():
        show_phase()
        if scene.motion:
            gc.collect()
            held[0] = gc.mem_alloc()

    scene._follow = measure_and_follow
    scene._show_phase = show_and_measure

app.App._open = open_and_watch
"""


def steps_to_open_the_link():
    with at_title(BOARD) as player:
        player.choose("Versus", "Link")
    return ["until snake: title", *player.script]


def on_second(steps):
    return [f"2: {step}" for step in steps]


def test_two_picos_finish_a_round_without_allocating(tmp_path):
    firmware.require_firmware()
    seed, [(first, second)] = winning_plan(2, 20, 18, rounds=1)
    drive = game_drive(tmp_path, WATCH + CODE_PY, seed)
    steps = [each for step in steps_to_open_the_link() for each in (step, f"2: {step}")]
    steps += ["until link 2 players", "tap a", "until link ready", "2: until link ready"]
    steps += [*taps(first), *on_second(taps(second))]
    steps += ["until snake: play", *taps(first)]  # a press in play, which changes nothing
    steps += ["until wins=", "2: until wins=", "wait 400"]
    steps += [*on_second(taps("down", "a")), "2: until menu versus", "until A player has left"]
    run = firmware.run(drive, steps, peer=drive)
    print(run.output)
    for board in (1, 2):
        assert run.texts("snake: round", board) == ["snake: round over winner=1 wins=1,0"]
        _, _, _, garbage, _, steps_made = run.texts("heap", board)[0].split()
        assert int(garbage) == 0
        assert int(steps_made) >= 3
