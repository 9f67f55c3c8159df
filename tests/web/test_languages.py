"""The game follows the browser's language, and the install page puts packs on the drive."""

import re

import pytest

from snake_desktop import languages
from snake_desktop.cli import main
from snake_desktop.install import firmware
from snake_desktop.sim.device import Device
from support import browser_drive, site
from support.drives import KB, boot_out, language_pack, packs_on, put, taken

PREFERS = "Object.defineProperty(navigator, 'languages', {{value: {}}})"


def packs_in(urls):
    return [found[1] for url in urls if (found := re.search(r"/(\w+)-[\w-]{8}\.bin$", url))]


def help_in_the_simulator(code):
    files = {f"languages/{each}.bin": path for each, path in languages.packs().items()}
    with Device("pimoroni_picosystem", files=files, settings={"SNAKE_LANGUAGE": code}) as device:
        device.until("snake: title")
        device.wait(500)
        for button in ("up", "a"):
            device.tap(button)
            device.wait(500)
        return device.console[-1], device.shot().convert("RGB")


def shows(tab, code):
    """Whether Help is as the simulator draws it in this language."""
    line, picture = help_in_the_simulator(code)
    tab.until("snake: title")
    tab.wait(500)
    tab.press("ArrowUp", "Space")
    tab.until(line)
    tab.wait(500)
    return tab.screen().tobytes() == picture.tobytes()


@pytest.mark.parametrize(
    ("asked", "code"),
    [(["ar-EG", "en"], "ar"), (["sw", "pt-BR"], "pt"), (["en-GB", "de"], "en"), (["sw"], "en")],
)
def test_the_game_is_in_the_browsers_language_from_that_pack_alone(visit, asked, code):
    tab = visit(script=PREFERS.format(asked))
    assert shows(tab, code)
    assert packs_in(tab.requests) == [code] * (code != "en")


def test_without_its_pack_the_game_is_in_english(visit):
    first = visit("install.html", locale="bn")
    first.page.context.route("**/*.bin", lambda route: route.abort())
    assert shows(visit(), "en")


def test_only_that_pack_is_kept_for_when_there_is_no_network(visit, dist):
    with site.served(dist) as url:
        tab = visit(at=url, service_workers="allow", locale="he")
        tab.page.wait_for_function("navigator.serviceWorker.controller !== null", polling=50)
    kept = """async () => {
      const [name] = await caches.keys();
      return (await (await caches.open(name)).keys()).map((request) => request.url);
    }"""
    assert packs_in(tab.page.evaluate(kept)) == ["he"]
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    assert shows(visit(at=url), "he")


@pytest.fixture
def tab(visit):
    tab = visit("install.html", own_clock=False, script=browser_drive.PICKER, locale="ja")
    tab.page.locator("main:not([inert])").wait_for()
    return tab


def test_a_large_drive_gets_every_pack_and_keeps_its_own(tab, tmp_path):
    own = {"languages/sw.bin": language_pack("new"), "languages/ar.bin": language_pack("mended")}
    browser_drive.fill(tab, own | {"boot_out.txt": boot_out("pybadge")})
    assert "Installed" in browser_drive.install(tab)
    tab.page.context.route("**/*.bin", lambda route: route.abort())
    assert browser_drive.install(tab) == "Already up to date."
    drive = browser_drive.copy_out(tab, tmp_path)
    assert packs_on(drive) == {"sw", *languages.packs()}
    assert main(["doctor", str(drive)]) == main(["uninstall", str(drive)]) == 0
    assert {f"languages/{one.name}": one.read_bytes() for one in drive.glob("languages/*")} == own


def test_a_full_drive_gets_the_language_of_its_settings_alone(tab, tmp_path):
    full = {"settings.toml": 'SNAKE_LANGUAGE = "ZH"', "sounds/song.wav": bytes(30 * KB)}
    browser_drive.fill(tab, full | {"boot_out.txt": boot_out("pajenicko_picopad")})
    assert "will not play" not in browser_drive.install(tab)
    assert packs_on(browser_drive.copy_out(tab, tmp_path)) == {"zh"}


def test_room_for_one_more_goes_to_the_browsers_language(tab, tmp_path):
    files = {"boot_out.txt": boot_out("pybadge"), "settings.toml": 'SNAKE_LANGUAGE = "xx"'}
    model = put(tmp_path / "model", files)
    assert main(["install", str(model)]) == 0
    for code in packs_on(model) - {"ja"}:
        (model / f"languages/{code}.bin").unlink()
    room = firmware.least_drive("pybadge") - taken(model) - 64 * KB
    browser_drive.fill(tab, files | {"song.wav": bytes(room - 3 * KB)})
    assert "will not play until the drive has languages/xx.bin" in browser_drive.install(tab)
    assert packs_on(browser_drive.copy_out(tab, tmp_path / "drive")) == {"ja"}
