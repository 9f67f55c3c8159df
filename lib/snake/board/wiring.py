"""Joins a board's table in boards.txt and the player's settings, which override it."""

from micropython import const

from snake.board.settings import bad_value, number, parse

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

HOMEMADE = "homemade"
# A zip names its add-on here, since a settings.toml of its own would replace the owner's.
DEFAULT_BOARD = "/lib/snake/board/default.txt"
# Found by `board.board_id`.
BUILT_IN = (
    "pybadge",
    "pygamer",
    "pimoroni_picosystem",
    "pajenicko_picopad",
    "seeeduino_wio_terminal",
    "ugame22",
    "tinycircuits_thumby_color",
    "adafruit_macropad_rp2040",
    "hack_club_sprig",
    "clue_nrf52840_express",
    "adafruit_feather_esp32s3_reverse_tft",
    "adafruit_feather_esp32s2_reverse_tft",
    "lilygo_t_display_rp2040",
    "lilygo_tdisplay_s3",
    "adafruit_funhouse",
    "deshipu_ugame_s3",
    "pimoroni_explorer2350",
)
# The firmware cannot tell what is plugged on to a Pico, so SNAKE_BOARD names these.
ADD_ONS = (
    "waveshare_pico_lcd_1_3",
    "waveshare_pico_lcd_1_14",
    "waveshare_pico_lcd_1_44",
    "pimoroni_pico_display",
    "pimoroni_pico_display_2",
)


def plan(
    source: "bytes | BinaryIO", board_id: str, has_display: bool, default: str = ""
) -> "tuple[dict, list[str]]":
    """Return the wiring for a settings file, and everything that is wrong with the file.

    Wrong values are left out of the wiring, so that a screen can still be opened to show them.
    `default` is the add-on to use if the settings name neither a board nor a screen.
    """
    faults: list[str] = []
    settings = parse(source, faults)
    seed = settings.pop("SNAKE_SEED", "")
    challenge = settings.pop("SNAKE_CHALLENGE", "")
    language = settings.pop("SNAKE_LANGUAGE", "")
    asked = settings.pop("SNAKE_BOARD", "")
    name = board_id if board_id in BUILT_IN else asked.lower()
    if not name and "SNAKE_DISPLAY" not in settings:
        name = default
    wiring: dict = {}
    known = name in ADD_ONS or (name in BUILT_IN and has_display)
    if known:
        wiring = _table(name)
    homemade = name == HOMEMADE or (settings and not name)
    if asked.lower() not in ("", name) or not (known or homemade):
        faults.append(_bad_board(asked, board_id, has_display))
    elif settings or homemade:
        from snake.board import custom

        custom.apply(settings, wiring, has_display, faults)
    if 0 <= number(seed) <= 0x3FFFFFFF:
        wiring["SNAKE_SEED"] = number(seed)
    elif seed:
        faults.append(bad_value("SNAKE_SEED", seed, "a number from 0 to 1073741823"))
    if language:
        wiring["SNAKE_LANGUAGE"] = language.lower()
    if challenge:
        from snake import codes

        if codes.from_text(challenge) >= 0:
            wiring["SNAKE_CHALLENGE"] = codes.from_text(challenge)
        else:
            faults.append(bad_value("SNAKE_CHALLENGE", challenge, codes.WANTED))
    return wiring, faults


def _table(name: str) -> dict:
    with open(__file__[: __file__.rfind("wiring")] + "boards.txt", "rb") as file:
        text = file.read()
    start = text.find(f"[{name}]".encode())
    if start < 0:
        raise EOFError("boards.txt")
    end = text.find(b"\n[", start)
    text = text[start : end if end > 0 else len(text)]  # so that the whole file is not held twice
    table: dict = {}
    for line in text.decode().split("\n"):
        key, _, value = line.partition("#")[0].strip().partition(" = ")
        if key == "like":
            table = _table(value)
        elif "," in value:
            table[key] = tuple(value.split(", "))
        elif value[:1].isdigit() and not key.startswith("label"):
            table[key] = float(value) if "." in value else int(value)
        elif value:
            table[key] = value
    return table


def _bad_board(asked: str, board_id: str, has_display: bool) -> str:
    """Explain a SNAKE_BOARD that is wrong, or missing where it is needed."""
    if board_id in BUILT_IN and not has_display:
        return "The last program shut the screen down. Switch the board off and on."
    if board_id in BUILT_IN:
        return bad_value("SNAKE_BOARD", asked, f"{board_id} (this board), or remove the line")
    choices = ", ".join(ADD_ONS) + " or " + HOMEMADE
    if asked:
        return bad_value("SNAKE_BOARD", asked, choices)
    if has_display:
        return (
            f"Unknown board {board_id}. Give its buttons in settings.toml: "
            + "SNAKE_BUTTON_LEFT and _RIGHT, and _UP and _DOWN if it has them."
        )
    return f"Unknown screen on {board_id}. In settings.toml, set SNAKE_BOARD to {choices}."
