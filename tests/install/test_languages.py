"""Which packs of languages a drive or a zip gets, and what becomes of them."""

import zipfile
from pathlib import Path

import pytest

from snake_desktop import languages
from snake_desktop.install import language_files, manifest, payload
from snake_desktop.install.drive import Drive
from snake_desktop.sim.device import Device
from support.drives import KB, PICO_W_DRIVE, boot_out, language_pack, packs_on, put, snapshot, taken

ORDER = ["ar", "he", "ug", "vi", "bn", "es", "pt", "fr", "de", "ru", "zh", "ja"]
PACK = 10 * KB
WIFI = '# café\r\nWIFI = "home"\r\n[table]\r\nx = 1'


@pytest.fixture
def packs(small_game):
    """Give the small game twelve packs of one size, and return their folder."""
    files = {f"{code}.bin": language_pack(code, PACK) for code in ORDER}
    return put(small_game / "packs", files | {"LICENSES.txt": "The fonts' licence"})


@pytest.fixture
def tight(cli, badge, packs, fat):
    """Make the drive one with room for the game, 64 KB and three packs. Return its size."""
    cli("install", badge)
    size = taken(badge) - 9 * PACK + 64 * KB + PACK // 2
    cli("uninstall", badge)
    fat(badge, size)
    return size


def default_of(drive):
    return language_files.default_of(Drive(drive), (drive / "settings.toml").read_bytes())


def language_shown(drive):
    with Device(drive=drive) as device:
        device.until("snake: title")
        font = device.find("App").screen.font
        return Path(font.file.name).stem if font.is_translated else "en"


def test_the_games_own_packs_are_sound_and_in_order():
    assert list(languages.packs())[:12] == ORDER
    for path in languages.packs().values():
        assert language_files.is_sound(path.read_bytes())
        assert not language_files.is_sound(path.read_bytes()[:-1])


def test_an_install_opens_in_its_language_and_otherwise_in_english(cli, badge):
    cli("install", badge)
    assert not (badge / "settings.toml").exists()
    assert packs_on(badge) == set(languages.packs())
    assert language_shown(badge) == "en"
    cli("install", badge, "--language", "BN")
    assert language_shown(badge) == "bn"
    assert "No problems found" in cli("doctor", badge)


def test_a_folder_for_tests_has_no_packs(tmp_path, packs):
    assert not (payload.fill_folder(tmp_path / "folder", "pybadge") / "languages").exists()


@pytest.mark.parametrize("code", ["xx", "", "../ar", "LICENSES"])
def test_an_unknown_code_is_refused_with_the_list(cli, badge, packs, code):
    before = snapshot(badge)
    for words in (("install", badge), ("bundle", "--board", "pybadge", "--out", badge)):
        assert f"Choose from: en, {', '.join(ORDER)}." in cli(*words, "--language", code, status=1)
    assert snapshot(badge) == before


@pytest.mark.parametrize("settings", [None, WIFI, 'SNAKE_LANGUAGE = "fr"\n' + WIFI])
def test_an_upgrade_keeps_the_language_and_uninstall_undoes_it(cli, pico, packs, release, settings):
    before = snapshot(put(pico, {"settings.toml": settings} if settings else {}))
    said = cli("install", pico, "--board", "pimoroni_pico_display", "--language", "he")
    assert "set SNAKE_BOARD and SNAKE_LANGUAGE in settings.toml" in said
    assert (settings or "").encode() in (pico / "settings.toml").read_bytes()
    assert {"languages/he.bin", "languages/LICENSES.txt"} <= set(manifest.read(Drive(pico)).files)
    release()
    put(packs, {"he.bin": language_pack("better")})
    assert "settings.toml" not in cli("install", pico)
    assert default_of(pico) == "he" and b"better" in (pico / "languages/he.bin").read_bytes()
    assert "set SNAKE_LANGUAGE in" in cli("install", pico, "--language", "en")
    assert default_of(pico) == "en"
    cli("uninstall", pico)
    assert snapshot(pico) == before


def test_a_pack_is_there_before_the_setting_names_it(cli, badge, packs):
    plan = cli("install", badge, "--language", "ja", "--dry-run")
    assert plan.index("copy languages/ja.bin") < plan.index("set SNAKE_LANGUAGE")


def test_a_small_drive_gets_the_first_that_leave_64_kb(cli, badge, tight):
    assert "room: vi, bn, es, pt, fr, de, ru, zh, ja." in cli("install", badge)
    assert packs_on(badge) == {"ar", "he", "ug"}
    assert "Already up to date" in cli("install", badge)
    cli("install", badge, "--language", "ja")
    assert packs_on(badge) == {"ja", "ar", "he"}
    assert 64 * KB <= tight - taken(badge) < 64 * KB + PACK
    assert "No problems found" in cli("doctor", badge)


def test_a_pack_that_is_too_large_does_not_keep_out_a_later_one(cli, badge, tight, packs):
    put(packs, {"he.bin": language_pack("he", 3 * PACK)})
    cli("install", badge)
    assert packs_on(badge) == {"ar", "ug", "vi"}


def test_the_chosen_one_may_take_from_the_64_kb(cli, badge, tight):
    put(badge, {"photo.jpg": bytes(50 * KB)})
    cli("install", badge)
    assert not (badge / "languages").exists()
    cli("install", badge, "--language", "ru")
    assert packs_on(badge) == {"ru"} and (badge / "languages/LICENSES.txt").exists()
    cli("install", badge, "--language", "en")
    assert not (badge / "languages").exists()


