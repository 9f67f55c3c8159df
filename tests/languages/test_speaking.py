"""Choosing a language, and what its font makes of phrases, numbers and names."""

import unicodedata

import pytest

from snake.save.store import LANGUAGE_KEY
from support.languages import CODES, language_files, speaking
from support.player import Player, at_title

BOARD = "pybadge"


def tiles(text):
    return [ord(letter) - 32 for letter in text]


def spells(font, text, translation):
    return font.tiles(text) == font.plain.tiles(translation)


def has(run, part):
    return any(run[start : start + len(part)] == part for start in range(len(run)))


def test_a_language_is_chosen_in_options_and_kept():
    with at_title(BOARD, files=language_files("ar", "de")) as player:
        english = player.app.screen.font
        assert "snake.ui.language" not in player.modules
        player.choose("Options", "Language")
        assert player.rows == ["en", "ar", "de"]
        player.choose("de")
        assert player.screen_name == "options"
        assert spells(player.app.screen.font, "Help", "Hilfe")
        player.choose("Language", "en")
        assert player.app.screen.font is english
        player.choose("Language", "ar")
        player.powercycle()
        player.until("snake: title")
        assert player.app.screen.font.is_rtl
        player.choose("Options", "Language")
        assert player.rows[player.menu.row] == "ar"


def test_with_no_packs_there_is_no_row():
    with at_title(BOARD) as player:
        player.choose("Options")
        assert "Language" not in player.rows


def test_a_choice_wins_over_the_setting_until_that_changes():
    files = language_files("ar", "de")
    with at_title(BOARD, files=files, settings={"SNAKE_LANGUAGE": "AR"}) as player:
        assert player.app.screen.font.is_rtl
        player.choose("Options", "Language", "en")
        assert player.stored(LANGUAGE_KEY) == b"en/ar"
        nvm = player.nvm
    for setting, is_translated in (("ar", False), ("de", True)):
        with at_title(BOARD, files=files, settings={"SNAKE_LANGUAGE": setting}, nvm=nvm) as player:
            assert player.app.screen.font.is_translated == is_translated


@pytest.mark.parametrize("length", [None, 0, 100, 5000])
def test_a_chosen_pack_that_is_gone_or_cut_short_leaves_english(length):
    with at_title(BOARD, files=language_files("de")) as player:
        player.choose("Options", "Language", "de")
        nvm = player.nvm
    [(name, data)] = language_files("de").items()
    files = {"languages/._de.bin": b"x" * 400, **language_files("fr")}
    files |= {} if length is None else {name: data[:length]}
    with at_title(BOARD, files=files, nvm=nvm) as player:
        assert not player.app.screen.font.is_translated
        player.choose("Options", "Language")
        assert player.rows == ["en", "fr"]


def test_an_unknown_code_is_refused_with_the_list():
    files, settings = language_files("ar", "de"), {"SNAKE_LANGUAGE": "xx"}
    with Player(BOARD, files=files, settings=settings, allow_tracebacks=True) as player:
        line = player.until("snake: error")
    assert 'SNAKE_LANGUAGE = "xx"' in line and "(en, ar, de)" in line


def test_a_plural_follows_its_number():
    with at_title(BOARD, **speaking("ru")) as player:
        font = player.app.screen.font

        def noun(count):
            return tuple(tile for tile in font.tiles(f"{count} steps") if tile not in range(16, 26))

        assert noun(1) == noun(21) == noun(1001) != noun(11)
        assert noun(2) == noun(24) != noun(5)
        assert noun(5) == noun(11) == noun(112) == noun(12345)


