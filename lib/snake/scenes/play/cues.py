"""What is heard and seen when something happens to a moving snake. None of it allocates."""

import displayio
from micropython import const

from snake.engine import BONUS, FRUIT, GOLD, KINDS, SHRINK, SLOW, Snake
from snake.game.session import Session
from snake.scenes.play.field import Field
from snake.ui import sheets, sounds
from snake.ui.tiles import BLANK, CUP, FLAME, FROST, PAPER, PLUS, STAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_RISE_MS = const(120)  # for each of a pop-up's places
_PLACES = const(4)
_STREAK_STEPS = const(14)  # an apple this soon after the last goes on with a streak
_LONGEST_STREAK = const(8)


class Cues:
    """`best` is the score to pass, or -1 where points do not count."""

    def __init__(self, field: Field, session: Session, out: sounds.Sounds, best: int) -> None:
        screen = field.screen
        self.field = field
        self.session: Any = session
        self.game = game = session.game
        self.snakes = [game.world.snakes[seat] for seat in field.people]
        self.sounds = out
        self.best = best
        self._score = game.score
        self._length = game.world.snakes[0].length
        self._living = self._count_living()
        self._alarm = game.alarm
        self._streak = self._ate_at = self._pop_place = self._mark_tile = 0
        self.age_ms = 0  # of the pop-up
        self._popping = self._mark_cell = self._mark_drawn = -1
        self._tiles = bytearray(3)
        palette = sheets.see_through(screen.palette, PAPER)
        self._pop = sheets.sprite(screen.icons, palette, 6, 3)
        self._mark = sheets.sprite(screen.icons, palette, 6)
        group = displayio.Group(scale=screen.zoom)
        for layer in (self._pop, self._mark):
            layer.hidden = True
            group.append(layer)
        field.marks.append(group)

    def after_step(self) -> bool:
        """Sound the step's cues, and return whether the bar may have changed."""
        game = self.game
        has_news = game.score != self._score  # as a mod can have it at any step
        for snake in game.world.snakes:
            if snake.ate:
                has_news = True
                if snake in self.snakes:
                    self._on_eating(snake)
        self._score = game.score
        if game.rules.puzzle and self.session.refused:
            self.sounds.play(sounds.BUMP)
        living = self._count_living()
        if living < self._living or game.alarm != self._alarm:
            self.sounds.play(sounds.DEATH if living < self._living else sounds.ALARM)
            self._living = living
            self._alarm = game.alarm
            has_news = True
        has_news = has_news or self._mark_cell >= 0
        if game.rules.extras:
            self._place_mark()
        if self._pop.hidden:
            self.age_ms = 0  # or it would grow too large for a small int
        return has_news or game.extra_left + game.rules.par + game.rules.puzzle > 0

    def draw_one(self) -> bool:
        """Move the mark or the pop-up if that is due, and return whether it was."""
        pop = self._pop
        place = self.age_ms // _RISE_MS
        if self._mark_cell != self._mark_drawn:
            self._draw_mark()
        elif self._popping >= 0 and not pop.hidden:
            pop.hidden = True
        elif self._popping >= 0:
            self._draw_pop()
        elif pop.hidden or place == self._pop_place:
            return False
        elif place >= _PLACES:
            pop.hidden = True
        else:
            self._pop_place = place
            pop.y = max(pop.y - 1, self.field.top // self.field.screen.zoom)
        self.field.send()
        return True

    def _count_living(self) -> int:
        living = 0
        for snake in self.game.world.snakes:
            living += snake.alive
        return living

    def _on_eating(self, snake: Snake) -> None:
        game = self.game
        ate = snake.ate
        self.field.gulp = snake.head
        if ate == FRUIT:
            is_soon = self._ate_at and game.world.steps - self._ate_at <= _STREAK_STEPS
            self._streak = min(self._streak + 1, _LONGEST_STREAK) if is_soon else 0
            self._ate_at = game.world.steps
        if 0 < self.best < game.score and self._score <= self.best:
            self.sounds.play(sounds.RECORD)
            self._pop_up(snake, BLANK, CUP, BLANK)
        else:
            if ate == FRUIT and game.rules.goal and not game.apples_to_go(snake):
                self.sounds.play(sounds.OPENING)
            elif ate == FRUIT:
                self.sounds.play(sounds.EAT, self._streak)
            elif ate == SLOW or ate == SHRINK:  # noqa: SIM109 (a tuple of imported names allocates)
                self.sounds.play(sounds.SLOWED if ate == SLOW else sounds.BURNT)
            else:
                is_prize = ate == BONUS or ate == GOLD or ate >= KINDS  # not a tuple, likewise
                self.sounds.play(sounds.BONUS if is_prize else sounds.OPENING)
            points = max(0, min(99, game.score - self._score))
            if self.best >= 0:
                self._pop_up(
                    snake, PLUS if points > 9 else BLANK, points // 10 or PLUS, points % 10
                )
            elif ate == GOLD:
                self._pop_up(snake, BLANK, STAR, BLANK)

    def _pop_up(self, snake: Snake, first: int, second: int, third: int) -> None:
        self._popping = snake.head
        self._tiles[0] = first
        self._tiles[1] = second
        self._tiles[2] = third

    def _draw_pop(self) -> None:
        field = self.field
        zoom = field.screen.zoom
        pop = self._pop
        for place in range(3):
            pop[place] = self._tiles[place]
        # Beside the way that the snake is going, not across it.
        is_level = self.snakes[0].heading & 1
        x = field.x(self._popping) // zoom + (-9 if is_level else field.cell // zoom - 3)
        right = (field.left + field.grid.width * field.cell) // zoom
        pop.x = max(-6 if pop[0] == BLANK else 0, min(x, right - 18))
        y = field.y(self._popping) - 8 * zoom * is_level
        pop.y = (
            y if y >= field.top else field.y(self._popping) + field.cell + _PLACES * zoom
        ) // zoom
        pop.hidden = False
        self._popping = -1
        self.age_ms = self._pop_place = 0

    def _place_mark(self) -> None:
        """Frost clings to a slowed snake's neck, and a flame to a burning tail."""
        game = self.game
        snake = game.world.snakes[0]
        self._mark_cell = -1
        if snake.length < self._length or snake.ate == SHRINK:
            self._mark_cell = snake.tail
            self._mark_tile = FLAME + (game.world.steps & 1)
        elif game.slow_left:
            self._mark_cell = game.world.grid.neighbour(snake.head, snake.heading ^ 2)
            self._mark_tile = FROST
        self._length = snake.length

    def _draw_mark(self) -> None:
        field = self.field
        mark = self._mark
        self._mark_drawn = index = self._mark_cell
        mark.hidden = index < 0
        if index >= 0:
            mark[0] = self._mark_tile
            mark.x = (field.x(index) + field.cell // 2) // field.screen.zoom - 2
            mark.y = (field.y(index) + field.cell // 2) // field.screen.zoom - 4
