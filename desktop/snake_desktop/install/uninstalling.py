"""Plans taking the game off a drive and putting the user's files back."""

from functools import partial
from pathlib import PurePosixPath

from snake_desktop.errors import UserError
from snake_desktop.install import backups, language_files, manifest, settings_file, starters
from snake_desktop.install.drive import PARTIALS, Drive
from snake_desktop.install.manifest import Manifest
from snake_desktop.install.steps import Step


def plan_uninstall(drive: Drive) -> list[Step]:
    """Return the steps. The manifest goes last, so that an interrupted run can be repeated."""
    installed = manifest.read(drive)
    if installed is None:
        raise UserError(
            f"{drive} has no record of an install ({manifest.NAME}). If the game is there, run "
            "pocket-snake install to make one, then uninstall."
        )
    originals = {
        place.removeprefix(backups.ORIGINALS + "/"): place
        for place in drive.files_under(backups.ORIGINALS)
    }
    steps = []
    # code.py goes first and comes back last, so that no program starts without its libraries.
    for name in sorted(installed.files, key=lambda name: name != "code.py"):
        if installed.owns(name, drive.read(name)):
            steps.append(Step(f"remove {name}", partial(drive.remove, name)))
    folders = {"/".join(name.split("/")[:2]) for name in installed.files if name.count("/") > 1}
    if drive.has(name := language_files.DEFAULT_NAME):
        steps.append(Step(f"remove {name}", partial(drive.remove, name)))
    if drive.path(language_files.FOLDER).is_dir():
        folders.add(language_files.FOLDER)
    for folder in sorted(folders):
        steps.append(Step(f"remove empty folders in {folder}", partial(drive.prune, folder)))
    for name, data in starters.files().items():
        if name in installed.created and drive.read(name) == data:
            steps.append(Step(f"remove {name}", partial(drive.remove, name)))
    steps += _settings_steps(drive, installed)
    for name in sorted(originals, key=lambda name: name.startswith("code.")):
        put_back = partial(_put_back, drive, originals[name], name)
        steps.append(Step(f"put back {name}", put_back, touches_users_file=True))
    steps.append(Step(f"remove {manifest.NAME}", partial(_finish, drive, installed)))
    return steps


def changed_files(drive: Drive) -> dict[str, bytes]:
    """Return the installed files that somebody has edited since. They are never removed."""
    installed = manifest.read(drive) or Manifest()
    found = {name: drive.read(name) for name in installed.files}
    return {name: data for name, data in found.items() if data and not installed.owns(name, data)}


def _settings_steps(drive: Drive, installed: Manifest) -> list[Step]:
    name = settings_file.NAME
    settings = drive.read(name)
    if settings is None:
        return []
    undone = settings_file.as_before(settings)
    if name in installed.created and undone in (b"", drive.read(settings_file.NOTEPAD_NAME)):
        return [Step(f"remove {name}", partial(drive.remove, name))]
    if undone == settings:
        return []
    write = partial(drive.write, name, undone)
    keys = settings_file.changed_keys(settings, undone)
    return [Step(f"take {keys} out of {name}", write, touches_users_file=True)]


def _put_back(drive: Drive, place: str, name: str) -> None:
    """Restore one file. Whatever the user has put in its way since is kept in the backup."""
    path = PurePosixPath(name)
    blockers = [str(one) for one in list(path.parents)[:-1] if drive.path(str(one)).is_file()]
    drive.prune(name)
    for blocker in [*blockers, name]:
        if drive.has(blocker):
            drive.move(blocker, backups.place_for(drive, blocker, original=False))
    drive.move(place, name)


def _finish(drive: Drive, installed: Manifest) -> None:
    drive.prune(backups.FOLDER)
    for name in filter(drive.has, PARTIALS):
        drive.remove(name)
    for name in installed.created:
        top = name.partition("/")[0]
        path = drive.root / top
        if path.is_dir() and not path.is_symlink() and not drive.files_under(top):
            drive.prune(top)
    drive.remove(manifest.NAME)