def test_an_upgrade_takes_a_pack_away_only_if_the_game_needs_the_room(
    cli, badge, tight, small_game
):
    cli("install", badge)
    put(small_game, {"lib/snake/more.bin": bytes(40 * KB)})
    cli("install", badge)
    assert packs_on(badge) == {"ar", "he", "ug"}  # the player may have picked any in Options
    put(small_game, {"lib/snake/still_more.bin": bytes(25 * KB)})
    cli("install", badge)
    assert packs_on(badge) == {"ar", "he"}


def test_packs_of_the_owners_own_stay_where_they_are(cli, badge, packs):
    cli("install", badge)
    own = {"languages/sw.bin": language_pack("new"), "languages/ar.bin": language_pack("mended")}
    put(badge, own)
    assert "No problems found" in cli("doctor", badge)
    assert "zh, ja, sw." in cli("install", badge, "--language", "xx", status=1)
    for code in ("sw", "ar"):
        assert "will not play" not in cli("install", badge, "--language", code)
        assert own.items() <= snapshot(badge).items()
    cli("uninstall", badge)
    assert snapshot(badge / "languages") == {Path(name).name: data for name, data in own.items()}


def test_a_language_that_somebodys_clone_installed_outlasts_an_upgrade(cli, badge, packs):
    put(packs, {"sw.bin": language_pack("new")})
    cli("install", badge, "--language", "sw")
    (packs / "sw.bin").unlink()
    assert "will not play" not in cli("install", badge)
    assert "sw" in packs_on(badge)


@pytest.mark.parametrize("name", ["languages", "languages/ar.bin", "languages/ar.bin/notes.txt"])
def test_what_is_in_a_packs_way_comes_back(cli, badge, packs, name):
    before = snapshot(put(badge, {name: "mine"}))
    cli("install", badge)
    assert packs_on(badge) == set(ORDER) and "No problems found" in cli("doctor", badge)
    cli("uninstall", badge)
    assert snapshot(badge) == before


@pytest.mark.parametrize(
    ("files", "words", "is_mended"),
    [
        ({"settings.toml": 'SNAKE_LANGUAGE = "xx"'}, "use one of en, ar, he,", False),
        ({"settings.toml": 'SNAKE_LANGUAGE = "JA"'}, "use pocket-snake install to put its", True),
        ({"settings.toml": 'SNAKE_LANGAUGE = "ar"'}, "Did you mean SNAKE_LANGUAGE?", False),
        ({"languages/ar.bin": language_pack("ar", PACK)[:512]}, "Cut short: languages/ar", True),
    ],
)
def test_the_doctor_and_install_say_what_is_wrong(cli, badge, packs, files, words, is_mended):
    cli("install", badge)
    (badge / "languages/ja.bin").unlink()
    assert "No problems found" in cli("doctor", badge)
    assert words in cli("doctor", put(badge, files), status=1)
    assert (words in cli("install", badge)) != is_mended
    cli("doctor", badge, status=int(not is_mended))


def test_the_doctor_names_a_damaged_pack_of_the_owners(cli, badge, packs):
    cli("install", badge)
    put(badge, {"languages/sw.bin": language_pack("new")[:-1]})
    assert "languages/sw.bin is cut short" in cli("doctor", badge, status=1)


@pytest.mark.parametrize("board", ["pajenicko_picopad", "waveshare_pico_lcd_1_3"])
def test_a_zip_that_may_meet_a_small_drive_leaves_it_64_kb(cli, tmp_path, small_game, packs, board):
    put(small_game, {"lib/snake/more.bin": bytes(330 * KB)})
    cli("bundle", "--board", board, "--language", "ja", "--out", tmp_path / "game.zip")
    drive = tmp_path / "drive"
    zipfile.ZipFile(tmp_path / "game.zip").extractall(drive)
    others = len(packs_on(drive)) - 1
    assert others and packs_on(drive) == {"ja", *ORDER[:others]}
    assert 64 * KB <= PICO_W_DRIVE - taken(drive) < 64 * KB + PACK + 5 * KB


def test_a_zip_for_a_larger_drive_has_them_all_and_spares_the_settings(cli, badge, packs, tmp_path):
    cli("bundle", "--board", "pybadge", "--language", "bn", "--out", tmp_path / "game.zip")
    zipfile.ZipFile(tmp_path / "game.zip").extractall(put(badge, {"settings.toml": WIFI}))
    assert (badge / "settings.toml").read_bytes() == WIFI.encode()
    assert packs_on(badge) == set(ORDER) and (badge / "languages/LICENSES.txt").exists()
    assert "No problems found" in cli("doctor", badge)
    cli("uninstall", badge)
    assert not (badge / "languages").exists()


def test_a_zip_opens_in_its_language_until_the_settings_name_another(cli, badge, tmp_path):
    cli("bundle", "--board", "pybadge", "--language", "bn", "--out", tmp_path / "game.zip")
    zipfile.ZipFile(tmp_path / "game.zip").extractall(put(badge, {"settings.toml": WIFI}))
    assert language_shown(badge) == "bn"
    cli("install", badge)
    assert language_shown(badge) == "bn"
    cli("install", badge, "--language", "en")
    assert language_shown(badge) == "en"


def test_the_largest_pack_fits_a_picopad_beside_the_real_game(cli, tmp_path, fat):
    code = max(languages.packs(), key=lambda code: languages.packs()[code].stat().st_size)
    drive = put(tmp_path / "drive", {"boot_out.txt": boot_out("pajenicko_picopad")})
    free = fat(drive, PICO_W_DRIVE)
    cli("install", drive, "--language", code)
    assert code in packs_on(drive) and min(free) > 8 * KB
