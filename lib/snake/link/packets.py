"""Packets of one size. Only the first byte has its top bit set, so a reader cannot stay lost.

docs/protocol.md has the format. Nothing in this folder knows a clock or a pin: `poll` is told how
many milliseconds have passed, and a port is anything with the `readinto` and `write` of a UART
whose reads never wait.
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

VERSION = const(3)  # raise it with any change to the packets, or to what a match does with a turn

# Where things are in a packet.
KIND = const(1)  # kind << 4 | a hop count or a seat
ID = const(2)
BODY = const(5)
CHECK = const(16)
SIZE = const(19)

NOTHING = const(-1)
HELLO = const(0)
OFFER = const(1)
PLAY = const(2)
BYE = const(3)
LACKS = const(4)
OTHER_VERSION = const(8)

MODULUS = const(2097143)  # the largest prime that fits three 7-bit bytes
_BASE = const(509)  # the largest prime whose products stay small ints
_START = const(0x80)


def mix(total: int, value: int) -> int:
    """Add a value of up to 22 bits to a running hash."""
    return (total * _BASE + value) % MODULUS


def checksum(data: bytearray, length: int) -> int:
    """Return what `mix` makes of the first bytes, starting from 1."""
    total = 1
    for index in range(length):
        total = (total * _BASE + data[index]) % MODULUS
    return total


def get_number(data: bytearray, at: int) -> int:
    """Read 21 bits from three bytes."""
    return data[at] << 14 | data[at + 1] << 7 | data[at + 2]


def put_number(data: bytearray, at: int, number: int) -> None:
    """Write the low 21 bits of a number to three bytes."""
    data[at] = number >> 14 & 127
    data[at + 1] = number >> 7 & 127
    data[at + 2] = number & 127


def new_packet(kind: int, low: int, identity: int) -> bytearray:
    """Return a packet with an empty body."""
    packet = bytearray(SIZE)
    packet[0] = _START | VERSION
    packet[KIND] = kind << 4 | low
    put_number(packet, ID, identity)
    return packet


class Wire:
    """A port that carries packets. It allocates nothing, whatever arrives."""

    def __init__(self, port: "Any") -> None:
        self.port = port
        self.packet = bytearray(SIZE)  # the one that `receive` has just returned
        self._filled = 0
        self._chunk = bytearray(SIZE)
        self._chunk_at = self._chunk_end = 0

    def send(self, packet: bytearray) -> None:
        """Add the checksum and write."""
        put_number(packet, CHECK, checksum(packet, CHECK))
        self.port.write(packet)

    def receive(self) -> int:
        """Return the kind of the next sound packet, or NOTHING if none has arrived yet."""
        packet = self.packet
        chunk = self._chunk
        # A bounded look, so that endless noise cannot hold up the game.
        for _ in range(8):
            if self._chunk_at == self._chunk_end:
                self._chunk_at = 0
                self._chunk_end = self.port.readinto(chunk) or 0
                if not self._chunk_end:
                    break
            filled = self._filled
            for index in range(self._chunk_at, self._chunk_end):
                byte = chunk[index]
                if byte >= _START:
                    packet[0] = byte
                    filled = 1
                elif filled:
                    packet[filled] = byte
                    filled += 1
                    if filled == SIZE:
                        filled = 0
                        if checksum(packet, CHECK) == get_number(packet, CHECK):
                            self._filled = 0
                            self._chunk_at = index + 1
                            ours = packet[0] == _START | VERSION
                            return packet[KIND] >> 4 if ours else OTHER_VERSION
            self._filled = filled
            self._chunk_at = self._chunk_end
        return NOTHING
