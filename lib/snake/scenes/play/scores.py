"""The score table after a round of a match."""

from micropython import const

from snake.game.match import NOBODY, WINS_NEEDED
from snake.game.rules import RIVALS
from snake.scenes.play.panel import Panel
from snake.ui import sounds
from snake.ui.menu import TWO_BUTTON_HINT, Row
from snake.ui.tiles import ACCENT, ALERT, BLANK, CUP, DASH, QUIET, SWATCH, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.scene import Play

_WIDTH = const(116)
_NAME_WIDTH = const(46)
_FIRST_CUP = const(13)  # its place in a row of icons


class Scores(Panel):
    """Over a link, it stays until everybody has chosen to go on."""

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        session = self.session
        self.match = match = session.contest
        self.agreed = 0
        screen = self.app.screen
        font = screen.font
        self.height = 16 + font.pitch * (3 + match.players + (not self.app.has_pad))
        self.has_table = not screen.is_low and self.height <= screen.height
        self.names = [
            RIVALS[seat - 1] if skill else font.quote(f"P{seat + 1}")
            for seat, skill in enumerate(session.skills)
        ]
        for bot in session.players:
            if bot.name:
                self.names[bot.seat] = font.clip(font.quote(bot.name), _NAME_WIDTH)
        self.faulty = [bot for bot in session.players if bot.fault]
        self.layers = len(screen.overlay)
        seats = [person.seat for person in play.people]
        self.you = seats[0] if len(seats) == 1 else NOBODY
        if len(seats) == 1:
            self.names[seats[0]] = "You"
        is_over = match.champion != NOBODY
        self._draw_next()
        if is_over:
            self.app.sounds.play(sounds.VICTORY if match.champion in seats else sounds.DEFEAT)
        # Players count from 1, and a draw's winner is 0.
        wins = ",".join([str(count) for count in match.wins])
        kind = "match" if is_over else "round"
        self.announcement = f"{kind} over winner={match.winner + 1} wins={wins}"

    def _draw_next(self) -> None:
        """Show what each faulty bot did, and then the scores."""
        play = self.play
        screen = self.app.screen
        screen.clear(self.layers)
        if self.faulty:
            width = min(screen.width, 160) - 12
            place, lines = self.faulty.pop(0).fitted(screen.plain, width, 4 - screen.is_low)
            lines = [(place, ALERT)] + [(line, TEXT) for line in lines]
            self.draw(lines, [Row("OK", "yes", action=self._draw_next)])
            return
        is_over = self.match.champion != NOBODY
        rows = (
            Row("Rematch" if is_over else "Next round", "play", action=self.play_on),
            Row("Leave" if play.linked else "Quit", "home", "versus"),
        )
        extra_width = 24 if play.linked else 0
        if not self.has_table:  # the bar has everybody's wins
            self.draw([(self._heading(), ACCENT)], rows, extra_width)
        else:
            self._draw_table(rows, self.width_of(rows) + extra_width)

    def _heading(self) -> str:
        match = self.match
        if match.winner == NOBODY:
            return "A draw"
        font = self.app.screen.font
        if not self.has_table:
            phrases = ("Round to {0}", "Round to you", "{0} wins!", "You win!")
        else:
            phrases = (
                "{0} takes round {1}",
                "You take round {1}",
                "{0} wins the match!",
                "You win the match!",
            )
        phrase = phrases[2 * (match.champion != NOBODY) + (match.winner == self.you)]
        name = self.names[match.winner]
        if not font.is_translated:  # a translation leaves room for the widest name
            name = font.clip(name, _WIDTH - 4 - font.measure(phrase.format("", match.round)))
        return phrase.format(font.term(name) if name in RIVALS else name, match.round)

    def _draw_table(self, rows: "tuple[Row, ...]", rows_width: int) -> None:
        screen = self.app.screen
        match = self.match
        height, pitch = self.height, screen.font.pitch
        y = self.draw_box(_WIDTH, height, (screen.height + 12 - height) // 2)
        self.draw_rows(rows, y + 8 + pitch * (1 + match.players), rows_width, 2)
        left = (screen.width - _WIDTH) // 2
        screen.text(self._heading(), y + 1, ACCENT)
        if not self.app.has_pad:
            screen.text(TWO_BUTTON_HINT, y + height - 6 - pitch, QUIET)
        y += pitch + 4
        first = len(screen.overlay)
        for player, name in enumerate(self.names):
            icons = screen.icon(BLANK, left + 10, y, _FIRST_CUP + WINS_NEEDED)
            icons[0] = icons[1] = icons[2] = SWATCH + player
            for win in range(WINS_NEEDED):
                icons[_FIRST_CUP + win] = CUP if win < match.wins[player] else DASH
            for place, tile in enumerate(
                [icons[n] for n in range(icons.width * screen.font.is_rtl)]
            ):
                icons[icons.width - 1 - place] = tile
            screen.text(name, y, TEXT if player == match.winner else QUIET, left + 33)
            y += pitch
        self.mirror(screen.overlay, first)

    def value(self, row: Row) -> "tuple[str, int]":
        session = self.session
        if not self.agreed or row is not self.rows[0]:
            return "", QUIET
        count = sum([self.agreed >> seat & 1 for seat in range(session.devices)])
        return f"{count}/{session.devices}", ACCENT if self.agreed >> self.you & 1 else QUIET

    def tick(self, now: int) -> int:
        if self.play.linked and self.session.agreed != self.agreed:
            self.agreed = self.session.agreed
            self.show_values()
            self.app.screen.send()
        return super().tick(now)
