"""One round for one to five snakes: the engine's step, the score, and the twists."""

from array import array

from micropython import const

from snake.engine import FRUIT, GOLD, OVER, PLAYING, Snake, World
from snake.game.rules import STEP_MS, Rules
from snake.twists import TWISTS, load, number_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.mods.running import Mod

MAX_SCORE = const(99999)  # what the score bar can show
TRAIL = const(24)  # steps until a floor that crumbles everywhere mends
SLOW_STEPS = const(30)
ARRIVAL = number_of("arrival")
HEAD_START = const(5)  # apples, in a race, for a snake that came with its length
MOD_NUMBERS = const(8)  # that each mod has, at the end of the counters
_FIRST_LENGTH = const(3)
_GOLD_WORTH = const(10)  # apples


class Game:
    """The same rules, seed and turns always give the same round. A step allocates nothing."""

    mods: "tuple[Mod, ...]" = ()

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.world = World(rules.width, rules.height)
        count = TWISTS[-1].number + 1 + MOD_NUMBERS * len(rules.mods)
        self.counters = array("H", bytes(2 * count))
        self.extra_steps = rules.width + rules.height  # long enough to cross the field
        modules = [load(twist.name) for twist in TWISTS if getattr(rules, twist.name)]
        if rules.mods:
            from snake.mods.loading import load as load_mods

            self.mods = load_mods(self)
            modules += self.mods
        self._lay, self._begin, self._aimed, self._moved, self._ate, self._after_step = (
            [getattr(module, hook) for module in modules if hasattr(module, hook)]
            for hook in ("lay", "begin", "aimed", "moved", "ate", "after_step")
        )
        self.moves = bytearray()  # in a puzzle, the direction of each step
        self._zero()

    def _zero(self) -> None:
        self.score = 0
        self.eaten = 0  # apples
        self.speed = self.rules.speed  # also what a fruit scores
        self.slow_left = 0  # steps that take half as long again
        self.extra_left = 0  # steps until the special fruit goes
        self.alarm = self.has_gold = False
        # For each snake, the cell + 1 that fell at each recent step.
        self.trail: array[int] = array("H")
        for number in range(len(self.counters)):
            self.counters[number] = 0

    def clear(self, seed: int) -> None:
        """Leave nothing but the level."""
        self._zero()
        self.seed = seed
        self.world.reset(seed)
        if self.rules.level:
            cells = self.rules.level.cells
            for index in range(len(cells)):
                if cells[index]:
                    self.world.grid.put(index, cells[index])
        for hook in self._lay:
            hook(self)

    def populate(self, *bodies: "list[int]") -> None:
        """Lay these snakes, by default the solo one, and the fruit on a cleared field."""
        level = self.rules.level
        for body in bodies or (level.body if level else None,):
            self.world.add_snake(body)
        if level and self.rules.rival and not bodies:
            self.world.add_snake([len(level.cells) - 1 - index for index in level.body])
        for _ in range(self.fruits()):
            self.world.add_fruit()
        self.start()

    def start(self) -> None:
        """Tell the twists that the snakes and the fruit are laid."""
        for hook in self._begin:
            hook(self)

    def fruits(self) -> int:
        """Return how many apples are kept on the field: none, if a solo level has its own."""
        rules = self.rules
        return 0 if rules.level and rules.level.has(FRUIT) and not rules.match else rules.fruits

    def apples_to_go(self, snake: Snake) -> int:
        """Return how far a snake is from the goal. In a race, whatever made it longer counts."""
        is_race = len(self.world.snakes) > 1
        if is_race and self.rules.arrival and snake is self.world.snakes[0]:
            return self.rules.goal - HEAD_START - self.counters[ARRIVAL]
        return self.rules.goal - (snake.length - _FIRST_LENGTH if is_race else self.eaten)

    def begin(self, seed: int) -> None:
        """Lay out a solo round."""
        self.clear(seed)
        self.populate()

    def step_ms(self) -> int:
        """Return how long the coming step should take."""
        usual = STEP_MS[self.speed - 1]
        return usual * 3 // 2 if self.slow_left else usual

    def add_points(self, points: int) -> None:
        self.score = min(MAX_SCORE, self.score + points)

    def step(self) -> int:
        """Make a step if the round is still on, and return `world.result`."""
        if self.world.result == PLAYING:
            self.aim()
            self.move()
        return self.world.result

    def aim(self) -> int:
        """Work out the coming step, and return whether the first snake crashes."""
        self.world.aim()
        for hook in self._aimed:
            hook(self)
        return self.world.snakes[0].crashes

    def move(self) -> None:
        """Make the step that `aim` has just worked out."""
        world = self.world
        world.move()
        if world.result == OVER:
            return
        for hook in self._moved:
            hook(self)
        for snake in world.snakes:
            if snake.ate:
                self.eaten += snake.ate == FRUIT
                if snake is world.snakes[0]:
                    self.add_points(self.speed * (_GOLD_WORTH if snake.ate == GOLD else 1))
                    self.has_gold = self.has_gold or snake.ate == GOLD
                was = world.result
                for hook in self._ate:
                    hook(self, snake)
                    if world.result != was:
                        return
        if world.result == PLAYING:
            for hook in self._after_step:
                hook(self)
