"""The campaign: the built-in mazes in order, a number of apples in each, and three lives."""

from micropython import const

from snake.game.rules import CAMPAIGN_MAZES

_FIRST_GOAL = const(8)
_LIVES = const(3)


class Campaign:
    """Where a campaign stands between rounds. Anything unreadable is a new campaign.

    Points made at one `difficulty` do not carry over to another, which has its own record.
    """

    def __init__(self, stored: bytes = b"", difficulty: int = 0) -> None:
        self.difficulty = difficulty
        self.maze = 0
        self.lives = _LIVES
        self.score = 0  # from the mazes that are cleared
        if len(stored) >= 5 and stored[0] < CAMPAIGN_MAZES and 1 <= stored[1] <= _LIVES:
            self.maze = stored[0]
            self.lives = stored[1]
            if stored[5:6] in (b"", bytes((difficulty,))):
                self.score = min(99999, int.from_bytes(stored[2:5], "little"))

    @property
    def goal(self) -> int:
        """The apples to eat in the present maze."""
        return _FIRST_GOAL + self.maze

    @property
    def ended(self) -> bool:
        """Whether the last maze is cleared or the last life lost."""
        return self.maze == CAMPAIGN_MAZES or not self.lives

    def pack(self) -> bytes:
        """Return the bytes that `Campaign` reads. An ended campaign starts afresh."""
        if self.ended:
            return b""
        score = self.score.to_bytes(3, "little")
        return bytes((self.maze, self.lives)) + score + bytes((self.difficulty,))

    def record(self, cleared: bool, score: int) -> None:
        """Take in an attempt. A failed one's points go, or dying would pay."""
        if cleared:
            self.maze += 1
            self.score = score
        else:
            self.lives -= 1
