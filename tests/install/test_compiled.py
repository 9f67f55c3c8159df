"""The two kinds of install, and going from one to the other."""

import ast
import json
import shutil
import subprocess

import pytest

from snake_desktop.install import compiling, manifest, payload, reinstall_notice
from snake_desktop.paths import game_root
from support.drives import boot_out, put, snapshot

LABEL = "lib/adafruit_display_text/label"
needs_compiler = pytest.mark.skipif(not compiling.is_available(), reason="no mpy-cross")


def endings(folder):
    names = [name for name, data in snapshot(folder / "lib").items() if data is not None]
    return {name.rpartition(".")[2] for name in names if f"lib/{name}" != reinstall_notice.NAME}


def fresh(cli, tmp_path, *options):
    """Return what an install on an empty PyBadge holds."""
    folder = put(tmp_path / "fresh", {"boot_out.txt": boot_out("pybadge", "9.2.8")})
    cli("install", folder, *options)
    return snapshot(folder)


def test_nothing_on_the_board_is_async():
    """It is the one thing that MicroPython and CircuitPython compile differently."""
    kinds = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
    files = payload.package_files() | payload.library_files(payload.ALL_LIBRARIES)
    trees = {name: ast.parse(data) for name, data in files.items() if name.endswith(".py")}
    assert "lib/snake/__init__.py" in trees
    assert not [
        name for name, tree in trees.items() for node in ast.walk(tree) if isinstance(node, kinds)
    ]


def as_written():
    """Return what a PyBadge needs in lib, read from the repository and from Adafruit's package."""
    paths = (game_root() / "lib" / "snake").rglob("[!.]*.*")
    ours = {path.relative_to(game_root()).as_posix(): path for path in paths}
    files = {name: path.read_bytes() for name, path in ours.items() if "__pycache__" not in name}
    for size in (1, 6, 12, 15, 18):
        del files[f"lib/snake/data/cells{size}.bin"]
    for speaker in ("i2s", "pio"):
        del files[f"lib/snake/board/{speaker}_speaker.py"]
    return files | payload.library_files([payload.TEXT_LIBRARY])


@pytest.mark.parametrize(
    ("board", "settings", "sizes"),
    [
        ("pajenicko_picopad", b"", {6, 12, 18}),
        ("waveshare_pico_lcd_1_14", b"", {6, 8, 12}),
        ("adafruit_macropad_rp2040", b"", {1, 6}),
        ("waveshare_pico_lcd_1_3", b"SNAKE_DISPLAY_WIDTH = 160", {6, 8, 10, 12, 15}),
        ("homemade", b"", {1, 6, 8, 10, 12, 15, 18}),
    ],
)
def test_a_board_gets_only_the_art_that_its_screen_can_use(board, settings, sizes):
    files = payload.game_files(board, settings, source=True)
    assert {int(name[20:-4]) for name in files if "/data/cells" in name} == sizes


def in_lib(folder):
    files = snapshot(folder).items()
    return {name: data for name, data in files if name.startswith("lib/") and data is not None}


def test_a_source_install_is_every_file_byte_for_byte(cli, badge):
    cli("install", badge, "--source")
    assert in_lib(badge) == as_written()


@needs_compiler
def test_each_compiled_file_is_plain_mpy_cross_output(cli, badge, tmp_path):
    import mpy_cross

    cli("install", badge)
    installed = in_lib(badge)
    source, output = tmp_path / "module.py", tmp_path / "module.mpy"
    for name, data in as_written().items():
        if name.endswith(".py"):
            name = name.removesuffix("py") + "mpy"
            source.write_bytes(data)
            subprocess.run([mpy_cross.mpy_cross, "-s", f"/{name}", source], check=True)
            data = b"C" + output.read_bytes()[1:]
        assert installed.pop(name) == data, name
    assert list(installed) == [reinstall_notice.NAME]


def test_footprint_counts_whole_clusters(tmp_path):
    put(tmp_path, {"empty": "", "a/one": "x", "a/two": "x" * 513})
    assert payload.footprint(tmp_path) == (3, 1536)


@needs_compiler
def test_either_kind_replaces_the_other(cli, badge, small_game, tmp_path):
    before = snapshot(put(badge, {"code.py": "mine", LABEL + ".py": "a", LABEL + ".mpy": "b"}))
    cli("install", badge)
    compiled = snapshot(badge)
    assert endings(badge) == {"mpy", "bin"}
    cli("install", badge, "--source")
    assert endings(badge) == {"py", "bin"}
    assert not (badge / reinstall_notice.NAME).exists()
    assert "No problems" in cli("doctor", badge)
    as_source = snapshot(badge)
    assert "stays as source" in cli("install", badge)
    assert snapshot(badge) == as_source
    cli("install", badge, "--compiled")
    cli("install", badge)
    assert snapshot(badge) == compiled
    cli("uninstall", badge)
    assert snapshot(badge) == before


