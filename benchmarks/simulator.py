"""Measures the simulator on this computer: `python benchmarks/simulator.py`.

It opens the real window, so it needs a screen or Xvfb. Times are this process's CPU time, which
other programs disturb less than they do the wall clock. The display server's share is left out.
"""

import statistics
import time

import pygame

from snake_desktop import catalog
from snake_desktop.sim.device import Device
from snake_desktop.sim.machine import INSTANT
from snake_desktop.window.player import Player
from snake_desktop.window.view import FRAMES_A_SECOND, View

SCALE = 2
FRAMES = 1200
REAL_SECONDS = 5
HEADLESS_MS = 60_000


def frame_times(player: Player) -> list[float]:
    times = []
    for _ in range(FRAMES):
        began = time.process_time()
        player.frame(1000 / FRAMES_A_SECOND)
        times.append((time.process_time() - began) * 1000)
    return times


def cpu_percent(player: Player) -> float:
    """Run the window's own loop for a while, and return the share of one core that it took."""
    pygame.time.set_timer(pygame.QUIT, REAL_SECONDS * 1000, loops=1)
    cpu, wall = time.process_time(), time.monotonic()
    player.run(lambda: "")
    return 100 * (time.process_time() - cpu) / (time.monotonic() - wall)


def measure() -> dict[str, str]:
    """Return each figure by its name. The moving game is the title's demo."""
    figures = {}
    with (
        Device(catalog.DEFAULT, seed=1, timing=INSTANT) as device,
        View(device.board, SCALE) as view,
    ):
        player = Player(device, view)
        device.until("snake: title")
        figures["CPU, idle on the title"] = f"{cpu_percent(player):.1f}% of a core"
        device.until("snake: demo")
        figures["CPU, a snake gliding"] = f"{cpu_percent(player):.1f}% of a core"
        times = frame_times(player)
        figures["Frame time, median"] = f"{statistics.median(times):.1f} ms"
        figures["Frame time, 99th percentile"] = f"{statistics.quantiles(times, n=100)[98]:.1f} ms"
    with Device(catalog.DEFAULT, seed=1) as device:
        device.until("snake: demo")
        began = time.process_time()
        device.wait(HEADLESS_MS)
        speed = HEADLESS_MS / 1000 / (time.process_time() - began)
        figures["Headless, a snake gliding"] = f"{speed:.0f} times real time"
    return figures


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:<30}{figure}")
