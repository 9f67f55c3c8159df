"""Tells the game's own files from somebody's work, whatever the manifest lists.

A copy by hand has no manifest, a zip's knows nothing of what it was dragged over, and a changed
clone lists its changes as if they were the game's.
"""

from dataclasses import replace

from snake_desktop import languages
from snake_desktop.install import (
    backups,
    compiling,
    language_files,
    payload,
    reinstall_notice,
    releases,
    settings_file,
    starters,
)
from snake_desktop.install.drive import Drive
from snake_desktop.install.manifest import Manifest, digest

PACKAGE = "lib/snake/"
MARKS = (PACKAGE + "__init__.py", PACKAGE + "__init__.mpy")  # by these a drive holds the game
PYTHONS_CACHE = "/__pycache__/"
# These are made for each install.
GENERATED = (reinstall_notice.NAME, reinstall_notice.EARLIER_NAME, settings_file.DEFAULT_NAME)


def survey(drive: Drive, installed: Manifest | None) -> Manifest:
    """Return the manifest that the drive should have had.

    A file that is neither a release's nor this version's gets no fingerprint: it may hold
    somebody's work, so it is backed up, and never deleted.
    """
    record = installed or Manifest()
    sources = payload.package_files() | payload.library_files(payload.ALL_LIBRARIES)
    sources |= payload.start_files() | language_files.all_files()
    files = dict(record.files)
    for name in record.files:
        data = drive.read(name)
        if data is not None and _is_stock(name, data, sources):
            files[name] = [digest(data)]
        elif record.owns(name, data):
            files[name] = []
    for name in drive.files_under(language_files.FOLDER):
        data = drive.read(name) or b""
        if _is_stock(name, data, sources):
            files[name] = [digest(data)]
        elif language_files.is_sound(data) and not (name in sources and record.owns(name, data)):
            files.pop(name, None)  # somebody's own language, or their correction of one
    if not _holds_the_game(drive):
        return replace(record, files=files)
    for name in [*drive.files_under("lib"), *payload.start_files()]:
        source = _source_of(name)
        data = drive.read(name)
        if name in files or data is None or not (name.startswith(PACKAGE) or source in sources):
            continue
        is_stock = _is_stock(name, data, sources)
        if name.startswith(PACKAGE):
            is_named = source in sources or source in releases.fingerprints()
            ours = is_stock or is_named or installed is None
        elif name.startswith("lib/"):
            # Adafruit's source may be the user's own copy, unless theirs is in the backup.
            compiled_here = is_stock and name != source
            ours = compiled_here or (installed is None and _is_backed_up(drive, source))
        else:
            ours = is_stock
        if ours:
            files[name] = [digest(data)] if is_stock else []
    if installed is None:
        record.created = [
            name for name, data in starters.files().items() if drive.read(name) == data
        ]
    return replace(record, files=files)


def languages_to_offer(drive: Drive, surveyed: Manifest) -> list[str]:
    """Return the game's languages, less those for which the drive has a pack of somebody's own."""
    usable = language_files.usable(drive)
    return [
        code
        for code in languages.packs()
        if code not in usable or language_files.name_of(code) in surveyed.files
    ]


def is_cut_short(found: bytes, whole: bytes) -> bool:
    """Whether a file looks like an interrupted copy, and not like one with lines deleted."""
    return found != whole and whole.startswith(found) and not found.endswith(b"\n")


def _holds_the_game(drive: Drive) -> bool:
    source, compiled = (drive.read(name) or b"" for name in MARKS)
    return b'"""Pocket Snake' in source[:20] or compiling.is_ours(MARKS[1], compiled)


def _source_of(name: str) -> str:
    return compiling.source_name(name) if name.endswith(".mpy") else name


def _is_stock(name: str, data: bytes, sources: dict[str, bytes]) -> bool:
    """Whether nothing is lost with this file: a release, this version or Python made it."""
    if name in GENERATED or PYTHONS_CACHE in name or releases.wrote(name, data):
        return True
    source = sources.get(_source_of(name))
    if source is None or not name.endswith(".mpy"):
        return data == source
    return compiling.is_available() and data == compiling.compile_file(_source_of(name), source)


def _is_backed_up(drive: Drive, source: str) -> bool:
    twins = (source, compiling.compiled_name(source))
    return any(drive.has(f"{backups.ORIGINALS}/{name}") for name in twins)
