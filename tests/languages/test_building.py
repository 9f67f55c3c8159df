"""The command that builds the packs, and what it refuses."""

import pytest

from snake_desktop.errors import UserError
from snake_desktop.paths import game_root, language_packs
from snake_desktop.translations.phrases import key_of, phrases
from support.languages import CODES
from support.tools import require

pytest.importorskip("uharfbuzz", reason="pip install -e '.[languages]'")

from snake_desktop.translations import __main__ as command
from snake_desktop.translations import catalogs, notes
from snake_desktop.translations.scripts import script_of
from snake_desktop.translations.shaping import PIXEL, Shaper

FOLDER = game_root() / "languages"


@pytest.fixture(autouse=True)
def _needs_fonts():
    require((FOLDER / "node_modules").is_dir(), "run `npm ci` in languages/")


def built(tmp_path, code, phrase, translation, **saved_as):
    text = f'msgid "{phrase}"\nmsgstr "{translation}"\n'
    (tmp_path / f"{code}.po").write_text(text, **{"encoding": "utf-8", **saved_as})
    return catalogs.build(tmp_path / f"{code}.po")


def test_the_twelve_are_sound_and_up_to_date(capsys):
    assert command.main(["--check"]) == 0, capsys.readouterr().err
    assert set(CODES) >= {"ar", "he", "ug", "vi", "bn", "es", "pt", "fr", "de", "ru", "zh", "ja"}
    for code in CODES:
        assert "no native speaker" in (FOLDER / f"{code}.po").read_text(encoding="utf-8")
        assert (language_packs() / f"{code}.bin").stat().st_size < 25 * 1024


def test_a_stale_pack_fails_the_check_and_is_left_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "language_packs", lambda: tmp_path)
    (tmp_path / "de.bin").write_bytes(b"old")
    assert command.main(["--check", "de"]) == 1
    assert "de.bin is stale" in capsys.readouterr().err
    assert (tmp_path / "de.bin").read_bytes() == b"old"
    assert command.main(["de"]) == command.main(["--check", "de"]) == 0


@pytest.mark.parametrize(
    ("code", "translation", "fault"),
    [
        ("de", "Punkte", "wrong placeholders"),
        ("de", "Punkte {1}", "wrong placeholders"),
        ("de", "{0} {Punkte}", "wrong placeholders"),
        ("de", "分 {0}", "U+5206"),
        ("ar", "ক {0}", "U+0995"),
        ("de", "Die erreichte Punktzahl ist {0}", "px wide, and has 76"),
    ],
)
def test_a_faulty_translation_is_named(tmp_path, code, translation, fault):
    [found] = built(tmp_path, code, "Score {0}", translation).faults
    assert "Score {0}" in found and fault in found


def test_a_file_saved_on_windows_builds_the_same_pack(tmp_path):
    clean = built(tmp_path, "fr", "Help", "Aidé")
    saved = built(tmp_path, "fr", "Help", "Aide\u0301", encoding="utf-8-sig", newline="\r\n")
    assert saved.pack == clean.pack and not saved.faults
    assert "Help" not in saved.untranslated and "Play" in saved.untranslated


def test_a_code_that_is_no_language_or_has_no_font_is_refused(tmp_path):
    with pytest.raises(UserError, match="not the code of a language"):
        catalogs.build(tmp_path / "klingon.po")
    with pytest.raises(UserError, match="No font is set for the script Thai"):
        catalogs.build(tmp_path / "th.po")


def test_letters_are_joined_and_conjuncts_formed():
    def glyphs(code, text):
        locale = catalogs.locale_of(code)
        shaper = Shaper(script_of(locale), code, locale.text_direction == "rtl")
        return [piece for piece in shaper.shape(text) if piece != PIXEL]

    assert len({*glyphs("ar", "ععع"), *glyphs("ar", "ع")}) == 4
    assert len(glyphs("bn", "ক্ষ")) == 1


def test_phrases_are_found_and_technical_lines_are_not():
    found = phrases()
    assert {"Play", "◀ ▶ more", "Beat Nova first", "{0} takes round {1}", "Old Oak"} <= set(found)
    assert not [phrase for phrase in found if "settings.toml" in phrase or "snake: " in phrase]
    assert len(set(map(key_of, found))) == len(found)
    assert notes.notes(found)["Old Oak"].width == 66
