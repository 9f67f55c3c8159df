"""The page on which linked handhelds find each other."""

from snake import Problem
from snake.choices import SEATS, SMALL
from snake.device import clock, system
from snake.link.packets import Wire
from snake.loader import keep, load
from snake.lobby import agreement
from snake.lobby.terms import Terms
from snake.menus.page import Page
from snake.ui import layout, sounds
from snake.ui.tiles import ACCENT, ALERT, QUIET, SWATCH, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App

_STATES = {
    agreement.SEARCHING: ("Looking for players", "Join TX to RX, and open Link on every handheld."),
    agreement.STARTING: ("Starting...", ""),
    agreement.WRONG_VERSION: ("Different versions", "Install the same version on every handheld."),
    agreement.TOO_MANY: ("Too many players", "A ring is for five at most."),
}


class LobbyPage(Page):
    """Whoever presses A first starts a match with their own Versus settings."""

    announcement = "menu link"
    parent: tuple = ("versus",)

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Link")
        try:
            self.wire = Wire(app.handheld.open_link())
        except Problem as problem:
            app.go("notice", "No link", str(problem), "versus")
            return
        display = app.handheld.display
        small = bool(app.choices.values[SMALL])
        width, height = layout.field_size(display.width, display.height, small)
        self.lobby = agreement.Lobby(self.wire, width, height, system.entropy())
        self.layers = len(self.screen.overlay)
        self.state = self.players = -1
        self.polled_at = clock.now()

    def wake(self) -> None:
        self.polled_at = clock.now()

    def tick(self, now: int) -> int:
        lobby = self.lobby
        state = lobby.poll(clock.between(self.polled_at, now))
        self.polled_at = now
        players = lobby.survey.devices() if state == agreement.CONNECTED else 0
        if state == agreement.AGREED:
            terms = lobby.terms
            assert terms
            # As plain values, since the terms themselves would keep the lobby's code in memory.
            game = terms.rules, terms.seed, bytes(terms.devices) + terms.rivals
            self.app.go(
                "play", "linked", game, self.wire, lobby.match_id, lobby.seat, terms.delay_ms
            )
        elif state != self.state or players != self.players:
            self.state = state
            self.players = players
            self.linked = state in (agreement.CONNECTED, agreement.STARTING)
            self._show()
        return 2

    def _show(self) -> None:
        screen = self.screen
        players = self.players
        screen.clear(self.layers)
        y = self.top if screen.is_low else screen.height // 2 - 26
        gap = 10 if screen.is_low else 15
        if players:
            heading = f"{players} players"
            advice = f"Press {self.button_name(self.app.yes)} to start with your Versus settings."
            for player in range(players):
                x = screen.width // 2 + 22 * player - 11 * players + 2
                screen.icon(SWATCH + player, x, y + gap, 3)
            self.app.sounds.play(sounds.CHOOSE)
        else:
            heading, advice = _STATES[self.state]
        screen.text(heading, y, ALERT if self.state > agreement.AGREED else ACCENT)
        self.paragraph(advice, y + gap * (2 if players else 1), TEXT if players else QUIET)
        screen.send()
        print("snake: link " + heading.lower())

    def back(self) -> None:
        self.wire.port.deinit()
        super().back()

    def choose(self, row: tuple) -> None:
        if self.lobby.state != agreement.CONNECTED:
            return
        app = self.app
        survey = self.lobby.survey
        try:
            rules = load("levels.chosen").match_rules_of(app.choices, survey.width, survey.height)
            keep("lobby", False)  # what read the maze makes room for the offer
            # People take the first seats. The Versus page's rivals keep any seat after theirs.
            levels = app.choices.values[SEATS + survey.devices() - 1 : SEATS + 4]
            self.lobby.offer(Terms(rules, app.seed(), bytes([level for level in levels if level])))
        except ValueError as error:
            self.parent = "notice", "Bad maze", str(error), "versus"
            self.back()
        self.polled_at = clock.now()  # reading a maze must not use up the offer's time
