"""Where each picture and colour is. `snake_desktop.art` lays the files out in this order."""

from micropython import const

# Inks of the palette.
FAINT = const(4)
ALERT = const(7)
ACCENT = const(8)
WATER = const(9)
STONE = const(10)
QUIET = const(11)
PAPER = const(12)
TEXT = const(13)

# The parts of common.bin.
FONT = const(0)
ADVANCES = const(1)
BAR = const(2)  # and then for one bit
LOGO = const(4)  # and then a lower one
ICON_NAMES = const(6)
ACCENTS = const(7)  # the font with them, and then how letters are spelt
FIRST_LEVEL = const(9)  # the adventure's sixty, as packed rules
ICONS = const(69)  # one for each name

# The parts of the file for a size of cell.
ONE_BIT = const(1)  # the size in the name of the file for a screen of one bit
A_PART = const(8)  # tiles; a larger part would need a larger block of heap to pass through
FLOOR_TILES = const(2)
THINGS = const(0)  # a tile for each kind of cell, in four parts
RUNNER = const(4)
TAILS = const(5)
PALE = const(6)  # the straights and bends of a crashed snake
CRASH = const(7)
WALLS = const(8)  # one for each region
SCENERY = const(13)  # likewise
FLOORS = const(18)  # likewise: FLOOR_TILES, with one bit a pixel
SKINS = const(23)  # two for each: up to GLANCES, and the rest

# A skin is 2 straights, 4 bends, 4 tails, and 4 heads each looking ahead, left and right.
# The straights and bends then come again, with an apple inside.
GLANCES = const(14)
BULGES = const(22)
SKIN_TILES = const(28)

# The score bar's sheet starts with the ten digits.
BLANK = const(10)
APPLE = const(11)  # then the three special fruits
STAR = const(12)
CUP = const(15)
HEART = const(16)
TIME = const(17)  # a third, two thirds and a whole
CURSOR = const(20)
SIREN = const(21)
PLUS = const(22)
CLOCK = const(23)
FROST = const(24)
FLAME = const(25)  # two frames
DASH = const(27)
ARROW = const(28)  # one for each direction
SLASH = const(32)
LATE = const(33)  # the clock, past par
MOON = const(34)
LENGTH = const(35)
SHIELD = const(36)
SWATCH = const(37)  # one for each skin
