"""Draws every page and panel, in each of its states, in many languages on one handheld.

Pressing buttons to reach each would take an hour. So this runs inside the game's own loop, makes
the scenes itself, and sends nothing to the display.
"""

from itertools import product

from snake.game.expedition import Run
from snake.game.rules import CAMPAIGN, CUSTOM, MAZES, RIVALS
from snake.link import lobby
from snake.options import FRUITS, MAZE, MODE, MODES, SEATS, SKIN, SMALL, SPEED_UP
from snake.save import NEWER, NO_NVM, progress, records
from snake.save.option_values import Options
from snake.save.records import OWN_MAZE
from snake.save.store import BEST_RUNS_KEY, PAUSED_KEY, RUN_KEY, STARS_KEY, Store
from snake.ui.themes import REGIONS
from support.game_drive import nvm_with
from support.languages import CODES, language_files
from support.player import at_title

OWN_NAME = "Zoë's maze with a long name.txt"
_FILES = {f"mazes/{OWN_NAME}": "..>.", "mazes/Pack/Play.txt": "Play\n..>.", "bots/Play.py": ""}


def _save():
    nvm = nvm_with({}, OWN_NAME)
    store = Store(nvm)
    earned = progress.Progress(store)
    earned.stars[:12] = bytes([7] * 12)
    earned.numbers[:6] = 9, 20, 135, 40, 4, 0
    earned.numbers[progress.WINS : progress.WINS + 8] = [12] * 8
    store.put(earned.changes())
    for mode, fruits, small in ((0, 0, 0), (MAZES, 1, 0), (3, 0, 1), (CUSTOM, 2, 1)):
        options = Options()
        options[MODE], options[FRUITS], options[SMALL], options[SPEED_UP] = mode, fruits, small, 1
        store.put({records.key_of(options): (9999).to_bytes(3, "little")})
    return nvm


