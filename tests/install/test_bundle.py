"""The zip for people without Python."""

import zipfile

import pytest

from support.drives import snapshot


@pytest.mark.parametrize(("board", "libraries"), [("pybadge", 1), ("waveshare_pico_lcd_1_3", 2)])
def test_an_unzipped_bundle_is_a_complete_install(cli, tmp_path, monkeypatch, board, libraries):
    monkeypatch.chdir(tmp_path)
    cli("bundle", "--board", board)
    with zipfile.ZipFile(f"pocket-snake-{board}.zip") as archive:
        assert archive.namelist()[-1] == "code.py"
        archive.extractall("drive")
    licences = snapshot(tmp_path / "drive" / "licenses")
    assert len(licences) == libraries + 1
    assert all(b"Permission is hereby granted" in text for text in licences.values())
    assert "No problems" in cli("doctor", "drive")
    assert "Already up to date" in cli("install", "drive")


def test_bad_arguments(cli, tmp_path):
    assert "Unknown board" in cli("bundle", "--board", "nes", "--out", tmp_path, status=1)
    nowhere = tmp_path / "no" / "such.zip"
    assert "Cannot write" in cli("bundle", "--board", "pybadge", "--out", nowhere, status=1)
    assert snapshot(tmp_path) == {}
