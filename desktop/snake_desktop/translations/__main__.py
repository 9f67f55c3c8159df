"""Bring the template and the .po files up to date with the game, and build the packs."""

import argparse
import sys
from pathlib import Path

from snake_desktop.errors import UserError
from snake_desktop.paths import language_packs
from snake_desktop.translations import catalogs, scripts
from snake_desktop.translations.notes import FOLDER


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m snake_desktop.translations", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these; a new one is begun")
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a stale file")
    asked = parser.parse_args(arguments)
    files: dict[Path, bytes] = {}
    faults = []
    for code in asked.codes or catalogs.codes():
        path = FOLDER / f"{code}.po"
        built = catalogs.build(path)
        files[path] = built.text.encode()
        files[language_packs() / f"{code.lower()}.bin"] = built.pack
        faults += [f"{path.name}: {fault}" for fault in built.faults]
        print(f"{code}: {len(built.pack)} bytes, {len(built.untranslated)} phrases untranslated")
    if not asked.codes:
        files[catalogs.TEMPLATE] = catalogs.template_text().encode()
        files[language_packs() / "LICENSES.txt"] = scripts.licences().encode()
        orphans = set(language_packs().glob("*.bin")) - set(files)
        faults += [f"{path.name} has no .po file" for path in sorted(orphans)]
    for path, data in files.items():
        if not path.exists() or path.read_bytes() != data:
            if asked.check:
                faults.append(f"{path.name} is stale: run {parser.prog}")
            else:
                path.write_bytes(data)
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except UserError as error:
        sys.exit(str(error))
