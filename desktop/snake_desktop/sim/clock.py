"""Virtual time, and the hand-over between the board's program and whoever drives it.

The program runs on a thread of its own, but never at the same time as its driver: the driver names
a deadline and blocks, and the program hands back when its clock gets there. So runs repeat exactly.
"""

import ctypes
import sys
import threading
import traceback
from collections.abc import Callable
from types import FrameType

STALL_SECONDS = 20.0


class PowerOff(BaseException):
    """Unwinds the program when its power is cut. No `except Exception` catches it."""


class Stalled(Exception):
    """The program spins without sleeping, drawing or reading the time."""


class Clock:
    def __init__(self) -> None:
        self.now = 0  # microseconds since the device was made
        self.powered = False
        self.running = False  # the program has started and not ended
        self.asleep = False  # it is in time.sleep, so its work for this frame is done
        self.interrupted = False  # Ctrl-C is on its way
        self._deadline = 0
        self._stop_at_sleep: Callable[[], bool] | None = None
        self._thread: threading.Thread | None = None
        self._programs_turn = threading.Semaphore(0)
        self._drivers_turn = threading.Semaphore(0)

    def start(self, program: Callable[[], None]) -> None:
        """Power on. The program does nothing until `run_to` is called."""

        def body() -> None:
            try:
                self._await_turn()
                program()
            except PowerOff:
                pass
            finally:
                self.running = False
                self._drivers_turn.release()

        self.powered = self.running = True
        self.asleep = self.interrupted = False
        self._thread = threading.Thread(target=body, name="virtual board", daemon=True)
        self._thread.start()

    def run_to(self, deadline: int, stop_at_sleep: Callable[[], bool] | None = None) -> None:
        """Run the program to the deadline, or to the first sleep at which the test holds."""
        self._deadline, self._stop_at_sleep = deadline, stop_at_sleep
        if self.running:
            try:
                self._programs_turn.release()
                self._await_program()
            except KeyboardInterrupt:
                # Freeze the program first, so that its NVM can be saved in peace.
                self._deadline = 0
                self._drivers_turn.acquire(timeout=1)
                raise
        if not self.running and stop_at_sleep is None:
            self.now = max(self.now, deadline)

    def stop(self) -> None:
        """Cut the power, wherever the program is."""
        self.powered = False
        if self.running:
            self._programs_turn.release()
        if self._thread:
            self._thread.join(0.5)
            if self._thread.is_alive():
                self._abort(self._thread)
        # A driver that was interrupted in mid-turn leaves these out of step.
        self._programs_turn = threading.Semaphore(0)
        self._drivers_turn = threading.Semaphore(0)
        self._thread = None

    def frames(self) -> list[FrameType]:
        """Return the suspended program's stack, outermost first."""
        top = sys._current_frames().get(self._thread.ident or 0) if self._thread else None
        return [frame for frame, _ in traceback.walk_stack(top)][::-1] if top else []

    def spend(self, microseconds: int) -> None:
        """Let time pass for the program, handing over to the driver at each deadline on the way."""
        end = self.now + microseconds
        if end >= self._deadline or not self.powered:
            if threading.current_thread() is not self._thread:
                return  # a test is calling into the suspended program: that takes no time
            while end >= self._deadline or not self.powered:
                self.now = max(self.now, self._deadline) if self.powered else self.now
                self._hand_over()
                if self.asleep and self.interrupted:
                    return
        self.now = end

    def sleep(self, microseconds: int) -> None:
        self.asleep = True
        stop = self._stop_at_sleep
        if stop and threading.current_thread() is self._thread and stop():
            self._hand_over()
        if not self.interrupted:
            self.spend(microseconds)
        self.asleep = False
        self.check_interrupt()

    def check_interrupt(self) -> None:
        if self.interrupted and threading.current_thread() is self._thread:
            self.interrupted = False
            raise KeyboardInterrupt

    def check_power(self) -> None:
        """Keep the `finally` blocks of a program that has lost its power from having effects."""
        if not self.powered:
            raise PowerOff

    def _hand_over(self) -> None:
        self.check_power()
        self._drivers_turn.release()
        self._await_turn()

    def _await_turn(self) -> None:
        self._programs_turn.acquire()
        self.check_power()

    def _await_program(self) -> None:
        seen = self.now
        while not self._drivers_turn.acquire(timeout=STALL_SECONDS):
            if self.now == seen:
                self.stop()
                raise Stalled(f"the program ran for {STALL_SECONDS:g} s without ever sleeping")
            seen = self.now

    @staticmethod
    def _abort(thread: threading.Thread) -> None:
        """End a program that never reaches the clock, such as `while True: pass`."""
        ident = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(PowerOff))
        thread.join(5)
