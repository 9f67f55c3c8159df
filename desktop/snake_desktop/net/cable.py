"""The simulator's end of a link: a byte pipe, with the sockets on a thread of their own."""

import asyncio
import threading
import time
from collections.abc import Coroutine
from typing import Any

_INBOX_BYTES = 4096  # like a UART's buffer, it drops what does not fit
_LONGEST_LAG_S = 0.05


class Cable:
    """What a simulated UART reads and writes. `Host` and `Guest` supply the other end."""

    def __init__(self, opening: Coroutine[Any, Any, None]) -> None:
        self.status = ""  # one short line for the window
        self._inbox = bytearray()
        self._inbox_lock = threading.Lock()
        self._real_start: float | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="link", daemon=True)
        self._thread.start()
        try:
            asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        except BaseException:
            self.close()
            raise

    @property
    def in_waiting(self) -> int:
        """Return how many bytes `read` could give."""
        return len(self._inbox)

    def read(self, limit: int) -> bytes:
        """Return up to `limit` bytes that have arrived, without waiting."""
        with self._inbox_lock:
            data = bytes(self._inbox[:limit])
            del self._inbox[:limit]
        return data

    def reset_input_buffer(self) -> None:
        """Forget what has arrived."""
        self.read(_INBOX_BYTES)

    def write(self, data: bytes) -> None:
        """Send bytes to the next device in the ring, without waiting."""
        self._loop.call_soon_threadsafe(self._send, bytes(data))

    def keep_pace(self, virtual_ms: float) -> None:
        """Sleep until real time has caught up with a virtual clock, which the others cannot see."""
        now = time.monotonic()
        start = now - virtual_ms / 1000
        # After falling behind, a clock must not race: to it, the others would seem to have gone.
        if self._real_start is None or start - self._real_start > _LONGEST_LAG_S:
            self._real_start = start
        if start < self._real_start:
            time.sleep(self._real_start - start)

    def close(self) -> None:
        """Send what has been written, hang up, and stop the thread."""
        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def _deliver(self, data: bytes) -> None:
        with self._inbox_lock:
            self._inbox += data[: _INBOX_BYTES - len(self._inbox)]

    def _send(self, data: bytes) -> None:
        raise NotImplementedError

    def _hang_up(self) -> None:
        """Close every socket, so that the tasks reading them end."""
        raise NotImplementedError

    async def _stop(self) -> None:
        self._hang_up()
        if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(tasks, timeout=1)
