"""Joining a room."""

import asyncio
import contextlib

from snake_desktop.errors import UserError
from snake_desktop.net import room
from snake_desktop.net.cable import Cable

_ANSWER_S = 5
_HEARTBEAT_S = 1.0
_UNSENT_BYTES = 16384


class Guest(Cable):
    """A cable to a host. If the host goes, it falls silent, as a pulled cable does."""

    def __init__(self, address: str, port: int, code: str) -> None:
        self._writer: asyncio.StreamWriter | None = None
        self._was_quiet = True
        super().__init__(self._join(address, port, code))

    async def _join(self, address: str, port: int, code: str) -> None:
        where = room.show_address(address, port)
        try:
            opening = asyncio.open_connection(address, port)
            reader, self._writer = await asyncio.wait_for(opening, _ANSWER_S)
            self._writer.write(room.GREETING + code.encode() + b"\n")
            answer = await asyncio.wait_for(reader.read(1), _ANSWER_S)
        except (OSError, UnicodeError, asyncio.TimeoutError) as error:
            raise UserError(f"cannot join {where}: {room.cause(error)}") from error
        if answer != room.WELCOME:
            why = {room.WRONG_CODE: "wrong room code", room.FULL: "the room already has five"}
            raise UserError(f"cannot join {where}: {why.get(answer, 'it is not a Snake room')}")
        self.status = f"Joined {where}"
        self._listening = asyncio.create_task(self._listen(reader))
        self._beat()

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(1024):
                self._deliver(data)
        self.status = "The host has gone"
        self._hang_up()

    def _beat(self) -> None:
        """Tell the host that this simulator is still there while its game sends nothing."""
        if self._was_quiet:
            self._send(room.HEARTBEAT)
        self._was_quiet = True
        self._loop.call_later(_HEARTBEAT_S, self._beat)

    def _send(self, data: bytes) -> None:
        writer = self._writer
        self._was_quiet = False
        if (
            writer
            and not writer.is_closing()
            and writer.transport.get_write_buffer_size() < _UNSENT_BYTES
        ):
            writer.write(data)

    def _hang_up(self) -> None:
        if self._writer:
            self._writer.close()
