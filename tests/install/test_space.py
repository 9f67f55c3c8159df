"""An install that is let through fits, and one that fits is let through."""

import pytest

from snake_desktop.install.drive import Drive
from support.drives import KB, PICO_W_DRIVE, boot_out, put, snapshot, taken


@pytest.mark.parametrize(
    ("size", "cluster"), [(489, 512), (1004, 512), (2004, 512), (7100, 1024), (15300, 2048)]
)
def test_clusters_on_windows_are_those_that_circuitpython_formats(badge, fat, size, cluster):
    fat(badge, size * KB)
    assert Drive(badge).space_for(1) == cluster


@pytest.mark.parametrize("change", ["grows_first", "new_names", "edited", "manifest"])
def test_the_least_space_that_is_accepted_is_enough(cli, badge, small_game, release, fat, change):
    old = {f"lib/snake/old/file_{n}.bin": b"o" * 600 for n in range(40)}
    put(small_game, old | {"lib/snake/a.bin": b"a", "lib/snake/z.bin": b"z" * 40 * KB})
    release()
    cli("install", badge)
    if change == "grows_first":
        put(small_game, {"lib/snake/a.bin": b"a" * 40 * KB, "lib/snake/z.bin": b"z"})
    elif change == "new_names":
        (small_game / "lib/snake/old").rename(small_game / "lib/snake/new")
    elif change == "edited":
        put(badge, dict.fromkeys(old, b"mine" * 100))
    else:
        put(small_game, {f"lib/snake/empty/file_number_{n}.bin": b"" for n in range(150)})
    before = snapshot(badge)
    fat(badge, taken(badge))
    said = cli("install", badge, status=1)
    assert snapshot(badge) == before
    size = taken(badge) + int(said.partition("needs ")[2].split()[0]) * KB
    free = fat(badge, size)
    cli("install", badge)
    assert 0 <= min(free) < 16 * KB  # the saves' 8 KB, and folders that went but were not counted
    assert size - taken(badge) >= 8 * KB  # for the copy of the saves


def test_old_files_go_before_anything_is_written(cli, badge, small_game, release, fat):
    release_only = put(small_game, {"lib/snake/old.bin": b"o" * 60 * KB}) / "lib/snake/old.bin"
    release()
    cli("install", badge)
    release_only.unlink()
    free = fat(badge, taken(badge))
    cli("install", badge)
    assert min(free) > 0


def test_the_real_game_fits_the_smallest_drive_only_compiled(cli, tmp_path, fat):
    drive = put(tmp_path / "drive", {"boot_out.txt": boot_out("pajenicko_picopad")})
    free = fat(drive, PICO_W_DRIVE)
    assert "Or use --compiled" in cli("install", drive, "--source", status=1)
    cli("install", drive)
    assert min(free) > 8 * KB
