"""Source on a drive that is too small for its comments."""

import ast
import zipfile

import pytest

from snake_desktop.install import compiling, manifest, payload
from snake_desktop.install.drive import Drive
from snake_desktop.install.stripping import stripped
from support.drives import boot_out, put, snapshot

SAID = "comments, docstrings and annotations are left out"
APP = "lib/snake/app.py"


@pytest.fixture
def drive_of(tmp_path, monkeypatch):
    """Make a FAT drive of so many KiB, of which the tables and the folders take their share."""

    def make(board_id, size):
        def free_bytes(drive):
            folders = sum(path.is_dir() for path in drive.root.rglob("*"))
            return (size - 20 - folders) * 1024 - payload.footprint(drive.root)[1]

        monkeypatch.setattr(Drive, "free_bytes", free_bytes)
        monkeypatch.setattr(Drive, "space_for", lambda _, count: -(-count // 512) * 512)
        return put(tmp_path / "small", {"boot_out.txt": boot_out(board_id)})

    return make


class Unannotated(ast.NodeTransformer):
    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node):
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_Expr(self, node):
        return None if isinstance(node.value, ast.Constant) else node

    def visit_Pass(self, node):
        return None


def meaning(source):
    tree = Unannotated().visit(ast.parse(source))
    return ast.dump(tree), [getattr(node, "lineno", 0) for node in ast.walk(tree)]


def test_every_file_does_the_same_on_the_same_lines():
    files = payload.package_files() | payload.library_files(payload.ALL_LIBRARIES)
    for name, data in files.items():
        if name.endswith(".py"):
            assert meaning(stripped(name, data)) == meaning(data), name
            assert (b"SPDX-License" in stripped(name, data)) == ("adafruit" in name)
        else:
            assert stripped(name, data) == data


@pytest.mark.parametrize(
    ("source", "short"),
    [
        ('def f(a: int = 1) -> "x":\n    """Two\n    lines."""\n', "def f(a = 1):\n\tpass\n\n"),
        ('é: str = "é # kept"  # é\r\n', 'é = "é # kept"\n'),
        ('if a:\n    b = """\n    c  \n"""\n', 'if a:\n\tb = """\n    c  \n"""\n'),
        ("if a:\n  if b:\n    c  # d\n", "if a:\n  if b:\n    c\n"),
        ("a = = 1  # broken\n", "a = = 1  # broken\n"),
    ],
)
def test_what_is_left(source, short):
    assert stripped(APP, source.encode()).decode() == short


@pytest.mark.parametrize(
    ("board_id", "size", "options"),
    [
        ("pajenicko_picopad", 508, ()),
        ("raspberry_pi_pico_w", 490, ("--board", "waveshare_pico_lcd_1_3")),
    ],
)
def test_the_real_game_fits_the_smallest_drives(cli, drive_of, board_id, size, options):
    drive = drive_of(board_id, size)
    before = snapshot(drive)
    said = cli("install", drive, "--source", *options)
    assert SAID in said and ("runs out of memory" in said) == board_id.endswith("_w")
    installed = snapshot(drive)
    assert b"-> None" not in installed[APP] and Drive(drive).free_bytes() > 8192
    assert "No problems" in cli("doctor", drive)
    assert "Already up to date" in cli("install", drive, "--source")
    steps = "until snake: title; tap a; until snake: play"
    assert "snake: play" in cli("--headless", "--drive", drive, "--do", steps)
    if compiling.is_available():
        assert SAID not in cli("install", drive)
        cli("install", drive, "--source")
        assert snapshot(drive) == installed
    cli("uninstall", drive)
    assert snapshot(drive) == before


def test_comments_come_back_when_there_is_room_even_with_no_manifest(cli, drive_of):
    drive = drive_of("pajenicko_picopad", 508)
    cli("install", drive, "--source")
    (drive / manifest.NAME).unlink()
    drive_of("pajenicko_picopad", 1024)
    assert SAID not in cli("install", drive, "--source")
    assert (drive / APP).read_bytes() == payload.package_files()[APP]
    assert not list(drive.glob("snake-backup/**/snake/**/*.py"))


@pytest.mark.parametrize(("board", "is_short"), [("pajenicko_picopad", True), ("pybadge", False)])
def test_a_zip_of_source_suits_the_boards_drive(cli, tmp_path, board, is_short):
    out = tmp_path / "game.zip"
    assert (SAID in cli("bundle", "--board", board, "--source", "--out", out)) == is_short
    assert (b"-> None" not in zipfile.ZipFile(out).read(APP)) == is_short


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico_w", "seeeduino_wio_terminal"])
def test_only_a_board_whose_heap_is_tight_for_source_is_warned(cli, drive_of, board_id):
    add_on = ["--board", "waveshare_pico_lcd_1_3"] if "pico" in board_id else []
    said = cli("install", drive_of(board_id, 2000), "--source", *add_on)
    assert ("runs out of memory" in said) == (board_id == "raspberry_pi_pico_w")


def test_the_text_library_as_source_needs_no_large_block_to_be_read():
    files = payload.game_files("pybadge", source=True)
    trees = [ast.parse(data) for name, data in files.items() if name.startswith("lib/adafruit_")]
    texts = [
        node.value
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    assert 0 < max(map(len, texts)) < 512
