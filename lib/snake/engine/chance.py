"""Random numbers that are the same on every VM and never allocate."""

__all__ = ("Chance",)


class Chance:
    """Two combined 15-bit generators. Every intermediate stays a small int (below 2**30)."""

    def __init__(self, seed: int = 1) -> None:
        self.reseed(seed)

    def reseed(self, seed: int) -> None:
        """Restart the sequence from any integer."""
        self.first = seed % 32362 + 1
        self.second = (seed // 32362 + self.first) % 31726 + 1
        # Neighbouring seeds start close together; two draws scatter them.
        self.below(1)
        self.below(1)

    def below(self, limit: int) -> int:
        """Return a number from 0 to limit - 1."""
        # One 15-bit value would favour some cells of a 64x64 field by an eighth, so join two.
        value = 0
        for _ in range(2):
            self.first = self.first * 157 % 32363
            self.second = self.second * 146 % 31727
            value = value * 32362 + (self.first - self.second) % 32362
        return value % limit
