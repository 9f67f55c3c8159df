"""A maze file with settings or things in it: a level, played on a field of its own size."""

from micropython import const

from snake.game.level_layout import lay_out
from snake.game.maze_drawing import THINGS, Drawing, title
from snake.game.rules import SKILLS, Level, Setting, settings

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The twists that things bring. (name, the marks)
_TWISTS = (("portals", "123"), ("keys", "ab"), ("crumble", "~"), ("patrol", "cC"))
_NOT_IN_FILES = ("width", "height", "match", "region")
_RENAMED = {"world": "region"}  # from a file's name for a setting to the rules'
_SWITCH = {"no": 0, "off": 0, "false": 0, "yes": 1, "on": 1, "true": 1}
_MOST_CREATURES = 8


def read(drawing: Drawing, block: "bytearray | None" = None) -> Level:
    """Return the level, with the `settings` of the rules that it makes. Raises MazeError."""
    width, height = drawing.width, len(drawing.rows)
    if min(width, height) < 4:
        raise drawing.error(0, f"a level is at least 4x4, not {width}x{height}")
    marks = {mark: sum(row.count(mark) for row in drawing.rows) for mark in THINGS}  # how many
    values: dict[str, Any] = {name: 1 for name, own in _TWISTS if any(marks[mark] for mark in own)}
    drawn = list(values)
    values.update({"width": width, "height": height, "extras": 0, "goal": marks["@"]})
    for line, name, value in drawing.settings:
        if not setting_called(name):
            mods = values.get("mods", ())
            values["mods"] = _with_mods(mods, drawing, line, name, value)
            continue
        values[_RENAMED.get(name, name)] = _setting(drawing, line, name, value)
        if name in drawn and not values[name]:
            raise drawing.error(line, f"the drawing needs {name}")
        if name in ("portals", "patrol") and values[name] and name not in drawn:
            raise drawing.error(line, f"draw the {name} with {' '.join(dict(_TWISTS)[name])}")
    _check_things(drawing, marks, values)

    level = lay_out(drawing, values, block)
    level.settings = values
    return level


def setting_called(name: str) -> "Setting | None":
    """Return the setting that a file means by this name."""
    for setting in settings():
        if _RENAMED.get(name, name) == setting.name and name not in _NOT_IN_FILES:
            return setting
    return None


def value_of(setting: Setting, text: str) -> "int | None":
    """Return a value as the rules hold it, or None if the setting cannot have it."""
    if setting.name == "rival":
        return {SKILLS[skill].lower(): skill for skill in range(1, setting.most + 1)}.get(text)
    if setting.most == 1:
        return _SWITCH.get(text)
    is_number = 0 < len(text) < 6 and not text.strip("0123456789")
    return int(text) if is_number and setting.least <= int(text) <= setting.most else None


def _setting(drawing: Drawing, line: int, name: str, text: str) -> int:
    setting = setting_called(name)
    assert setting
    value = value_of(setting, text)
    if value is not None:
        return value
    if name == "rival":
        raise drawing.error(line, "rival must be easy, normal or hard")
    if setting.most == 1:
        raise drawing.error(line, f"{name} must be yes or no")
    raise drawing.error(line, f"{name} must be a number from {setting.least} to {setting.most}")


def _with_mods(
    mods: "tuple[str, ...]", drawing: Drawing, line: int, name: str, value: str
) -> "tuple[str, ...]":
    """Return the mods after `mods: plum, sprout`, or `sprout: yes` as for a twist."""
    from snake.mods import files

    is_on = _SWITCH.get(value)
    if name in ("mods", "mod"):
        asked = value.split(",")
    elif not files.path_of(name):
        raise drawing.error(line, f"no setting is called '{title(name[:19])}'")
    elif is_on is None:
        raise drawing.error(line, f"{name} must be yes or no")
    else:
        asked = [name] * is_on
    try:
        mods = files.in_order(list(mods) + asked)
    except ValueError as error:
        raise drawing.error(line, str(error)) from None
    for mod in mods:
        if not files.path_of(mod):
            raise drawing.error(line, f"the mod {title(mod)} is not in {files.place.folder}")
    return mods


def _check_things(drawing: Drawing, marks: "dict[str, int]", values: "dict[str, int]") -> None:
    def refuse(mark: str, cause: str) -> None:
        row = max(y for y, row in enumerate(drawing.rows) if mark in row)
        raise drawing.error(drawing.first_line + row, cause)

    for mark in "123":
        if marks[mark] not in (0, 2):
            refuse(mark, f"portal {mark} must be drawn exactly twice")
    for key in "ab":
        if marks[key.upper()] and not marks[key]:
            refuse(key.upper(), f"door {key.upper()} has no key {key}")
    for mark, name in (("E", "exit"), ("$", "golden apple")):
        if marks[mark] > 1:
            refuse(mark, "a second " + name)
    if marks["c"] + marks["C"] > _MOST_CREATURES:
        refuse("c" if marks["c"] else "C", f"more than {_MOST_CREATURES} creatures")
    if marks["E"] and not values["goal"]:
        refuse("E", "an exit needs apples (@) or a goal")
    if marks["@"] and not values["goal"]:
        refuse("@", "drawn apples need a goal above 0")
    if 0 < marks["@"] < values["goal"] and not values.get("rival"):
        refuse("@", f"too few apples for a goal of {values['goal']}")
    if values.get("boss") and not (values.get("rival") and values["goal"]):
        raise drawing.error(0, "a boss needs a rival and a goal")
    if values.get("rival"):
        if marks["o"]:
            refuse("o", "in a duel both snakes begin with three cells")
        for mark in "E@":
            if marks[mark]:
                refuse(mark, "a duel has no exit and no drawn apples")
        for name in ("puzzle", "extras", "rocks", "speed_up"):
            if values.get(name):
                raise drawing.error(0, f"a duel cannot have {name}")
            values[name] = 0
        if values.get("gentle") and not values["goal"]:
            raise drawing.error(0, "a gentle duel needs a goal")
        values["longer_wins"] = values.get("longer_wins", 1)
