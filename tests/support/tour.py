"""A tour of everything that the game does. Each leg takes a Guide from the title back to it."""

from snake.game.expedition import Run
from snake.game.rules import custom_twists
from snake.options import MODES
from support import explorer, proofs
from support.crowded import BOT, PACK, WAKE_PEER, WHOLE_MAZE, Unit

RECORDS = 2000
MAZES = 500
_WAKE = "tap left"  # brings a dimmed screen up, and does nothing on a panel or a notice


def read_pages(guide):
    for page in ("Help", "Records"):
        guide.choose(page, "menu " + page.lower())
        guide.taps("right right right left")
        guide.back("snake: title")


def change_options(guide):
    guide.choose("Options", "menu options")
    for theme in ("Green LCD", "Contrast", "Colour"):
        guide.set("Theme", theme)
    guide.choose("Hardware test", "hardware test")
    guide.do("press a; wait 2500; release a; wait 60")
    guide.back("snake: title")


def pause(guide):
    guide.taps("a")
    guide.expect("snake: pause")


def lose_a_round(guide):
    guide.choose("Play", "snake: over")
    guide.choose("Menu", "snake: title")


def play_every_mode(guide):
    for mode, *_ in MODES:
        guide.choose("Mode", "menu mode")
        guide.set("Mode", mode)
        guide.choose("Play")
        guide.taps("right")
        guide.expect("snake: play")
        pause(guide)
        if mode == "Wrap":  # nothing is in the way
            guide.choose("Quit", "snake: title")
        else:
            guide.choose("Resume", "snake: over")
            guide.choose("Menu", "snake: title")


def choose_the_most(guide):
    """Small cells, five fruits, speeding up, and a maze file that fills the field."""
    guide.choose("Mode", "menu mode")
    guide.set("Mode", "Mazes")
    guide.set("Maze", WHOLE_MAZE, "left")
    guide.do("wait 3000")  # for the folder and the file, or the queue of presses would overflow
    guide.set("Speed up", "On")
    guide.set("Fruits", "5")
    if guide.has_row("Cells"):
        guide.set("Cells", "Small")
    guide.back("snake: title")


def pause_and_lose(guide):
    guide.choose("Play", "snake: play")
    pause(guide)
    guide.choose("Resume", "snake: over")
    guide.choose("Menu", "snake: title")


def lose_a_duel(guide):
    guide.choose("Versus", "menu versus")
    guide.choose("Start", " over winner")
    while guide.has_row("Next round"):
        guide.choose("Next round", " over winner")
    guide.choose("Quit", "menu versus")
    guide.back("snake: title")


def play_a_bot(guide):
    guide.choose("Versus", "menu versus")
    guide.set("Snake 2", BOT)
    guide.choose("Start", "round over winner=2")
    guide.choose("Quit", "menu versus")
    guide.set("Snake 2", "Normal", "left")
    guide.back("snake: title")


def seat_rivals(guide):
    """On the Versus page."""
    for seat in range(2, 6):
        guide.set(f"Snake {seat}", "Hard", "left" if seat > 2 else "right")


def start_and_quit(guide):
    """On the Versus page."""
    guide.choose("Start", "snake: play")
    pause(guide)
    guide.choose("Quit", "menu versus")


def play_four_rivals(guide):
    guide.choose("Versus", "menu versus")
    seat_rivals(guide)
    start_and_quit(guide)
    guide.choose("Start", "snake: play")
    # A round without a press would be paused after a minute, and firmware thinks more slowly.
    started = guide.ms
    guide.until(lambda: not guide.find("App").scene.session.world.snakes[0].alive)
    guide.steps.append(f"wait {guide.ms - started + 1500:.0f}")
    while not guide.menu:
        guide.do(f"{_WAKE}; wait 2000")
    guide.expect("round over")
    guide.do(_WAKE)
    guide.choose("Quit", "menu versus")
    guide.back("snake: title")


def watch_the_demo(guide):
    guide.expect("snake: demo")
    guide.do("wait 1500")
    guide.back("snake: title")


def open_the_lobby(guide):
    guide.choose("Versus", "menu versus")
    guide.choose("Link", "looking for players")
    guide.back("menu versus")
    guide.back("snake: title")


def play_linked(guide, hosts=("", "2: "), while_moving="wait 1000"):
    """Two boards and three rivals, once for each host: "" is this board and "2: " its peer."""
    guide.choose("Versus", "menu versus")
    seat_rivals(guide)
    with Unit().guide() as peer:
        peer.expect("snake: title")
        choose_the_most(peer)
        peer.choose("Versus", "menu versus")
        seat_rivals(peer)
        guide.steps.append(WAKE_PEER)
        for host in hosts:
            # The guides have no cable: they wait in their lobbies while the boards play.
            for each in (guide, peer):
                each.choose("Link", "menu link")
            _take_steps(guide, peer)
            guide.steps += _linked_round(host, while_moving)
            for each in (guide, peer):
                each.back("menu versus")
            _take_steps(guide, peer)
    guide.steps = [step for step in guide.steps if not step.endswith("looking for players")]
    guide.back("snake: title")


def _take_steps(guide, peer):
    guide.steps += ["2: " + step for step in peer.steps]
    peer.steps.clear()


