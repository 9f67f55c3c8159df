"""The quick numpy painter draws what Blinka's own does, and what the firmware does."""

import io
import random

import pytest
from PIL import Image

from snake_desktop.install.payload import fill_folder
from snake_desktop.sim.device import Device
from support import firmware

HOMEMADE = """
SNAKE_DISPLAY = "ST7735R"
SNAKE_DISPLAY_WIDTH = 160
SNAKE_DISPLAY_HEIGHT = 128
SNAKE_DISPLAY_ROTATION = 90
SNAKE_DISPLAY_COLSTART = 2
SNAKE_DISPLAY_ROWSTART = 1
SNAKE_DISPLAY_SCK = "GP10"
SNAKE_DISPLAY_MOSI = "GP11"
SNAKE_DISPLAY_DC = "GP8"
SNAKE_DISPLAY_CS = "GP9"
SNAKE_BUTTON_UP = "GP2"
SNAKE_BUTTON_DOWN = "GP18"
SNAKE_BUTTON_LEFT = "GP16"
SNAKE_BUTTON_RIGHT = "GP20"
SNAKE_BUTTON_A = "GP15"
"""


def random_grid(displayio, dice):
    colours = dice.choice((2, 4, 16, 200))
    palette = displayio.Palette(colours)
    for ink in range(colours):
        palette[ink] = dice.getrandbits(24)
    if dice.random() < 0.5:
        palette.make_transparent(0)
    width, height = dice.randint(1, 5), dice.randint(1, 5)
    sheet = displayio.Bitmap(3 * width, 2 * height, colours)
    for pixel in range(6 * width * height):
        sheet[pixel] = dice.randrange(colours)
    size = {"width": dice.randint(1, 4), "height": dice.randint(1, 4)}
    grid = displayio.TileGrid(
        sheet, pixel_shader=palette, tile_width=width, tile_height=height, **size
    )
    for cell in range(grid.width * grid.height):
        grid[cell] = dice.randrange(6)
    return grid


def disturb(grid, dice):
    grid.x, grid.y = dice.randint(-8, 40), dice.randint(-8, 40)
    grid.flip_x, grid.flip_y, grid.transpose_xy = (dice.random() < 0.5 for _ in range(3))
    grid.hidden = dice.random() < 0.2


@pytest.mark.parametrize("seed", range(24))
def test_random_scenes_match_blinka_and_a_full_repaint(start, seed):
    dice = random.Random(seed)
    device = start("pass", "tinycircuits_thumby_color")
    displayio, display = device.module("displayio"), device.machine.display
    display.rotation = seed % 4 * 90
    display.root_group = root = displayio.Group()
    grids = [random_grid(displayio, dice) for _ in range(6)]
    for grid in grids:
        group = displayio.Group(scale=dice.randint(1, 3), x=dice.randint(-4, 9))
        group.append(grid)
        root.append(group)
    for _ in range(3):
        for grid in dice.sample(grids, 4):
            disturb(grid, dice)
        display.refresh()
        assert device.shot().tobytes() == device.repaint().tobytes()
    whole = display._core.area
    assert display._paint(whole).any()
    assert (display._paint(whole) == display._paint_with_blinka(whole)).all()


@pytest.mark.parametrize("bits", [1, 2, 4, 8, 16])
@pytest.mark.parametrize("options", [(1, False, False, False), (1, True), (2, True, True, True)])
def test_readinto_matches_blinka(start, bits, options):
    import bitmaptools
    import displayio

    device = start("pass")
    if bits == 16:
        options = (2, *options[1:])
    data = random.Random(bits).randbytes(200)
    ours = device.module("displayio").Bitmap(11, 5, 1 << bits)
    device.module("bitmaptools").readinto(ours, io.BytesIO(data), bits, *options)
    theirs = displayio.Bitmap(11, 5, 1 << bits)
    bitmaptools.readinto(theirs, io.BytesIO(data), bits, *options)
    assert [ours[pixel] for pixel in range(55)] == [theirs[pixel] for pixel in range(55)]


@pytest.mark.parametrize("seed", range(20))
def test_blit_and_fill_match_blinka(start, seed):
    import bitmaptools
    import displayio

    def draw(displayio, bitmaptools):
        dice = random.Random(seed)
        source, target = displayio.Bitmap(9, 7, 4), displayio.Bitmap(8, 8, 4)
        for pixel in range(63):
            source[pixel], target[pixel] = dice.randrange(4), dice.randrange(4)
        bitmaptools.fill_region(target, 1, 2, dice.randint(1, 8), dice.randint(2, 8), 3)
        options = {
            name: dice.choice((None, 0, 3)) for name in ("skip_source_index", "skip_dest_index")
        }
        options |= {"x1": dice.randint(0, 4), "y1": 1, "x2": dice.choice((None, 5))}
        bitmaptools.blit(target, source, dice.randint(0, 8), dice.randint(0, 8), **options)
        return [target[pixel] for pixel in range(64)]

    load = start("pass").module
    assert draw(load("displayio"), load("bitmaptools")) == draw(displayio, bitmaptools)


def test_a_refresh_costs_the_firmwares_bytes_and_their_time(start):
    device = start(
        """
        import board, displayio
        board.DISPLAY.root_group = displayio.Group()
        board.DISPLAY.refresh()
        board.DISPLAY.refresh()
        """,
        "pimoroni_picosystem",
    )
    device.until("Code done")
    assert device.spi_bytes == 240 * (480 + 11)  # a row a strip, each with its commands
    assert device.ms == pytest.approx(318, abs=1)


@pytest.mark.parametrize(
    ("board", "settings", "crop"),
    [
        ("waveshare_pico_lcd_1_3", "", {}),
        ("waveshare_pico_lcd_1_14", "", {"size": "135x240", "offset": "53,40"}),
        ("homemade", HOMEMADE, {"size": "128x160", "offset": "2,1", "rotate": "270"}),
    ],
    ids=["1.3", "1.14", "homemade"],
)
def test_shots_equal_the_firmwares(tmp_path, board, settings, crop):
    firmware.require_firmware()
    drive = fill_folder(tmp_path, board, settings + "SNAKE_SEED = 3\n")
    steps = "until snake: title; wait 100; shot title.png; tap a; until snake: over; wait 100"
    run = firmware.run(drive, steps + "; shot over.png", **crop)
    with Device(drive=drive) as device:
        for scene in ("title", "over"):
            device.until("snake: " + scene)
            device.wait(100)
            expected = Image.open(io.BytesIO(run.shots[scene + ".png"]))
            assert device.shot().tobytes() == expected.tobytes(), scene
            device.tap("a")
