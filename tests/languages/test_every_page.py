"""No translation is cut short, leaves the screen or runs into anything, on any page at any size."""

import re
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np
import pytest

from snake.ui.tiles import PAPER
from snake_desktop import catalog
from snake_desktop.translations.phrases import SINGULARS, key_of, phrases
from support.every_page import draw_every_page
from support.player import FIVE_SIZES

_BADGE = catalog.find("pybadge")
LOW_COLOUR = pytest.param(replace(_BADGE, screen=replace(_BADGE.screen, height=80)), id="160x80")
SIZES = (*FIVE_SIZES, "adafruit_macropad_rp2040", "lilygo_t_display_rp2040", LOW_COLOUR)
_MARGIN = 40
_KEYS = {key_of(phrase) for phrase in [*phrases(), *SINGULARS.values()]}


class Inspector:
    """Watches the font at work, and then looks at the layers of each page."""

    def __init__(self):
        self.faults = {}
        self.pages = set()
        self._pending = []
        self._words = WeakKeyDictionary()  # for each line's bitmap
        self._english = {}  # for each run of tiles
        self._drawn = {}

    def attach(self, player):
        font = player.module("snake.ui.language").Language
        translate, clip, wrap, picture = font._translate, font.clip, font.wrap, font.picture
        page = player.module("snake.ui.page").Page
        paragraph = page.paragraph

        def noting_translate(font, text):
            tiles = translate(font, text)
            self._english[tuple(tiles)] = text
            bare = re.sub("\1.*?\1", "{0}", text)
            has_words = re.search("[a-z]{2}", bare) and "  " not in text
            if has_words and key_of(bare.replace("{0}", "0")) not in _KEYS:
                self._pending.append(f"{text!r} is not in the template")
            return tiles

        def checking_clip(font, text, width):
            tiles = clip(font, text, width)
            is_hint = "  " in text  # which may lose whole phrases
            if tiles != font.tiles(text) and isinstance(tiles, list) and not is_hint:
                self._pending.append(f"{text!r} is cut to {width} px")
            return tiles

        def checking_wrap(font, text, width):
            lines = wrap(font, text, width)
            tiles = "\n" not in text and font._translate(text)
            if tiles and sum(map(len, lines)) + len(lines) - 1 != len(tiles):
                self._pending.append(f"{text!r} breaks a word at {width} px")
            return lines

        def noting_picture(font, tiles):
            key = font.file, tuple(tiles)
            if key not in self._drawn:
                self._drawn[key] = picture(font, tiles), font.top
            line, font.top = self._drawn[key]
            self._words[line] = self._english.get(key[1], "a line")
            return line

        def checking_paragraph(page, text, y, *ink):
            font = page.screen.font
            below = paragraph(page, text, y, *ink)
            if y < below < y + font.pitch * len(font.wrap(text, page.screen.width - 6)):
                self._pending.append(f"{text!r} loses a line")
            return below

        font._translate, font.clip, font.wrap = noting_translate, checking_clip, checking_wrap
        font.picture, page.paragraph = noting_picture, checking_paragraph

    def see(self, player, code, name):
        self.pages.add(name)
        faults, self._pending = self._pending, []
        for fault in faults + list(self._collisions(player.app.screen, name)):
            self.faults[f"{code}, {name}: {fault}"] = None

    def _collisions(self, screen, name):
        # Each pixel has the number of the layer whose ink is there. Beyond the screen, that is 1.
        owners = np.ones((screen.height + 2 * _MARGIN, screen.width + 2 * _MARGIN), int)
        owners[_MARGIN:-_MARGIN, _MARGIN + 1 : -_MARGIN - 1] = 0
        names, texts = ["", "the edge"], []
        for layer, left, top, scale in _layers(screen.overlay, 0, 0, 1):
            words = self._words.get(layer.bitmap)
            ink = _ink(layer).repeat(scale, 0).repeat(scale, 1)
            area = owners[top + _MARGIN :, left + _MARGIN :][: ink.shape[0], : ink.shape[1]]
            ink = ink[: area.shape[0], : area.shape[1]]
            if layer.tile_height == 1 and layer.height > 1:  # a box or a lamp hides what is below
                area[area != 1] = 0
                if layer.bitmap.height == 1:
                    continue
            names.append(repr(words) if words else "a picture")
            texts += [len(names) - 1] * bool(words)
            for other in set(area[ink].tolist()) - {0}:
                if words or other in texts:
                    yield f"{names[-1]} meets {names[other]}"
            area[ink & (area != 1)] = len(names) - 1


def _layers(group, left, top, scale):
    for layer in group:
        x, y = left + layer.x * scale, top + layer.y * scale
        if layer.hidden:
            continue
        if hasattr(layer, "append"):
            yield from _layers(layer, x, y, scale * layer.scale)
        else:
            yield layer, x, y, scale


def _ink(grid):
    height, width = grid.tile_height, grid.tile_width
    pixels = grid.bitmap._pixels
    if pixels.shape != (height, width) or grid.width * grid.height > 1:
        tiles = pixels.reshape(-1, height, pixels.shape[1] // width, width).swapaxes(1, 2)
        pixels = tiles.reshape(-1, height, width)[grid._tile_rows].swapaxes(1, 2)
        pixels = pixels.reshape(grid.height * height, -1)
    return (pixels != 0) & (pixels != PAPER)


@pytest.mark.parametrize("board", SIZES)
def test_every_page_in_every_language(board):
    inspector = Inspector()
    draw_every_page(board, inspector.see, prepare=inspector.attach)
    assert not inspector.faults, "\n".join(inspector.faults)
    assert {"title", "help", "level", "offer", "stars", "scores"} <= inspector.pages