@needs_compiler
def test_a_plain_copy_of_the_repository_is_replaced_whole(cli, badge, tmp_path):
    shutil.copytree(game_root() / "lib", badge / "lib", ignore=shutil.ignore_patterns("__pyc*"))
    put(badge, {name: (game_root() / name).read_bytes() for name in ("code.py", "boot.py")})
    cli("install", badge)
    assert snapshot(badge).keys() == fresh(cli, tmp_path).keys()


@needs_compiler
@pytest.mark.parametrize("listed", [True, False])
def test_an_older_layout_goes_and_edits_are_kept(cli, badge, small_game, tmp_path, listed):
    old = {"lib/snake/__init__.py": '"""Pocket Snake, older."""', "lib/snake/app.py": "old"}
    old |= {"lib/snake/scenes/play.py": "old", "lib/snake/boards/deep/table.py": "old"}
    put(badge, old | {"lib/snake/scenes/play.py": "my cheat"})
    if listed:
        digests = {name: [manifest.digest(text.encode())] for name, text in old.items()}
        put(badge, {manifest.NAME: manifest.Manifest("1.0.0", "pybadge", digests).to_bytes()})
    cli("install", badge)
    after = snapshot(badge)
    assert after["snake-backup/later-1/lib/snake/scenes/play.py"] == b"my cheat"
    assert {name for name in after if "backup" not in name} == fresh(cli, tmp_path).keys()
    cli("uninstall", badge)
    assert not (badge / "lib" / "snake").exists()


def test_without_a_compiler_the_game_goes_on_as_source(cli, badge, small_game, monkeypatch):
    monkeypatch.setattr(compiling, "is_available", lambda: False)
    assert "as source, which starts more slowly: this computer has no" in cli("install", badge)
    assert endings(badge) == {"py", "bin"}
    assert "as source" in cli("bundle", "--board", "pybadge", "--out", badge)


@needs_compiler
def test_doctor_needs_no_compiler(cli, badge, small_game, monkeypatch):
    cli("install", badge)
    monkeypatch.setattr(compiling, "is_available", lambda: False)
    assert "No problems" in cli("doctor", badge)
    put(badge, {"lib/snake/app.mpy": "C"})
    assert "Changed: lib/snake/app.mpy." in cli("doctor", badge, status=1)


@needs_compiler
def test_only_firmware_after_11_gets_source(cli, badge, small_game):
    cli("install", put(badge, {"boot_out.txt": boot_out("pybadge", "11.0.0-alpha.1")}))
    assert endings(badge) == {"mpy", "bin"} and "No problems" in cli("doctor", badge)
    put(badge, {"boot_out.txt": boot_out("pybadge", "12.0.0-alpha.1")})
    assert "may not suit CircuitPython 12" in cli("doctor", badge, status=1)
    assert "CircuitPython only up to 11" in cli("install", badge)
    assert endings(badge) == {"py", "bin"} and "No problems" in cli("doctor", badge)
    cli("install", put(badge, {"boot_out.txt": boot_out("pybadge")}))
    assert endings(badge) == {"mpy", "bin"}  # source that was not asked for is not remembered


@needs_compiler
def test_source_that_does_not_compile_is_named(cli, badge, small_game):
    put(small_game, {"lib/snake/app.py": "app = 1\napp = = 2\n"})
    said = cli("install", badge, status=1)
    assert "Cannot compile lib/snake/app.py" in said and "line 2" in said
    assert list(snapshot(badge)) == ["boot_out.txt"]


@needs_compiler
def test_compiled_files_name_nothing_on_this_computer(small_game):
    compiled = payload.game_files("pybadge")["lib/snake/app.mpy"]
    assert compiled.startswith(b"C\x06") and b"/lib/snake/app.mpy" in compiled
    assert compiled.count(b"/") == 3


@needs_compiler
@pytest.mark.parametrize("options", [(), ("--source",)])
def test_doctor_accepts_adafruits_own_libraries(cli, badge, small_game, adafruits_label, options):
    cli("install", badge, *options)
    (badge / f"{LABEL}.py").unlink(missing_ok=True)
    assert "No problems" in cli("doctor", put(badge, {f"{LABEL}.mpy": adafruits_label}))
    assert f"{LABEL}.mpy" in cli("doctor", put(badge, {f"{LABEL}.mpy": b"C\5"}), status=1)


@needs_compiler
def test_doctor_notices_one_of_our_libraries_cut_short(cli, badge, small_game):
    cli("install", badge)
    put(badge, {f"{LABEL}.mpy": (badge / f"{LABEL}.mpy").read_bytes()[:-9]})
    assert f"Cut short: {LABEL}.mpy" in cli("doctor", badge, status=1)


@needs_compiler
def test_a_changed_pin_needs_no_new_install(cli, pico, small_game):
    cli("install", pico, "--board", "waveshare_pico_lcd_1_3")
    with open(pico / "settings.toml", "a") as settings:
        settings.write('SNAKE_DISPLAY_BACKLIGHT = "GP22"\n')
    assert "No problems" in cli("doctor", pico)
    assert reinstall_notice.NAME in json.loads((pico / manifest.NAME).read_text())["files"]