@pytest.mark.parametrize("code", CODES)
def test_numbers_and_names_keep_their_order_in_a_phrase(code):
    with at_title(BOARD, **speaking(code)) as player:
        font = player.app.screen.font

        def drawn(text):
            return font.tiles(text)[:: font.step]

        assert has(drawn("Score 1203"), tiles("1203"))
        assert has(drawn(f"speed {font.quote('4+')}"), tiles("4+"))
        assert has(drawn(f"{font.quote('My bot 2')} wins!"), tiles("My bot 2"))
        assert has(drawn(f"{font.term('Sirocco')} wins!"), drawn("Sirocco"))
        assert has(drawn("{ " + font.term("Wrap") + " }"), tiles("{ ") + drawn("Wrap"))
        assert drawn("Score 1203") != tiles("Score 1203") or code == "fr"
        # What has no translation, and whatever a user has named, stays as it is.
        for text in ("Not a phrase 12", "3/18", font.quote("Play"), font.quote("a  b")):
            assert drawn(text) == tiles(text.strip("\1"))
        assert [drawn(line) for line in font.wrap("No such phrase", 40)] == [
            tiles("No such"),
            tiles("phrase"),
        ]


def test_a_users_maze_is_not_translated():
    options = speaking("de")
    options["files"] |= {"mazes/Help.txt": "Help\n..>."}
    with at_title(BOARD, **options) as player:
        player.choose("Mode")
        player.choose("Maze")
        player.taps("left")
        font, page = player.app.screen.font, player.menu
        assert spells(font, page.value(page.rows[page.row])[0], "Help")
        player.choose("Play")
        player.until(lambda: player.screen_name == "ready")
        assert spells(font, player.menu.lines[-1], "Help")


def test_right_to_left_mirrors_a_page_but_not_the_field_or_the_steering():
    seen = {}
    for code in ("de", "he"):
        with at_title(BOARD, **speaking(code)) as player:
            cursor = player.menu._cursor.x
            player.start()
            player.taps("up")
            player.next_step()
            player.taps("left")
            player.next_step()
            player.settle()
            seen[code] = cursor, player.snake.heading, player.shot().tobytes()
    assert seen["he"][0] == 160 - 6 - seen["de"][0]
    assert seen["he"][1:] == seen["de"][1:]


def test_a_name_shows_its_accents():
    with at_title(BOARD) as player:
        font = player.app.screen.font

        def pixels(text):
            return font.draw(text, 0, 0, 0).bitmap._pixels.tolist()

        names = ["Zoë", "Zoe", "Zo?", "Zoé", "Zoè", "Émile", "Emile", "Łukasz", "Việt", "Søren"]
        assert len({str(pixels(name)) for name in names}) == len(names)
        for name in ("Zoë", "Émile", "Martín", "Çağ", "Ñandú"):
            assert pixels(unicodedata.normalize("NFD", name)) == pixels(name)
        assert tiles("?")[0] not in font.tiles("".join(map(chr, range(0xC0, 0xD7))) + "ßøœđłưș")
        assert pixels("Zo蛇🐍") == pixels("Zo??")
        assert font.measure(font.clip("Zoë" * 20, 50)) in range(45, 51)
        assert font.wrap("Zoë Zoë Zoë", 35) == ["Zoë Zoë", "Zoë"]


def test_a_small_heap_does_not_hold_the_font_while_a_snake_moves():
    with at_title(BOARD, **speaking("de")) as player:
        player.modules["snake.memory"]._IS_SOURCE = False  # as the simulator runs it
        player.start()
        assert player.app.screen._font is None
        assert "snake.ui.language" not in player.modules
        player.pause()
        assert spells(player.app.screen._font, "Help", "Hilfe")


def test_on_a_small_heap_the_lobby_is_judged_without_the_font_and_loads_it_beside_its_block():
    with at_title(BOARD, **speaking("de")) as player:
        memory, screen, seen = player.modules["snake.memory"], player.app.screen, []
        memory._IS_SOURCE = False
        memory.is_low = lambda place: seen.append((place, screen._font))
        player.import_hooks.append(
            lambda module: (
                module.__name__ == "snake.ui.language" and seen.append(bool(memory._page_block))
            )
        )
        player.app.go("lobby")
        player.until("snake: ")
        assert seen[:2] == [("lobby", None), True]
