"""Remakes the manual's pictures from the game itself: `python docs/screenshots.py`."""

import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from snake.game.rules import CUSTOM, MAZES, OBSTACLES
from snake.options import FRUITS, MAZE, MODE, SEATS, SMALL, THEME, Option
from snake.save.store import STARS_KEY
from snake_desktop.sim import script
from support import proofs
from support.game_drive import switch
from support.languages import language_files
from support.player import WAYS, Player, at_title, playing

IMAGES = Path(__file__).with_name("images")
GAP = 8
FRAME_MS = 40
OLED = {
    "SNAKE_DISPLAY": "SSD1306",
    "SNAKE_DISPLAY_SDA": "GP4",
    "SNAKE_DISPLAY_SCL": "GP5",
    "SNAKE_BUTTON_LEFT": "GP2",
    "SNAKE_BUTTON_RIGHT": "GP3",
}
SQUARE = "pimoroni_picosystem"
WIDE = "pajenicko_picopad"


def save(name: str, shots: list[Image.Image], across: int = 3) -> None:
    """Lay out pictures of one size in rows."""
    width, height = shots[0].width + GAP, shots[0].height + GAP
    rows = -(-len(shots) // across)
    sheet = Image.new("RGBA", (min(across, len(shots)) * width - GAP, rows * height - GAP))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place % across * width, place // across * height))
    sheet.save(IMAGES / name, optimize=True)


def shot(player: Player) -> Image.Image:
    player.wait(60)
    player.settle()
    return player.shot()


def mid_game(board: str, options: dict[Option, int], eaten: int = 12) -> Image.Image:
    with playing(board, {FRUITS: 1, **options}) as player:
        player.chase(lambda: player.game.eaten >= eaten)
        return shot(player)


def pages(*routes: tuple[str, ...]) -> list[Image.Image]:
    shots = []
    for route in routes:
        with at_title() as player:
            player.choose(*route)
            player.wait(200)  # for a thumbnail
            shots.append(shot(player))
    return shots


def part_way(level: int) -> Image.Image:
    """Play the first third of a level's proof."""
    with at_title(WIDE, nvm=proofs.save_before(level)) as player:
        player.choose("Adventure")
        player.taps("a")
        steps = script.parse(";".join(proofs.button_steps(level)), player, Path())
        for step in steps[: len(steps) // 3]:
            step()
        player.settle()
        return player.shot()


def adventure() -> list[Image.Image]:
    with at_title(WIDE, nvm=proofs.save_before(9)) as player:
        player.choose("Adventure")
        return [shot(player), *map(part_way, (1, 7, 14, 21, 29))]


def twists() -> list[Image.Image]:
    def custom(*names: str) -> dict[Option, int]:
        return {MODE: CUSTOM, **dict.fromkeys(map(switch, names), 1)}

    first = custom("rocks", "portals", "keys")
    with at_title(options=first) as player:
        player.choose("Mode", "Twists")
        player.point_at("Portals")
        page = shot(player)
    second = custom("wrap", "crumble", "runaway", "patrol")
    return [page, mid_game(SQUARE, first, 9), mid_game(SQUARE, second, 4)]


def oled() -> list[Image.Image]:
    options = {MODE: OBSTACLES, FRUITS: 1}
    with at_title("raspberry_pi_pico", options, seed=6, settings=OLED) as player:
        shots = [shot(player)]
        player.start()
        player.chase(lambda: player.game.eaten >= 9)
        shots.append(shot(player))
    with at_title("raspberry_pi_pico", settings=OLED, nvm=proofs.save_before(7)) as player:
        player.choose("Adventure")
        shots.append(shot(player))
        player.start()
        shots.append(shot(player))
    return [
        each.resize((2 * each.width, 2 * each.height), Image.Resampling.NEAREST) for each in shots
    ]


def match() -> list[Image.Image]:
    seats = dict(zip(SEATS, (3, 2, 3, 2), strict=True))
    with at_title(options=seats) as player:
        player.choose("Versus", "Start")
        shots = [shot(player)]
        player.until("snake: play")
        player.chase(lambda: player.world.steps > 45 or not player.snake.alive)
        shots.append(shot(player))
        player.until("round over")
        return [*shots, shot(player)]


def animation(level: int) -> None:
    """Film a level from its first step to its three stars."""
    frames = []
    with at_title(nvm=proofs.save_before(level)) as player:

        def film(ms: float) -> None:
            for _ in range(round(ms / FRAME_MS)):
                player.wait(FRAME_MS)
                player.settle()
                frames.append(player.shot())

        player.choose("Adventure")
        player.start()
        for step, turn in enumerate(proofs.turns(level)):
            if turn >= 0:
                player.press(WAYS[turn])
                film(FRAME_MS)
                player.release(WAYS[turn])
            while player.world.steps == step:
                film(FRAME_MS)
        film(3000)
        assert player.stored(STARS_KEY)[level] == proofs.ALL_STARS
    frames[0].save(
        IMAGES / "play.gif", save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0
    )


def title() -> Image.Image:
    """On a screen that has room for the large logo, at twice its size."""
    with at_title("pybadge") as player:
        picture = shot(player)
    return picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)


def in_language(code: str) -> Image.Image:
    with at_title(files=language_files(code), settings={"SNAKE_LANGUAGE": code}) as player:
        return shot(player)


def main() -> None:
    save("title.png", [title()])
    save("menus.png", pages(("Mode",), ("Help",), ("Records",)))
    save("adventure.png", adventure())
    save("languages.png", [in_language(code) for code in ("ar", "bn", "ja")])
    save("twists.png", twists())
    save("oled.png", oled(), 2)
    save("versus.png", match())
    themes: list[dict[Option, int]] = [
        {MODE: OBSTACLES},
        {THEME: 1, MODE: MAZES, MAZE: 7},
        {THEME: 2, SMALL: 1},
    ]
    save("themes.png", [mid_game(SQUARE, options) for options in themes])
    animation(21)


if __name__ == "__main__":
    main()