class _Tour:
    """Each method that begins with a capital yields a name for every state that it has drawn."""

    def __init__(self, player, codes, see):
        self.player, self.codes, self.see = player, codes, see
        self.app = player.app
        self.screen = self.app.screen

    def run(self):
        self.player.module("snake.memory").unload = lambda kept=(): None
        self.screen.send = lambda: None
        for pages in (self.menus, self.adventure, self.expedition, self.notices, self.link):
            self.in_each_language(pages)
        for prepare, panels in (
            (self.start_solo, self.solo_panels),
            (self.start_duel, self.level_panels),
            (self.start_match, self.match_panels),
        ):
            prepare()
            self.in_each_language(panels)

    def in_each_language(self, states):
        for code in self.codes:
            assert self.player.module("snake.ui.language_packs").use(self.app, code)
            for name in states():
                self.see(self.player, code, name)
                self.app._next = ()

    def open(self, route, *arguments):
        module, name = self.player.module("snake.routes").ROUTES[route]
        self.screen.reset()
        self.screen.tint(0)
        self.app.route = route
        return getattr(self.scenes(module), name)(self.app, *arguments)

    def scenes(self, module):
        return self.player.module("snake.scenes." + module)

    def each_row(self, page, name):
        yield name
        for _ in page.rows[1:]:
            page.press(2)  # down
            yield name

    def each_value(self, page, name):
        for number, row in enumerate(page.rows):
            page.row = number - 1
            page.press(2)
            yield name
            for value in range(len(row.option.labels)) if row.option else ():
                before = self.app.options[row.option]
                self.app.options[row.option] = value
                page.show_values()
                self.app.options[row.option] = before
                yield name
            page.show_values()

    def menus(self):
        app, options = self.app, self.app.options
        for mode in range(len(MODES)):
            options[MODE] = mode
            self.open("title")
            yield "title"
            page = self.open("mode", mode == CAMPAIGN)
            if page.draw_at is not None and mode == MAZES:
                page.tick(page.draw_at)
            yield "mode"
        options[MODE] = MAZES
        yield from self.each_row(self.open("title"), "title")
        yield from self.each_value(self.open("mode"), "mode")
        yield from self.each_row(self.open("twists", False), "twists")
        yield from self.each_value(self.open("versus"), "versus")
        yield from self.each_value(self.open("options"), "options")
        yield from self.each_row(self.open("language"), "language")
        for route in ("help", "records"):
            page = self.open(route)
            for _ in range(page.leaves):
                yield route
                page.turn(1)
        self.open("pack", "Pack/")
        yield "pack"
        self.open("test", ("title",))
        yield "test"
        status = app.store.status
        for app.store.status in self.scenes("title")._NOTICES:
            self.open("title")
            yield "title"
        app.store.status = status

    def adventure(self):
        for number in (0, 12, 18, 24, 30, 48):
            page = self.open("map", number)
            for page.place in range(9):
                page._draw_choice()
                yield "map"
        page = self.open("map", 0)
        for number in range(progress.LEVELS):
            self.screen.clear(page.layers)
            page.journey.best = lambda number: 123 * (number % 2)
            page.journey.has_crown = lambda number: True
            page._draw_level(number)
            yield "level"
        cards = self.scenes("cards")
        page = self.open("cards", 0)
        bosses = [(f"boss{n + 1}", RIVALS[n], line) for n in range(5) for line in cards._LINES[n]]
        for card in [card[1:] for card in cards._CARDS] + bosses:
            page.unread = [(card, 0)]
            page._show_next()
            yield "cards"
        page = self.open("ending", True)
        for act in range(len(REGIONS) + 1):
            page._begin_act(act)
            page._move(900)
            yield "ending"

    def expedition(self):
        store = self.app.store
        store.put({RUN_KEY: b"", BEST_RUNS_KEY: b""})
        self.open("expedition")
        yield "expedition"
        run = Run(123456789)
        run.score, run.room, run.length, run.may_choose = 8888, 12, 88, True
        store.put(run.ending(store))
        for run.room, run.perks in ((10, [0, 0, 0]), (12, [1, 2, 4])):
            store.put({RUN_KEY: run.pack()})
            page = self.open("offer")
            yield "offer"
        for number in range(len(self.scenes("offer").PERKS)):
            page.offer = [number] * 3
            page._point_at(1)
            yield "offer"
        for route, *arguments in (["expedition"], ["embark"], ["code"], ["summary", run, 0]):
            yield from self.each_row(self.open(route, *arguments), route)

    def notices(self):
        app = self.app
        endings = self.scenes("play.link_trouble")
        excuses = self.scenes("records")._NOT_SAVING
        app.options[MODE], app.options[MAZE] = MAZES, OWN_MAZE
        system = self.player.module("snake.board.system")
        restarted, system.restarted = system.restarted, lambda: True
        app.store.put({PAUSED_KEY: b"\1"})
        for route, *arguments in (
            ["restarted"],
            ["erase"],
            ["foreign"],
            ["full"],
            *map(endings.notice_of, endings.ENDINGS),
            *(["notice", "Records", excuses[status], "title"] for status in (NO_NVM, NEWER)),
        ):
            page = self.open(route, *arguments)
            while page.lines:
                yield route
                page.press(2)
            yield from self.each_row(page, route)
        system.restarted = restarted
        app.store.put({PAUSED_KEY: b""})
        app.options[MODE] = app.options[MAZE] = 0

    def link(self):
        if self.app.handheld.has_link:
            page = self.open("lobby")
            page.lobby.lacked, page.lobby.lacker = "plum", 1
            states = [(state, 0) for state in (*self.scenes("lobby")._STATES, lobby.LACKING)]
            for page.state, page.players in [*states, (lobby.CONNECTED, 5)]:
                page._show()
                yield "lobby"
            page.close()

    def start(self, *arguments):
        self.app.route = "title"
        self.app.go("play", *arguments)
        while self.app._next:
            self.app.run_once()
        self.play = self.app.scene

    def start_solo(self):
        self.app.options[MODE] = CAMPAIGN
        self.start("solo")

    def start_duel(self):
        self.app.store.put({STARS_KEY: bytes([7] * 12)})
        self.start("adventure", 11)

    def start_match(self):
        self.app.options[MODE] = self.app.options[SKIN] = self.app.options[SEATS[0]] = 0
        self.app.options[SEATS[1]] = 1
        self.start("versus")

    def panel(self, module, name):
        self.screen.clear()
        return getattr(self.scenes("play." + module), name)(self.play)

    def countdown(self):
        panel = self.panel("countdown", "Countdown")
        for seconds in (3, 2, 1):
            panel._draw(seconds)
            yield "countdown"

    def solo_panels(self):
        play, solo = self.play, self.play.solo
        solo.lives, solo.game.score = 3, 8888
        yield from self.countdown()
        yield from self.each_row(self.panel("panel", "Pause"), "pause")
        play.was_saved = False
        self.panel("panel", "Pause")
        yield "pause"
        play.was_saved = True
        self.panel("link_trouble", "Waiting")
        yield "waiting"
        for solo.mode, is_won, solo.lives, solo.cleared, solo.best, solo.news in (
            (0, False, 0, 0, 9999, ""),
            (0, True, 0, 0, 0, "Silver medal!"),
            (CAMPAIGN, False, 1, 0, 0, "Score not saved"),
            (CAMPAIGN, False, 2, 0, 0, ""),
            (CAMPAIGN, True, 2, 7, 0, ""),
            (CAMPAIGN, True, 2, 8, 0, "Gold medal!"),
        ):
            solo.has_won = lambda is_won=is_won: is_won
            yield from self.each_row(self.panel("result", "Result"), "result")
        for solo.lives in (1, 2):
            self.panel("panel", "RoomLost")
            yield "result"

    def level_panels(self):
        solo = self.play.solo
        solo.game.world.steps = 123
        yield from self.countdown()
        for solo.stars, solo.news in ((0, ""), (1, ""), (7, "Glacier is open!\nNew skin: Tiger")):
            panel = self.panel("level_result", "LevelResult")
            panel._land(9999)
            yield from self.each_row(panel, "stars")

    def match_panels(self):
        match = self.play.session.contest
        yield from self.countdown()
        for match.winner, is_over in product(range(-1, 3), (False, True)):
            match.champion = match.winner if is_over else -1
            yield from self.each_row(self.panel("scores", "Scores"), "scores")


def draw_every_page(board, see, codes=CODES, prepare=None):
    """Call `see(player, code, name)` for each. `prepare(player)` comes before any of them."""
    with at_title(board, nvm=_save(), files=_FILES | language_files(*CODES)) as player:
        outcome = []

        def tick(now):
            try:
                if prepare:
                    prepare(player)
                _Tour(player, codes, see).run()
                outcome.append(None)
            except Exception as error:
                outcome.append(error)
            player.app.scene.tick = lambda now: 8
            return 8

        player.app.scene.tick = tick
        player.until(lambda: outcome)
        if outcome[0]:
            raise outcome[0]
