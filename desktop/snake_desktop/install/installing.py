"""Plans an install or an upgrade.

The manifest is written before the files that it lists, and every step is a rename or a removal.
So whichever step is the last to happen, the next run can tell whose each file is.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from snake import VERSION
from snake_desktop.errors import UserError
from snake_desktop.install import (
    adopting,
    backups,
    language_files,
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


def plan_install(
    drive: Drive,
    board: str,
    source: bool,
    remember: bool = False,
    language: str = "",
    spare_packs: bool = True,
) -> list[Step]:
    """Return the steps that make this drive hold the game. There are none if it does already.

    With `remember`, the manifest tells later installs to use source too. With no `language`, the
    drive keeps its own. `spare_packs` are the other languages, as far as there is room.
    """
    old_settings = settings_file.read(drive)
    settings = settings_file.with_language(settings_file.with_board(old_settings, board), language)
    for data in (old_settings, settings):
        settings_file.require_readable(data)
    game = payload.game_files(board, settings, source)
    before = adopting.survey(drive, manifest.read(drive))
    offered = adopting.languages_to_offer(drive, before)
    chosen = language_files.default_of(drive, settings)
    needed = [code for code in offered if code == chosen]
    spare = [code for code in offered if code != chosen and spare_packs]
    # The player may have picked any of these in Options. That holds until SNAKE_LANGUAGE changes.
    in_use = [code for code in spare if language_files.name_of(code) in before.files]
    if chosen != language_files.default_of(drive, old_settings):
        in_use = []

    def plan_with(codes: list[str]) -> _Plan:
        files = language_files.files([*needed, *codes]) | game
        return _plan_files(
            drive, before, files, settings, Manifest(VERSION, board, source=remember)
        )

    plan = _fullest(plan_with, spare, in_use)
    if not plan.fits():
        raise plan.too_full()
    leftovers = filter(drive.has, PARTIALS)
    return [Step(f"remove {name}", partial(drive.remove, name)) for name in leftovers] + plan.steps


def _fullest(
    plan_with: Callable[[list[str]], "_Plan"], spare: list[str], in_use: list[str]
) -> "_Plan":
    """Return the plan with the most languages. One that is in use goes only if it cannot fit."""
    everything = plan_with(spare)
    if everything.fits(language_files.LEFT_FREE):
        return everything
    codes: list[str] = []
    best = plan_with(codes)
    for code in dict.fromkeys([*in_use, *spare]):
        plan = plan_with([*codes, code])
        if plan.fits(0 if code in in_use else language_files.LEFT_FREE):
            best = plan
            codes.append(code)
    return best


def _plan_files(
    drive: Drive, before: Manifest, files: dict[str, bytes], settings: bytes, after: Manifest
) -> "_Plan":
    """Plan for exactly these files and settings, and list them in the manifest `after`."""
    old_settings = settings_file.read(drive)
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
    after.created = sorted(created)
    for name, data in files.items():
        # A library that the user already had stays theirs, and so survives an uninstall.
        if name in changed or name in before.files or not name.startswith("lib/adafruit_"):
            after.files[name] = [digest(data)]
    during = replace(after, files=dict(after.files))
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
    # The game stops at a language that has no pack, so the pack comes before the setting.
    for name in [name for name in changed if name.startswith(language_files.FOLDER)]:
        plan.write("copy", name, changed.pop(name))
    if settings != old_settings:
        keys = settings_file.changed_keys(old_settings, settings)
        plan.write(f"set {keys} in", settings_file.NAME, settings)
    for name, data in (examples | changed).items():
        plan.write("copy", name, data)
    if during != after:
        plan.write("write", manifest.NAME, after.to_bytes())
    return plan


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

    def fits(self, left_free: int = 0) -> bool:
        """Whether every step has room, and this much is free at the end."""
        has_room = not self.steps or self._space.needed() <= self._drive.free_bytes()
        return has_room and self._space.left_free() >= left_free

    def too_full(self) -> TooFull:
        needed, free = self._space.needed(), self._drive.free_bytes()
        return TooFull(
            f"{self._drive} is too full: the game needs {-(-needed // 1024)} KB and "
            f"{free // 1024} KB is free. Delete some files, empty the drive's trash, and try again."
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
        if str(folder) not in (".", "lib") and not drive.files_under(str(folder)):
            drive.prune(str(folder))