def _linked_round(host, while_moving):
    """From two lobbies to two notices, by a pause, a guest's score table and a pulled cable."""

    def both(step):
        return [step, "2: " + step]

    return [
        *both("until link 2 players"),
        host + "tap a",
        *both("until snake: play"),
        while_moving,
        "tap a",
        *both("until snake: pause"),
        "wait 400",
        "tap b",
        *both("until snake: play"),
        *(both("until round over") if host else ["wait 500"]),
        "unplug",
        *both("until snake: notice"),
        "plug",
        *both(_WAKE),
    ]


def play_every_twist(guide):
    """Custom with all but Wrap and Gentle, which would never end. It stays chosen."""
    guide.choose("Mode", "menu mode")
    guide.choose("Twists", "menu twists")
    for twist in custom_twists():
        if twist.name not in ("wrap", "gentle"):
            guide.set(twist.label, "On")
    guide.back("menu mode")
    guide.do("wait 900")  # for the thumbnail
    guide.back("snake: title")
    pause_and_lose(guide)


def play_with_mods(guide):
    """Three mods and a mod's theme: alone, and in a match of five. They are then put off again."""
    guide.choose("Options", "menu options")
    guide.set("Theme", "Dusk", "left")
    guide.back("snake: title")
    switch_mods(guide, "On")
    pause_and_lose(guide)
    guide.choose("Versus", "menu versus")
    seat_rivals(guide)
    start_and_quit(guide)
    guide.back("snake: title")
    switch_mods(guide, "Off")
    guide.choose("Options", "menu options")
    guide.set("Theme", "Colour")
    guide.back("snake: title")


def switch_mods(guide, value):
    guide.choose("Mode", "menu mode")
    guide.choose("Twists", "menu twists")
    for mod in ("Tax", "Sprout", "Plum"):
        guide.set(mod, value)
    guide.back("menu mode")
    guide.back("snake: title")


def start_level(guide):
    """From the map, through any cards."""
    guide.taps("a")
    while guide.find("App").route == "cards":
        guide.taps("a")


def go_adventuring(guide):
    """From the last duel back through its puzzle, and then the first level by night and by day."""
    for taps, number in (("", 29), ("left", 28), ("right right", 0)):
        if not taps:
            guide.choose("Adventure", "menu adventure")
        guide.taps(taps)
        assert guide.menu.number == number
        start_level(guide)
        guide.expect("snake: play")
        guide.do("wait 250")  # a puzzle has no countdown, and A so soon would be a double tap
        pause(guide)
        guide.choose("Restart", "snake: play")
        guide.do("wait 250")
        pause(guide)
        guide.choose("Quit", "menu adventure")
    guide.taps("up")
    start_level(guide)  # by night
    guide.expect("snake: play")
    guide.do("wait 250")
    pause(guide)
    guide.choose("Quit", "menu adventure")
    guide.taps("up")
    for level in (0, 29):
        start_level(guide)
        for step in proofs.button_steps(level):
            guide.take(step)
        guide.expect("snake: over")
        if not level:
            guide.choose("Map", "menu adventure")
            guide.taps("left")
    guide.choose("Next", "snake: ending")
    guide.do("wait 29000")  # for every act, and for a quiet restart from source in any of them
    guide.taps("up")
    guide.do("wait 900")
    guide.back("snake: title")


def play_a_pack(guide):
    """It stays chosen."""
    guide.choose("Mode", "menu mode")
    guide.set("Mode", "Mazes")
    guide.set("Maze", PACK)
    guide.choose("Play", "menu pack")
    guide.taps("a")
    for row, then in (("Next", "snake: play"), ("Levels", "menu pack")):
        guide.taps("right right")
        guide.expect("snake: over")
        guide.choose(row, then)
    guide.back("snake: title")


def go_on_an_expedition(guide):
    """From a typed code through a room and a perk, and then a pause, to the run's end."""
    guide.choose("Expedition", "menu expedition")
    guide.choose("Enter a code", "menu code")
    guide.taps("a a a a a a")
    guide.expect("snake: ready")
    for step in explorer.button_steps(Run(0)):
        guide.take(step)
    guide.expect("snake: offer")
    guide.do("wait 700")
    guide.taps("right a")
    guide.expect("snake: play")
    pause(guide)
    guide.choose("Quit", "snake: title")
    guide.choose("Expedition", "menu expedition")
    guide.choose("Continue", "snake: pause")
    for then in ["room lost"] * 3 + ["run over"]:
        guide.choose("Restart", then)
        if then == "room lost":
            guide.choose("Retry", "snake: play")
            pause(guide)
    guide.choose("Menu", "snake: title")


def clear_records(guide):
    guide.choose("Records", "menu records")
    guide.taps("a")
    guide.choose("Yes, clear", "menu records")
    guide.back("snake: title")


def everything(guide, linked):
    """`linked` needs the Pico's emulator, which has a cable."""
    for leg in (
        read_pages,
        change_options,
        play_every_mode,
        lose_a_duel,
        play_a_bot,
        watch_the_demo,
        go_adventuring,
        go_on_an_expedition,
        play_a_pack,
        play_with_mods,
        play_every_twist,
        play_four_rivals,
        choose_the_most,
        pause_and_lose,
        play_four_rivals,
        play_linked if linked else open_the_lobby,
        pause_and_lose,
        read_pages,
        clear_records,
    ):
        leg(guide)
