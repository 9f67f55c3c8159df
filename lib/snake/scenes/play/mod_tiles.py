"""Drawing the fruit of a round's mods, from their text, at the end of the field's sheet."""

from micropython import const

from snake.mods.drawings import picture

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.mods.running import Mod
    from snake.scenes.play.field import Field


def draw(field: "Field", mod: "Mod", tile: int) -> None:
    """A drawing is stretched or shrunk until its longer side fills the cell."""
    field.tile_of[mod.kind] = tile
    rows = picture(mod.fruit)
    width, height = len(rows[0]), len(rows)
    side = max(width, height)
    cell = field.cell
    for y in range(cell):
        row = (2 * y + 1) * side // (2 * cell) - (side - height) // 2
        for x in range(cell if 0 <= row < height else 0):
            column = (2 * x + 1) * side // (2 * cell) - (side - width) // 2
            if 0 <= column < width:
                field.sheet[tile * cell + x, y] = rows[row][column]
