"""Setting the board and the language loses nothing, however the file was saved."""

from hypothesis import given, settings
from hypothesis import strategies as st

from snake.board.settings import parse
from snake_desktop.install.settings_file import as_before, with_board, with_language

BOARD = "waveshare_pico_lcd_1_14"
LINES = [
    "",
    "# caf\u00e9",
    'WIFI = "a#b"',
    "[table]",
    'SNAKE_BOARD = "pybadge"',
    f'SNAKE_BOARD = "{BOARD}"',
    f'SNAKE_BOARD = "{BOARD}',
    "  snake_board=\u201chomemade\u201d # mine",
    '# SNAKE_BOARD = "ugame22"',
    "SNAKE_SEED = 4",
    'SNAKE_LANGUAGE = "fr"',
    "snake_language=BN",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    lines=st.lists(st.sampled_from(LINES), max_size=6),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
)
def test_a_merge_keeps_every_line_and_can_be_undone(lines, newline, encoding):
    old = newline.join(lines).encode(encoding)
    new = with_language(with_board(with_language(with_board(old, "homemade"), "ar"), BOARD), "bn")
    faults = []
    found = parse(new, faults)
    assert found.pop("SNAKE_LANGUAGE").lower() == "bn"
    others = {key: value for key, value in parse(old, []).items() if key != "SNAKE_LANGUAGE"}
    assert found == {**others, "SNAKE_BOARD": BOARD}
    assert faults == []
    assert not old or all(line in new.decode(encoding) for line in lines)
    assert with_board(new, BOARD) == with_language(new, "bn") == new
    assert as_before(new) == old


def test_the_key_goes_above_any_table():
    lines = with_board(b"[wifi]\r\nname = 1", BOARD).decode().split("\r\n")
    assert lines[1:] == [f'SNAKE_BOARD = "{BOARD}"', "[wifi]", "name = 1"]


def test_lines_added_after_the_install_survive_the_undo():
    assert as_before(with_board(b"A = 1\n", BOARD) + b"B = 2\n") == b"A = 1\nB = 2\n"
