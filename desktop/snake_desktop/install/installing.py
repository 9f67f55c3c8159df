"""Plans an install or an upgrade.

The manifest is written before the files that it lists, and every step is a rename or a removal.
So whichever step is the last to happen, the next run can tell whose each file is.
"""

from functools import partial
from pathlib import PurePosixPath

from snake import VERSION
from snake_desktop.errors import UserError
from snake_desktop.install import (
    adopting,
    backups,
    manifest,
    payload,
    settings_file,
    shadows,
    starters,
)
from snake_desktop.install.drive import PARTIALS, Drive
from snake_desktop.install.manifest import Manifest, digest
from snake_desktop.install.space import Space
from snake_desktop.install.steps import Step


class TooFull(UserError):
    """The plan would fill the drive."""


def plan_install(drive: Drive, board: str, source: bool, remember: bool = False) -> list[Step]:
    """Return the steps that make this drive hold the game. There are none if it does already.

    With `remember`, the manifest tells later installs to use source too.
    """
    old_settings = settings_file.read(drive)
    settings = settings_file.with_board(old_settings, board)
    for data in (old_settings, settings):
        settings_file.require_readable(data)
    files = payload.game_files(board, settings, source)
    before = adopting.survey(drive, manifest.read(drive))
    present = {name: drive.read(name) for name in {*files, *before.files}}
    changed = {name: data for name, data in files.items() if present[name] != data}
    stale = stale_files(drive, before, files)
    # Files of the game that this install does not have, and that may hold somebody's work.
    edited = [
        name
        for name in sorted(before.files.keys() - {*files, *stale})
        if present[name] is not None and _is_the_games(before, name)
    ]

    made = ["lib", settings_file.NAME] if settings != old_settings else ["lib"]
    created = {*before.created, *(name for name in made if not drive.path(name).exists())}
    is_new = not _starts_like(present["code.py"] or b"", files["code.py"])
    examples = starters.wanted(drive, before, is_new)
    created |= examples.keys()
    after = Manifest(VERSION, board, created=sorted(created), source=remember)
    for name, data in files.items():
        # A library that the user already had stays theirs, and so survives an uninstall.
        if name in changed or name in before.files or not name.startswith("lib/adafruit_"):
            after.files[name] = [digest(data)]
    during = Manifest(VERSION, board, dict(after.files), after.created, remember)
    during.files |= {name: before.files[name] for name in edited}
    for name in [*changed, *(mark for mark in adopting.MARKS if mark in stale)]:
        if before.owns(name, present[name]):
            during.files[name] = [*after.files.get(name, ()), digest(present[name] or b"")]

    plan = _Plan(drive)
    # These make room for the new manifest. Until it is there, the marks show whose the rest are.
    for name in stale:
        if name not in adopting.MARKS:
            plan.remove(name)
    if drive.read(manifest.NAME) != during.to_bytes():
        plan.write("write", manifest.NAME, during.to_bytes())
    for name in stale:
        if name in adopting.MARKS:
            plan.remove(name)
    for name in edited:
        plan.back_up(name, original=False)
    for name in shadows.find(drive, files):
        inside = drive.files_under(name) if drive.path(name).is_dir() else [name]
        if not inside or not set(inside) <= {*stale, *edited}:
            plan.back_up(name, original=True)
    # The user's program goes first, so that it is not restarted with half of its libraries gone.
    for name in reversed(changed):
        found = present[name]
        if found is None or before.owns(name, found):
            continue
        if not (name in before.files and adopting.is_cut_short(found, changed[name])):
            ours = _is_the_games(before, name) or _starts_like(found, files[name])
            plan.back_up(name, original=not ours)
    if settings != old_settings:
        plan.write("set SNAKE_BOARD in", settings_file.NAME, settings)
    for name, data in (examples | changed).items():
        plan.write("copy", name, data)
    if during != after:
        plan.write("write", manifest.NAME, after.to_bytes())
    if plan.steps:
        plan.require_space()
    leftovers = filter(drive.has, PARTIALS)
    return [Step(f"remove {name}", partial(drive.remove, name)) for name in leftovers] + plan.steps


class _Plan:
    """The steps so far, and the space that they take."""

    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self._space = Space(drive)
        self.steps: list[Step] = []
        for name in PARTIALS:
            self._space.remove(name)

    def write(self, verb: str, name: str, data: bytes) -> None:
        self._space.write(name, len(data))
        write = partial(self._drive.write, name, data)
        self.steps.append(Step(f"{verb} {name}", write, name == settings_file.NAME))

    def remove(self, name: str) -> None:
        self._space.remove(name)
        self.steps.append(Step(f"remove old {name}", partial(_remove, self._drive, name)))

    def back_up(self, name: str, original: bool) -> None:
        place = backups.place_for(self._drive, name, original)
        self._space.move(name, place)
        move = partial(_move, self._drive, name, place)
        self.steps.append(Step(f"move {name} to {place}", move, touches_users_file=True))

    def require_space(self) -> None:
        needed, free = self._space.needed(), self._drive.free_bytes()
        if needed > free:
            raise TooFull(
                f"{self._drive} is too full: the game needs {-(-needed // 1024)} KB and "
                f"{free // 1024} KB is free. Delete some files, empty the drive's trash, and try "
                "again."
            )


def stale_files(drive: Drive, installed: Manifest, files: dict[str, bytes]) -> list[str]:
    """Return the files of an earlier install that this one does not have."""
    gone = sorted(installed.files.keys() - files.keys())
    return [name for name in gone if installed.owns(name, drive.read(name))]


def _is_the_games(installed: Manifest, name: str) -> bool:
    """Whether a file in lib is the game's whatever it now holds, so that uninstall must drop it."""
    fingerprints = installed.files.get(name)
    return fingerprints is not None and (name.startswith(adopting.PACKAGE) or not fingerprints)


def _starts_like(found: bytes, ours: bytes) -> bool:
    """Whether a code.py or boot.py is the game's, edited or of another version."""
    return found.splitlines()[:1] == ours.splitlines()[:1] and b"Pocket Snake" in found


def _move(drive: Drive, name: str, place: str) -> None:
    drive.move(name, place)
    if name.startswith(adopting.PACKAGE):
        _prune_above(drive, name)


def _remove(drive: Drive, name: str) -> None:
    drive.remove(name)
    _prune_above(drive, name)


def _prune_above(drive: Drive, name: str) -> None:
    # An empty folder would be imported in place of a module of the same name.
    for folder in PurePosixPath(name).parents:
        if len(folder.parts) > 1 and not drive.files_under(str(folder)):
            drive.prune(str(folder))
