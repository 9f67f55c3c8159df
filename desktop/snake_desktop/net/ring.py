"""The host's stand-in for the cables: each member's packets go to the next member."""

import io
from collections.abc import Callable

from snake.link.packets import HELLO, NOTHING, OTHER_VERSION, Wire

_IDLE_S = 1.5


class Member:
    """One simulator. `deliver` sends bytes to it."""

    def __init__(self, deliver: Callable[[bytes], None]) -> None:
        self.deliver = deliver
        self.wire = Wire(None)
        self.heard_at = 0.0


class Ring:
    """Holds only simulators that have opened Link, and lets none in while a match is on.

    With real cables, a device on another screen breaks the ring. Here it is stepped over.
    """

    def __init__(self) -> None:
        self._members: list[Member] = []
        self._closed_until = 0.0

    def remove(self, member: Member) -> None:
        """Close the ring over a member that has hung up."""
        if member in self._members:
            self._members.remove(member)

    def carry(self, sender: Member, data: bytes, now: float) -> None:
        """Pass on the whole, sound packets in some bytes, so that no change of ring cuts one."""
        wire = sender.wire
        wire.port = stream = io.BytesIO(data)
        while True:
            drained = stream.tell() == len(data)
            kind = wire.receive()
            if kind != NOTHING:
                self._carry_packet(sender, kind, now)
            elif drained:
                return

    def _carry_packet(self, sender: Member, kind: int, now: float) -> None:
        sender.heard_at = now
        in_lobby = kind in (HELLO, OTHER_VERSION)
        if in_lobby and now >= self._closed_until:
            self._members = [each for each in self._members if now - each.heard_at < _IDLE_S]
            if sender not in self._members:
                self._members.append(sender)
        members = self._members
        if sender in members and len(members) > 1:
            if not in_lobby:
                self._closed_until = now + _IDLE_S
            members[(members.index(sender) + 1) % len(members)].deliver(bytes(sender.wire.packet))
