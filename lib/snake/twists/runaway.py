"""The apple nearest to a head runs from it, at half a snake's speed."""

from micropython import const

from snake.engine import EMPTY, FRUIT
from snake.game.game import Game

_SCARED_WITHIN = const(3)
_TURNS = (0, 1, 3)  # it runs the way that the snake is heading, or else aside


def after_step(game: Game) -> None:
    world = game.world
    if world.steps & 1:
        return
    grid = world.grid
    least = _SCARED_WITHIN + 1
    apple = index = -1
    chaser = world.snakes[0]
    while (index := grid.find(FRUIT, index + 1)) >= 0:
        for snake in world.snakes:
            if snake.alive and (gap := grid.distance(snake.head, index)) < least:
                least = gap
                apple = index
                chaser = snake
    if apple >= 0:
        for turn in _TURNS:
            cell = grid.neighbour(apple, chaser.heading + turn & 3)
            if cell >= 0 and not grid.cells[cell] and grid.distance(chaser.head, cell) > least:
                grid.put(apple, EMPTY)
                grid.put(cell, FRUIT)
                return
