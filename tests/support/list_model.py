"""The rules of a step, written as plainly as possible with lists, to hold the engine against."""

from snake.engine import OVER, PLAYING, WON

MOVES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class ListSnake:
    def __init__(self, body, heading):
        self.body = list(body)
        self.heading = heading
        self.turns = []
        self.growth = 0
        self.alive = True

    def press(self, direction):
        last = self.turns[-1] if self.turns else self.heading
        accepted = len(self.turns) < 2 and direction not in (last, (last + 2) % 4)
        if accepted:
            self.turns.append(direction)
        return accepted


class ListGame:
    """Cells are (x, y). It draws no random numbers: whoever steps it adds the new fruit."""

    def __init__(self, width, height, wrap):
        self.width, self.height, self.wrap = width, height, wrap
        self.cells = {(x, y) for x in range(width) for y in range(height)}
        self.walls, self.fruit, self.snakes = set(), set(), []

    def next_to(self, cell, direction):
        x, y = cell[0] + MOVES[direction][0], cell[1] + MOVES[direction][1]
        return (x % self.width, y % self.height) if self.wrap else (x, y)

    def living(self):
        return [snake for snake in self.snakes if snake.alive]

    def blocked(self):
        return self.walls.union(*(snake.body for snake in self.living()))

    def free_count(self):
        return len(self.cells) - len(self.blocked() | self.fruit)

    def step(self):
        movers = self.living()
        targets = []
        for snake in movers:
            if snake.turns:
                snake.heading = snake.turns.pop(0)
            targets.append(self.next_to(snake.body[0], snake.heading))
        for snake, target in zip(movers, targets, strict=True):
            if target in self.fruit:
                continue
            if snake.growth:
                snake.growth -= 1
            else:
                snake.body.pop()
        blocked = self.blocked()
        for snake, target in zip(movers, targets, strict=True):
            if target not in self.cells or target in blocked or targets.count(target) > 1:
                snake.alive = False
            else:
                snake.body.insert(0, target)
                self.fruit.discard(target)

    def result(self):
        if len(self.snakes) > 1:
            return OVER if len(self.living()) <= 1 else PLAYING
        if not self.living():
            return OVER
        return PLAYING if self.free_count() or self.fruit else WON
