"""The moment after a round's last step. Its pictures have a sheet that play need not hold."""

import displayio
from micropython import const

from snake.board import clock
from snake.engine import EMPTY, EXIT, SHUT, SNAKE, Snake
from snake.scenes import Scene
from snake.ui import sheets, sounds
from snake.ui.tiles import CRASH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.field import Field
    from snake.scenes.play.scene import Play

_BURST = const(0)  # and one more frame after it
_PALE_TAIL = const(2)  # one for each direction
_DAZED_HEAD = const(6)

_FADE_MS = const(400)
_MASH_MS = const(250)  # presses this soon were meant for the snake
_FLASH_MS = const(100)
_DIVE_MS = const(600)


class Marks:
    """Sprites over the field, until the next `field.reveal()`."""

    def __init__(self, field: "Field") -> None:
        self.field = field
        self.sheet = sheets.load(CRASH, field.screen.art(field.cell))
        self.palette = sheets.see_through(field.screen.palette)

    def add(self, tile: int, index: int) -> displayio.TileGrid:
        mark = sheets.sprite(self.sheet, self.palette)
        mark[0] = tile
        mark.x = self.field.x(index)
        mark.y = self.field.y(index)
        self.field.marks.insert(0, mark)
        return mark

    def burst(self, snake: Snake) -> displayio.TileGrid:
        """Add a burst where a crashed snake's nose touches."""
        burst = self.add(_BURST, snake.head)
        cell = self.field.cell
        display = self.field.display
        reach = cell * 3 // 4
        x = burst.x + (0, reach, 0, -reach)[snake.heading]
        y = burst.y + (-reach, 0, reach, 0)[snake.heading]
        # At the screen's edge, half of it stays in view.
        burst.x = max(-cell // 2, min(x, display.width - cell // 2))
        burst.y = min(y, display.height - cell // 2)
        return burst


class Crash(Scene):
    """The crashes flash, and a solo snake goes pale from head to tail or dives into its exit.

    A press skips that.
    """

    def __init__(self, play: "Play") -> None:
        super().__init__(play.app)
        self.play = play
        self.marks = Marks(play.field)
        snakes = play.session.world.snakes
        self.bursts = [self.marks.burst(each) for each in snakes if each.length and each.crashes]
        self.snake = snakes[0]
        self.next_cell = self.snake.head
        self.pale = 0 if len(snakes) == 1 and self.bursts else self.snake.length  # cells
        level = play.session.game.rules.level
        self.above = 0  # cells of a diving snake that are still to be seen
        if level and level.cells[self.snake.head] == SHUT and not self.bursts:
            self.above = self.snake.length - 1
            self.next_cell = self.snake.tail
            play.field.put(self.snake.head, EXIT)
        if not play.solo:
            self._count_win()
        if any(snakes[person.seat].alive for person in play.people):
            self.app.sounds.play(sounds.ROUND_WON)
        else:
            self.app.sounds.play(sounds.DEATH)

    def _count_win(self) -> None:
        """A match counts against each skill of rival in it. It is saved before anything moves."""
        session = self.play.session
        skills = [skill for skill in (1, 2, 3) if skill in list(session.skills)]
        is_fair = max(session.skills) <= 3  # a bot could be anybody's accomplice
        people = [person.seat for person in self.play.people]
        if skills and is_fair and session.contest.champion in people:
            from snake.save.progress import WINS, Progress

            progress = Progress(self.app.store)
            for skill in skills:
                progress.numbers[WINS + skill - 1] += 1
            try:
                self.app.store.put(progress.changes())
            except MemoryError:  # a full save needs a block that a large match may not leave
                self.app.unsaved.update(progress.changes())

    def press(self, button: int) -> None:
        since = clock.between(self.play.shown_at, self.app.buttons.pressed_at)
        if self.play.solo and since >= _MASH_MS:
            self._draw(_DIVE_MS)
            self.play.session.due_in = 0

    def tick(self, now: int) -> int:
        self._draw(clock.between(self.play.shown_at, now))
        return 8

    def _draw(self, elapsed: int) -> None:
        field = self.play.field
        snake = self.snake
        while self.above > max(0, (snake.length - 1) * (_DIVE_MS - elapsed) // _DIVE_MS):
            self._draw_in_tail()
        elapsed = min(elapsed, _FADE_MS)
        while self.pale < min(snake.length, 1 + snake.length * elapsed // _FADE_MS):
            index = self.next_cell
            content = field.grid.cells[index]
            if index in (snake.head, snake.tail):
                field.put(index, EMPTY)
                first = _DAZED_HEAD if index == snake.head else _PALE_TAIL
                self.marks.add(first + (content & 3), index)
            else:
                field.put(index, field.tile_of[content + SNAKE])  # the sheet's next skin
            self.next_cell = field.grid.neighbour(index, content >> 2 & 3)
            self.pale += 1
        flash = _BURST + elapsed // _FLASH_MS % 2
        for burst in self.bursts:
            if burst[0] != flash:
                burst[0] = flash
        field.send()

    def _draw_in_tail(self) -> None:
        """Only the picture changes: the game keeps the snake as it won."""
        field = self.play.field
        cells = field.grid.cells
        field.put(self.next_cell, EMPTY)
        self.next_cell = index = field.grid.neighbour(self.next_cell, cells[self.next_cell] & 3)
        self.above -= 1
        if self.above:
            field.put(index, field.tile_of[self.snake.mark | (cells[index] & 3) * 5])
