import pytest

from snake import choices
from snake.save import records
from snake.save.store import Store
from support.game_drive import nvm_with
from support.player import FIVE_SIZES, Player, at_title, playing


def pitches(player, since=0):
    return [round(hz) for ms, hz in player.sounds if hz and ms >= since]


def close_to(heard, tune):
    return len(heard) == len(tune) // 2 and heard == pytest.approx(tune[::2], rel=0.03)


@pytest.mark.parametrize("board", ["pimoroni_picosystem", "pybadge", "ugame22"])
def test_sounds_for_menu_eating_death_and_record(board):
    with at_title(board) as player:
        sounds = player.module("snake.ui.sounds")
        player.taps("down")
        assert close_to(pitches(player), sounds.MOVE)
        player.taps("up")
        player.start()
        since = player.ms
        player.chase(lambda: player.solo.eaten == 1)
        player.lose()
        player.wait(1000)
        assert close_to(pitches(player, since), sounds.EAT + sounds.DEATH + sounds.RECORD)
        assert not player.tone


def test_mute():
    with playing(options={choices.SOUND: 0}) as player:
        player.chase(lambda: player.solo.eaten == 1)
        player.lose()
        assert pitches(player) == []


def test_the_press_that_wakes_a_dim_menu_does_nothing_else():
    with playing() as player:
        player.taps("a")
        player.wait(29_000)
        assert player.backlight == 1
        player.wait(2000)
        assert player.backlight < 0.5
        player.taps("a")
        assert (player.scene, player.backlight) == ("Pause", 1)
        player.start()


def test_the_demo_plays_after_ten_seconds_and_sets_no_record():
    with at_title("pybadge") as player:
        shown = player.ms
        player.until("snake: demo")
        assert 10_000 <= player.ms - shown < 10_500
        player.until(lambda: player.snake.length > 6)
        player.taps("a")
        assert player.scene == "Title"
        assert player.bench.nvm_writes == 0


def test_a_button_held_at_power_on_opens_the_hardware_test():
    with Player("pimoroni_picosystem") as player:
        player.press("x")
        player.until("snake: hardware test")
        player.wait(3000)
        assert player.scene == "HardwareTest"  # that hold does not count as the one that leaves
        player.release("x")
        player.wait(100)
        idle = player.shot()
        assert pitches(player) == [1000]
        corners = [(0, 0), (239, 0), (0, 239), (239, 239), (0, 100), (100, 239)]
        assert {idle.getpixel(place) for place in corners} == {(255, 255, 255)}
        assert idle.getpixel((1, 1)) != (255, 255, 255)
        bars = [idle.getpixel((x, 14)) for x in (40, 120, 200)]
        assert bars == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
        pictures = {idle.tobytes()}
        for button in ["up", "down", "left", "right", "a", "b", "x", "y"]:
            player.press(button)
            player.wait(100)
            pictures.add(player.shot().tobytes())
            player.release(button)
        assert len(pictures) == 9
        player.press("b")
        player.until("snake: title")


def text_boxes(screen):
    return [
        (layer.text, layer.x, layer.x + screen.font.measure(layer.text), layer.y - 7, layer.y + 2)
        for layer in screen.overlay
        if getattr(layer, "text", "")
    ]


@pytest.mark.parametrize("board", FIVE_SIZES)
def test_no_text_leaves_the_screen_or_runs_into_other_text(board):
    name = "a maze with a very long name indeed.txt"
    options = {choices.MODE: choices.MAZES, choices.MAZE: choices.OWN_MAZE, choices.FRUITS: 2}
    options |= {choices.SPEED_UP: 1, choices.SMALL: 1}
    nvm = nvm_with(options, name)
    store = Store(nvm)
    key = records.key_of(choices.Choices(store.get(choices.OPTIONS_KEY)))
    store.put({key + 16 * n: (99999).to_bytes(3, "little") for n in range(5)})
    tour = "down a right right right right b down down a b up up up a b up up a a b down b up a a"
    with at_title(board, nvm=nvm, files={"mazes/" + name: "..>."}) as player:
        seen = set()
        for button in tour.split():
            player.taps(button)
            seen.add(player.scene)
            screen = player.app.screen
            boxes = text_boxes(screen)
            for text, left, right, top, bottom in boxes:
                assert 1 <= left < right < screen.width and 0 <= top < bottom <= screen.height, text
                touching = [
                    b[0]
                    for b in boxes
                    if b[1] < right + 2 and left < b[2] + 2 and b[3] < bottom and top < b[4]
                ]
                assert touching == [text]
        assert seen == {"Title", "Mode", "VersusMenu", "Options", "Records", "Erase", "Help"}
