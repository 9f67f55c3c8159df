"""Runs on the board: the heap and step time of the engine alone, code included."""

import gc
import time


def held() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined]


def measure(width: int, height: int) -> None:
    from snake.engine import World

    world = World(width, height, wrap=True)
    world.add_snake()
    world.add_fruit()
    heap = held() - before
    start = time.monotonic_ns()
    for _ in range(100):
        world.step()
    middle = time.monotonic_ns()
    for _ in range(100):
        world.random_free_cell()
    end = time.monotonic_ns()
    print(
        f"result engine{width} heap={heap}",
        f"step={(middle - start) // 100000} fruit={(end - middle) // 100000}",
    )


before = held()
measure(20, 14)
measure(64, 64)
