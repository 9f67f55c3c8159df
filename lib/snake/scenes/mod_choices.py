"""Which mods the player has chosen, as twists and as a theme, and a round that waits for one."""

from micropython import const

from snake import ModError
from snake.board import system
from snake.mods import files
from snake.options import THEME
from snake.save.store import MODS_KEY, PAUSED_KEY, SHELVED_KEY
from snake.scenes import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

_MOST_LISTED = const(24)


def restore(app: "App") -> bool:
    """Take up the choices at the start. Return whether that has led to a notice."""
    choices = ModChoices(app)
    app.options.mods = tuple(choices.on)
    if system.has_hung():  # running a mod may be what hung
        return False
    shelved = app.store.get(SHELVED_KEY)
    if shelved and not (app.store.get(PAUSED_KEY) or system.restarted()) and _can_go_on(shelved):
        app.store.put({PAUSED_KEY: shelved, SHELVED_KEY: b""})
    return not choices.apply_theme(*app.home())


def _can_go_on(data: bytes) -> bool:
    from snake.save import resuming

    try:
        resuming.unpack(data)
    except ModError:
        return False
    except ValueError:
        pass  # resuming will say so
    return True


def shelve(app: "App", error: ModError) -> None:
    """Put a paused round whose mod is missing or faulty where the next round will not erase it."""
    store = app.store
    if not store.get(SHELVED_KEY):
        store.put({SHELVED_KEY: store.get(PAUSED_KEY), PAUSED_KEY: b""})
    app.go("notice", "Paused round", f"{error}\nThe round is kept for that mod.", "title")


class NewTheme(Scene):
    """On the way back to Options. Running a theme's file needs the heap that the page takes."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        if ModChoices(app).apply_theme("options"):
            app.go("options")


class Offer:
    """What a page says of a mod. It is read from the text, so that listing a mod never runs it."""

    def __init__(self, name: str, path: str) -> None:
        self.name = self.label = name
        self.path = path
        self.about = ""
        self.is_theme = has_hook = False
        try:
            for line in files.lines(path) if path else ():
                first = line.replace("=", " ").replace("(", " ").split()[:2]
                if not first or line[0] in " \t":
                    continue
                if first[0] == "NAME":
                    self.label = _quoted(line) or name
                elif line[0] in "\"'" and not self.about:
                    self.about = _quoted(line)
                self.is_theme = self.is_theme or first[0] == "THEME"
                has_hook = has_hook or (first[0] == "def" and first[-1] in files.HOOKS)
        except (OSError, ValueError):
            pass  # playing it will say what is wrong
        self.is_twist = has_hook or not self.is_theme


def _quoted(line: str) -> str:
    """Return the first words in quotes. The font would draw braces as arrows."""
    start = min([place for place in (line.find('"'), line.find("'")) if place >= 0] or [-1])
    words = line[start:].lstrip(line[start]).split(line[start])[0] if start >= 0 else ""
    return words[:80].strip().replace("{", "(").replace("}", ")")


class ModChoices:
    """They are stored as the theme's name, or nothing, and then those that are on, with "/"s."""

    def __init__(self, app: "App") -> None:
        self.app = app
        try:
            names = app.store.get(MODS_KEY).decode().split("/")
        except UnicodeError:
            names = [""]
        self.theme, self.on = names[0], names[1 : 1 + files.MOST]
        self.has_more = False  # than are listed

    def pack(self) -> bytes:
        return "/".join([self.theme] + self.on).encode()

    def offers(self) -> "list[Offer]":
        """Return the mods to list. One that is on is always there, so that it can be put off."""
        paths = dict.fromkeys(self.on, "")
        for name, path in files.installed():
            if len(paths) < _MOST_LISTED or name in self.on or name == self.theme:
                paths[name] = paths.get(name) or path
            else:
                self.has_more = True
        return [Offer(name, paths[name]) for name in sorted(paths)]

    def switch(self, name: str) -> bool:
        """Put a mod on or off. Return False if too many are on."""
        if name in self.on:
            self.on.remove(name)
        elif len(self.on) < files.MOST:
            self.on = sorted(self.on + [name])
        else:
            return False
        self.app.options.mods = tuple(self.on)
        return True

    def theme_label(self) -> str:
        path = self.theme and files.path_of(self.theme)
        return Offer(self.theme, path).label if path else ""

    def step_theme(self, change: int) -> None:
        """The mods' themes come after the game's own, and are laid over its first."""
        options = self.app.options
        own = len(THEME.labels)
        names = [offer.name for offer in self.offers() if offer.is_theme]
        place = own + names.index(self.theme) if self.theme in names else options[THEME]
        place = (place + change) % (own + len(names))
        self.theme, options[THEME] = ("", place) if place < own else (names[place - own], 0)

    def apply_theme(self, *then: str) -> bool:
        """Use the theme from the next scene on. If it is faulty, say so on the way to `then`."""
        screen = self.app.screen
        screen.inks = {}
        screen.tinted = -1
        if self.theme and not screen.one_bit and files.path_of(self.theme):
            from snake.game.game import Game
            from snake.game.rules import Rules
            from snake.mods.drawings import inks

            try:
                mod = Game(Rules(width=4, height=4, mods=(self.theme,))).mods[0]
                screen.inks = inks(mod.variables.get("THEME", {}))
            except ModError as error:
                self.app.go("bad_mod", error, *then)
                return False
        return True
