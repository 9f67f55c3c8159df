"""Enough apples win the round, or open the level's exit. Between snakes, it is a race to them."""

from snake.engine import EXIT, FRUIT, SHUT, WON, Snake
from snake.game.game import Game
from snake.twists import number_of

COUNTER = number_of("goal")  # the exit's cell + 1


def lay(game: Game) -> None:
    game.counters[COUNTER] = game.world.grid.find(SHUT) + 1


def moved(game: Game) -> None:
    snakes = game.world.snakes
    if snakes[0].head + 1 == game.counters[COUNTER] and len(snakes) == 1:
        game.world.result = WON


def ate(game: Game, snake: Snake) -> None:
    if snake.ate == FRUIT and game.eaten == game.rules.goal and len(game.world.snakes) == 1:
        if (index := game.world.grid.find(SHUT)) >= 0:
            game.world.grid.put(index, EXIT)
        else:
            game.world.result = WON


def after_step(game: Game) -> None:
    if len(game.world.snakes) > 1:
        for snake in game.world.snakes:
            if snake.alive and game.apples_to_go(snake) <= 0:
                game.world.end_with(snake)  # so a dead heat goes to the first seat
