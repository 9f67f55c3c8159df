"""From the options to the rules of a round, and back."""

from micropython import const

from snake import options
from snake.game.rules import CAMPAIGN, CUSTOM, MAZES, OBSTACLES, WRAP, Rules, custom_twists
from snake.options import MAZE, MAZE_NAMES, MODE, MODES
from snake.save.option_values import Options
from snake.save.records import OWN_MAZE

_NARROWEST_SMALL_FIELD = const(40)


def rules_of(chosen: Options, width: int, height: int) -> Rules:
    """Return the rules, but for what the campaign adds. Raises ValueError for a bad maze file."""
    rules = Rules(width=width, height=height, extras=1)
    rules.speed = chosen[options.SPEED] + 1
    rules.speed_up = chosen[options.SPEED_UP]
    rules.fruits = 2 * chosen[options.FRUITS] + 1
    for name in MODES[chosen[MODE]][2]:
        setattr(rules, name, 1)
    if chosen[MODE] == CUSTOM:
        rules.mods = chosen.mods
        for twist in custom_twists():
            setattr(rules, twist.name, chosen[options.switch_of(twist)])
    elif chosen[MODE] == MAZES and chosen[MAZE] == OWN_MAZE:
        from snake.game import maze_file

        rules.level = level = maze_file.load(chosen.maze_file, width, height)
        for name, value in level.settings.items():
            setattr(rules, name, value)
    elif chosen[MODE] == MAZES:
        from snake.game.mazes import built_in

        rules.level = built_in(chosen[MAZE], width, height)
    return rules


def match_rules_of(chosen: Options, width: int, height: int) -> Rules:
    rules = rules_of(chosen, width, height)
    rules.longer_wins = chosen[options.LONGER_WINS]
    return rules


def options_of(rules: Rules, maze_file: str) -> Options:
    """Return the options that a paused round of format 1, which does not say, was played with."""
    chosen = Options()
    chosen[options.SPEED] = rules.speed - 1
    chosen[options.SPEED_UP] = rules.speed_up
    chosen[options.FRUITS] = rules.fruits // 2
    chosen[options.SMALL] = rules.width >= _NARROWEST_SMALL_FIELD
    level = rules.level
    if rules.goal:
        chosen[MODE] = CAMPAIGN
    elif level:
        chosen[MODE] = MAZES
        chosen[MAZE] = OWN_MAZE
        chosen.maze_file = maze_file or level.name + ".txt"
        if level.name in MAZE_NAMES:
            from snake.game.mazes import built_in

            number = MAZE_NAMES.index(level.name)
            maze = built_in(number, rules.width, rules.height)
            if level.cells == maze.cells:
                chosen[MAZE] = number
    elif rules.wrap or rules.rocks:
        chosen[MODE] = WRAP if rules.wrap else OBSTACLES
    return chosen
