"""Choosing the cells and tiles that one game needs, and joining them into its field's sheet."""

import bitmaptools
import displayio
from micropython import const

from snake import memory
from snake.engine import FRUIT, KINDS, SNAKE, WALL
from snake.game.game import Game
from snake.scenes.play.field import BODY_SHAPES, SHAPES, Field
from snake.ui import layout, sheets
from snake.ui.tiles import (
    A_PART,
    FAINT,
    FLOOR_TILES,
    FLOORS,
    GLANCES,
    PALE,
    RUNNER,
    SKIN_TILES,
    SKINS,
    TAILS,
    THINGS,
    WALLS,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.scene import Play

# Cell by cell, until it repeats: 0 is bare, 1 has the region's mark, and 2 its motif.
_FLOOR = b"0010000200001001000020000100001200000100002000100100000020001000000"


def lay_field(play: "Play") -> Field:
    """Return a round's field, with the largest cells that the screen and the heap allow."""
    screen = play.app.screen
    game = play.session.game
    rules = game.rules
    display = screen.display
    cell = layout.fitting_cell(display.width, display.height, rules.width, rules.height)
    skins = bytes(range(len(play.session.skills)))
    if play.solo:
        own, rivals = play.skin, rules.region or 1
        skins = bytes((own * (own != rivals), rivals) if rules.rival else (own,))
    seats = [each.seat for each in play.people]
    usual = layout.cell_sizes(display.width, display.height)[1]  # as the field's block is made for
    # With many skins, a large screen's largest cells would need too large a sheet.
    is_modest = cell <= 12 or len(skins) + len(seats) <= 3
    if cell > usual and is_modest and memory.is_ample(len(skins) > 1, bool(screen.pack)):
        try:
            return Field(screen, game, cell, skins, seats, play.region)
        except (MemoryError, OSError):
            pass  # what is free lies in pieces, or the screen was turned after the install
    return Field(screen, game, min(cell, usual), skins, seats, play.region)


def join(field: Field, game: Game, region: int) -> None:
    """Give a field the things, the floor, the skins, a lone snake's ghost, and mods' fruit."""
    rules = game.rules
    parts = [(THINGS + kind // A_PART, kind) for kind in range(0, KINDS, A_PART)]
    parts.append((WALLS + region - 1, WALL))
    if rules.runaway:
        parts.append((RUNNER, FRUIT))
    field.floor = bytes([(0, KINDS, KINDS + 1)[digit & 3] for digit in _FLOOR])
    end = KINDS + FLOOR_TILES
    field.tile_of = bytearray(range(SNAKE))
    for seat, skin in enumerate(field.skins + b"\0" * (len(field.skins) == 1)):
        is_ghost = seat == len(field.skins)
        parts.append((PALE if is_ghost else SKINS + 2 * skin, end))
        if seat in field.people:
            parts.append((SKINS + 2 * skin + 1, end + GLANCES))
        field.tile_of.extend(bytes([end + shape for shape in SHAPES]))
        end += BODY_SHAPES if is_ghost else SKIN_TILES if seat in field.people else GLANCES
    screen, cell = field.screen, field.cell
    fruiting = [mod for mod in game.mods if mod.fruit]
    memory.release_field_block()
    count = max(end + len(fruiting), memory.USUAL_TILES if cell <= 12 else 0)
    field.sheet = sheet = displayio.Bitmap(count * cell, cell, 16)
    with sheets.open_file(screen.art(cell)) as file:
        if not rules.puzzle:  # which does not glide
            field.tails = sheets.take(file, TAILS)
        field.tiles = sheets.sprite(sheet, screen.palette, cell, rules.width, rules.height)
        for part, tile in parts:
            bitmaptools.blit(sheet, sheets.take(file, part), tile * cell, 0)
        # The floor is stored as a stencil, which takes a quarter of the space.
        left = KINDS * cell
        bitmaptools.fill_region(sheet, left, 0, left + FLOOR_TILES * cell, cell, FAINT)
        stencil = sheets.take(file, FLOORS + region - 1)
        bitmaptools.blit(sheet, stencil, left, 0, skip_source_index=1)
    for tile, mod in enumerate(fruiting, end):
        from snake.scenes.play import mod_tiles

        mod_tiles.draw(field, mod, tile)
