import numpy as np
import pytest
from PIL import ImageChops

from snake import choices
from snake.engine import UP
from snake_desktop.art.sheets import build_all
from snake_desktop.art.sources import inks
from snake_desktop.paths import game_root
from support.player import playing

WRAP = {choices.MODE: choices.WRAP}


def test_the_sheets_are_built_from_the_present_sources():
    folder = game_root() / "lib" / "snake" / "art"
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == build_all()


@pytest.mark.parametrize("theme", range(3))
def test_everything_stands_out_from_the_ground_in_grey(theme):
    def grey(ink):
        return np.dot(list(inks()[ink][theme]), (0.299, 0.587, 0.114))

    assert min(abs(grey(ink) - grey(".")) for ink in "bryuoslv") > 55
    assert min(abs(grey(ink) - grey("p")) for ink in "tylr") > 75


@pytest.mark.parametrize("options", [{}, {choices.SMALL: 1}])
def test_gliding_ends_each_step_on_the_picture_that_tiles_give(options):
    """Round bends, over fruit and across edges, only the head and a bent tail may differ."""
    with playing(options={**WRAP, **options, choices.FRUITS: 2}) as player:
        for _ in range(70):
            steps = player.world.steps
            player.chase(lambda steps=steps: player.world.steps > steps)
            scene = player.app.scene
            field, snake = scene.field, player.snake
            scene.glide.draw_frame(field.cell)
            glided = player.repaint()
            stale = [field.tiles[index] for index in range(field.grid.size)]
            scene.glide.group.hidden = True
            field.draw_all()
            tiled = player.repaint()
            for index, tile in enumerate(stale):
                field.put(index, tile)
            scene.glide.group.hidden = False
            field.send()
            box = ImageChops.difference(glided, tiled).getbbox()
            if box:
                x, y = field.x(snake.tail), field.y(snake.tail)
                assert x <= box[0] < box[2] <= x + field.cell
                assert y <= box[1] < box[3] <= y + field.cell
                assert scene.glide.entering_zero != scene.glide.taper  # it lies in a bend
        assert player.solo.eaten >= 3


def test_a_head_that_wraps_is_seen_on_both_sides_and_never_on_the_bar():
    with playing(options=WRAP) as player:
        bar = player.shot().crop((0, 0, 240, 24)).tobytes()
        player.tap("up")
        player.until(lambda: player.snake.heading == UP and player.snake.head // 20 == 17)
        player.wait(60)
        player.settle()
        shot = player.shot()
        x = player.snake.head % 20 * 12
        for y in (24, 228):
            assert (
                shot.crop((x, y, x + 12, y + 12)).getextrema()[1][1] > 200
            )  # the green of its skin
        assert shot.crop((0, 0, 240, 24)).tobytes() == bar


@pytest.mark.parametrize("speed", [0, 3, 8])
def test_gliding_shows_thirty_new_pictures_a_second_or_more(speed):
    with playing(options={**WRAP, choices.SPEED: speed}) as player:
        player.next_step()
        glide = player.app.scene.glide
        places = set()
        for _ in range(100):
            player.wait(5)
            places.add(glide.head.x)
        assert len(places) >= 15


def test_the_bar_shows_score_best_and_a_countdown():
    with playing() as player:
        player.chase(lambda: player.solo.extra_left)
        player.wait(60)
        bar = player.app.scene.field.bar
        tiles = [bar.tiles[column] for column in range(19)]
        assert tiles == [1, 6, *[10] * 4, 12, *[19] * 5, *[10] * 4, 15, 1, 6]
        left = player.solo.extra_left
        player.chase(lambda: player.solo.extra_left <= left - 4)
        player.wait(60)
        assert bar.tiles[11] != 19
