"""Hosting a room: who gets in, and who is put out."""

import asyncio
import contextlib
import secrets
import time

from snake_desktop.errors import UserError
from snake_desktop.net import room
from snake_desktop.net.cable import Cable
from snake_desktop.net.ring import Member, Ring

MOST_GUESTS = 4
MOST_AT_DOOR = 16
DOOR_S = 3.0  # to give the code
SILENCE_S = 30.0  # longer than the game waits, so an outage that it would survive is survived
BYTES_PER_S = 11520  # what a real cable carries
BURST_BYTES = 32768  # what may pile up in an outage and arrive at once


class Host(Cable):
    """A cable into a ring of this simulator and its guests."""

    def __init__(self, address: str, port: int) -> None:
        self.code = room.new_code()
        self.port = port
        self._ring = Ring()
        self._own = Member(self._deliver)
        self._server: asyncio.Server | None = None
        self._at_door: list[asyncio.StreamWriter] = []
        self._guests: list[asyncio.StreamWriter] = []
        super().__init__(self._listen(address))

    async def _listen(self, address: str) -> None:
        try:
            self._server = await asyncio.start_server(self._serve, address, self.port)
        except (OSError, UnicodeError) as error:
            where = room.show_address(address, self.port)
            raise UserError(f"cannot host on {where}: {room.cause(error)}") from error
        self.port = self._server.sockets[0].getsockname()[1]
        self.status = f"Room code {self.code} at {room.show_address(address, self.port)}"

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with (
            contextlib.closing(writer),
            contextlib.suppress(OSError, EOFError, asyncio.TimeoutError),
        ):
            answer = await self._answer(reader, writer)
            writer.write(answer)
            if answer == room.WELCOME:
                await self._relay(reader, writer)

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> bytes:
        # The longest wait goes first: silent strangers cannot keep out a guest, who speaks at once.
        if len(self._at_door) == MOST_AT_DOOR:
            self._at_door.pop(0).close()
        self._at_door.append(writer)
        expected = room.GREETING + self.code.encode() + b"\n"
        try:
            greeting = await asyncio.wait_for(reader.readexactly(len(expected)), DOOR_S)
        finally:
            if writer in self._at_door:
                self._at_door.remove(writer)
        if not secrets.compare_digest(greeting, expected):
            return room.WRONG_CODE
        return room.WELCOME if len(self._guests) < MOST_GUESTS else room.FULL

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(packet: bytes) -> None:
            # A guest that does not read loses packets, and costs no memory.
            if not writer.is_closing() and writer.transport.get_write_buffer_size() < BURST_BYTES:
                writer.write(packet)

        member = Member(deliver)
        self._guests.append(writer)
        allowance, before = float(BURST_BYTES), time.monotonic()
        try:
            while data := await asyncio.wait_for(reader.read(1024), SILENCE_S):
                now = time.monotonic()
                allowance = min(BURST_BYTES, allowance + (now - before) * BYTES_PER_S) - len(data)
                before = now
                if allowance < 0:
                    return
                self._ring.carry(member, data, now)
        finally:
            self._guests.remove(writer)
            self._ring.remove(member)

    def _send(self, data: bytes) -> None:
        self._ring.carry(self._own, data, time.monotonic())

    def _hang_up(self) -> None:
        if self._server:
            self._server.close()
        for writer in self._at_door + self._guests:
            writer.close()
