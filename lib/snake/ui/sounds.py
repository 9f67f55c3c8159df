"""Short tunes, played a note at a time from the frame loop so that nothing waits for them."""

from micropython import const

from snake.board import clock

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.board.handheld import Speaker

# Pairs of pitch in Hz and length in ms.
MOVE = (880, 20)
CHOOSE = (1047, 30, 1568, 40)
EAT = (784, 30, 1175, 40)
BONUS = (1047, 40, 1319, 40, 1568, 40, 2093, 80)
SLOWED = (1047, 90, 880, 120, 698, 160, 587, 220)
BURNT = (2349, 20, 1245, 20, 2637, 20, 1109, 20, 2217, 20, 932, 20, 1865, 40)
OPENING = (659, 50, 988, 50, 1319, 50, 1976, 110)  # of a door or an exit
RECORD = (1319, 60, 1568, 60, 2093, 60, 2637, 180)
BUMP = (196, 50)
ALARM = (1397, 50, 1047, 50, 698, 80)
DEATH = (392, 70, 311, 70, 233, 90, 156, 180)
ROUND_WON = (784, 60, 1047, 60, 1319, 140)
DEFEAT = (523, 140, 466, 140, 415, 140, 311, 320)
VICTORY = (1047, 90, 1319, 90, 1568, 90, 1319, 70, 2093, 240)


class Sounds:
    """Plays one tune at a time; a new one cuts the last short."""

    def __init__(self, speaker: "Speaker") -> None:
        self.speaker = speaker
        self.muted = False
        self.tune: tuple[int, ...] = ()
        self.place = self.lift = 0
        self.due = 0

    def play(self, tune: "tuple[int, ...]", lift: int = 0) -> None:
        """Start a tune at the next tick, raised by `lift` eighths of its pitch."""
        if not self.muted:
            self.lift = lift
            self.tune = tune
            self.place = 0

    def hush(self) -> None:
        """Cut off a tune that has begun, before slow work would stretch its note."""
        if self.place:
            self.tune = ()
            self.place = self.lift = 0
        self.speaker.silence()

    def tick(self, now: int) -> None:
        """Move on to the next note when it is due. Call it while `tune` is not empty."""
        if self.place and clock.between(self.due, now) < 0:
            return
        if self.place == len(self.tune):
            self.hush()
        else:
            self.speaker.tone(self.tune[self.place] * (8 + self.lift) // 8)
            self.due = clock.after(now, self.tune[self.place + 1])
            self.place += 2
