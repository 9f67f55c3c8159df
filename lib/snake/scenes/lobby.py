"""The page on which linked handhelds find each other."""

from micropython import const

from snake import Problem, memory
from snake.board import clock, system
from snake.game.rules import MAZES
from snake.link.lobby import (
    AGREED,
    CONNECTED,
    LACKING,
    SEARCHING,
    STARTING,
    TOO_MANY,
    WRONG_VERSION,
    Lobby,
    Terms,
)
from snake.link.packets import Wire
from snake.options import MODE, SEATS, SMALL
from snake.ui import layout, sounds
from snake.ui.page import Page
from snake.ui.tiles import ACCENT, ALERT, QUIET, SWATCH, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.game.rules import Rules

_STATES = {
    SEARCHING: ("Looking for players", "Join TX to RX, and open Link on every handheld."),
    STARTING: ("Starting...", ""),
    WRONG_VERSION: ("Different versions", "Install the same version on every handheld."),
    TOO_MANY: ("Too many players", "A ring is for five at most."),
}


class LobbyPage(Page):
    """Whoever presses A first starts a match with their own Versus settings."""

    announcement = "menu link"
    parent: tuple = ("versus",)
    wire: "Wire | None" = None  # until a match takes it over

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Link")
        try:
            self.wire = wire = Wire(app.handheld.open_link())
        except Problem as problem:
            app.go("notice", "No link", str(problem), "versus")
            return
        pixels = app.handheld.display.width, app.handheld.display.height
        sizes = layout.field_size(*pixels, False) + layout.field_size(*pixels, True)
        self.lobby = Lobby(wire, sizes, system.entropy())
        self.layers = len(self.screen.overlay)
        self.state = self.players = -1
        self.polled_at = clock.now()

    def wake(self) -> None:
        self.polled_at = clock.now()

    def tick(self, now: int) -> int:
        lobby = self.lobby
        state = lobby.poll(clock.between(self.polled_at, now))
        self.polled_at = now
        players = lobby.survey.devices() if state == CONNECTED else 0
        if state == AGREED:
            terms = lobby.terms
            assert terms
            # As plain values, since the terms themselves would keep the lobby's code in memory.
            game = terms.rules, terms.seed, bytes(terms.devices) + terms.rivals
            self.app.go(
                "play", "linked", game, self.wire, lobby.match_id, lobby.seat, terms.delay_ms
            )
            self.wire = None
        elif state != self.state or players != self.players:
            self.state = state
            self.players = players
            self.linked = state in (CONNECTED, STARTING)
            self._show()
        return 2

    def _show(self) -> None:
        screen = self.screen
        players = self.players
        screen.clear(self.layers)
        y = self.top if screen.is_low else screen.height // 2 - 26
        gap = screen.font.pitch if screen.is_low else 15
        has_swatches = players > 0 and not (screen.is_low and screen.font.is_translated)
        if players:
            heading = f"{players} players"
            advice = f"Press {self.button_name(self.app.yes)} to start with your Versus settings."
            for player in range(players * has_swatches):
                x = screen.width // 2 + 22 * player - 11 * players + 2
                screen.icon(SWATCH + player, x, y + gap, 3)
            self.app.sounds.play(sounds.CHOOSE)
        elif self.state == LACKING:
            name, seat = self.lobby.lacked, self.lobby.lacker
            heading = f"Player {seat + 1} lacks a mod" if seat else "You lack a mod"
            advice = f"Copy {screen.font.quote(name + '.py')} into mods on every handheld."
            print(f"snake: link mod {name}")
        else:
            heading, advice = _STATES[self.state]
        screen.text(heading, y, ALERT if self.state > AGREED else ACCENT)
        self.paragraph(advice, y + gap * (1 + has_swatches), TEXT if players else QUIET)
        screen.send()
        print("snake: link " + heading.lower())

    def close(self) -> None:
        if self.wire:
            self.wire.port.deinit()

    def confirm(self) -> None:
        if self.lobby.state != CONNECTED:
            return
        app = self.app
        survey = self.lobby.survey
        try:
            if app.options[MODE] == MAZES:  # a file may need the space
                memory.release_field_block()
            rules = self._rules()
            memory.after_layout()
            if rules.mods:
                from snake.game.game import Game

                Game(rules)  # a mod that is missing or faulty here is named before it is offered
            # People take the first seats. The Versus page's rivals keep any seat after theirs.
            skills = [app.options[seat] for seat in SEATS[survey.devices() - 1 :]]
            self.lobby.offer(Terms(rules, app.seed(), bytes([skill for skill in skills if skill])))
        except ValueError as error:
            app.go("notice", "Bad maze", str(error), "versus")
        self.polled_at = clock.now()  # reading a maze must not use up the offer's time

    def _rules(self) -> "Rules":
        """Return this player's rules. A maze that needs small cells gets them on every screen."""
        from snake.game.modes import match_rules_of

        chosen = self.app.options
        survey = self.lobby.survey
        for small in (bool(chosen[SMALL]), True):
            width, height = survey.field(small)
            try:
                return match_rules_of(chosen, width, height)
            except ValueError as error:
                size = getattr(error, "size", None)
                if not size:
                    raise
        assert size
        raise ValueError(
            f"{chosen.maze_file} is {size[0]}x{size[1]}, but the smallest screen in the link "
            + f"shows only {width}x{height}. Choose another maze."
        )
