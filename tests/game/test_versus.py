from snake import choices
from snake.engine import DOWN
from support.player import WAYS, at_title

FRIEND = {choices.SEATS: 0}


def start_match(player):
    player.taps("down down a a")
    player.until("snake: play")


def test_a_match_of_five_runs_to_a_champion_and_a_rematch():
    seats = {choices.SEATS + seat: level for seat, level in enumerate((3, 1, 1, 1))}
    with at_title("waveshare_pico_lcd_1_14", {**seats, choices.SPEED: 8}) as player:
        start_match(player)
        assert len(player.world.snakes) == 5
        for _ in range(15):
            line = player.until(" over winner=")
            assert player.drawn_whole()
            player.wait(350)
            player.start()
            if "match over" in line:
                break
        wins = [int(count) for count in line.split("wins=")[1].split(",")]
        assert f"winner={wins.index(3) + 1}" in line and wins[0] == 0
        assert not any(player.app.scene.match.wins)


def test_a_diamond_of_face_buttons_is_the_second_pad():
    with at_title("pimoroni_picosystem", FRIEND) as player:
        start_match(player)
        assert "snake: shared on" in player.console
        first, second = player.world.snakes
        way = DOWN if first.heading % 2 else 1
        player.tap(WAYS[way], 20)
        player.tap("xaby"[way ^ 2], 20)
        player.next_step()
        assert (first.heading, second.heading) == (way, way ^ 2)
        player.wait(100)
        player.press("x")
        player.tap("b")
        player.until("snake: pause")
        assert player.console[-2] == "snake: shared off"


def test_two_face_buttons_turn_left_and_right():
    with at_title("pybadge", FRIEND) as player:
        start_match(player)
        second = player.world.snakes[1]
        heading = second.heading
        for button, turn in (("b", 3), ("a", 0), ("a", 1)):
            player.tap(button, 20)
            player.next_step()
            assert second.heading == (heading + turn) % 4
        player.taps("start")
        assert player.scene == "Pause"


def test_solo_play_loads_nothing_of_versus_or_the_link():
    with at_title() as player:
        player.wait(2000)
        at_title_screen = set(player.modules)
        player.start()
        for name in at_title_screen | set(player.modules):
            assert not any(word in name for word in ("match", "players", "link", "versus"))


def test_a_quick_sidestep_is_not_a_pause():
    with at_title("waveshare_pico_lcd_1_3", FRIEND) as player:
        start_match(player)
        player.press("b")
        player.wait(60)
        player.tap("a")
        assert player.scene == "Versus"


def test_rivals_are_hurried_once_nobody_else_is_left():
    with at_title(options={choices.SEATS: 3, choices.SEATS + 1: 3}) as player:
        start_match(player)
        player.until(lambda: not player.snake.alive)
        player.wait(1000)
        assert player.app.scene.step_ms == 150
        player.tap("up", 200)
        assert player.app.scene.step_ms == 20
