"""Copy the game to a board's CIRCUITPY drive, or upgrade it there."""

import argparse
from dataclasses import replace

from snake import VERSION
from snake.board.wiring import HOMEMADE
from snake_desktop import languages
from snake_desktop.errors import UserError
from snake_desktop.install import (
    arguments,
    backups,
    choosing,
    compiling,
    fitness,
    language_files,
    manifest,
    settings_file,
    uploading,
)
from snake_desktop.install.drive import Drive
from snake_desktop.install.finding import find_drive, read_firmware
from snake_desktop.install.firmware import Firmware
from snake_desktop.install.installing import TooFull, plan_install
from snake_desktop.install.steps import Step, carry_out, require_writable
from snake_desktop.paths import game_root


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_drive(parser)
    arguments.add_board(parser, required=False)
    languages.add_argument(parser, default="the drive's, or English")
    arguments.add_source(parser)
    arguments.add_dry_run(parser)


def run(args: argparse.Namespace) -> int:
    if args.board and not args.drive and (advice := uploading.advice(args.board)):
        raise UserError(f"{advice} To get them, run pocket-snake bundle --board {args.board}.")
    drive = find_drive(args.drive)
    if drive.root == game_root():
        raise UserError(f"{drive} is the game's own folder. Name the board's drive instead.")
    firmware = read_firmware(drive)
    require_writable(drive)
    language = languages.named(args.language, language_files.usable(drive))
    board, firmware = _choose(drive, firmware, args.board)
    remembered = (manifest.read(drive) or manifest.Manifest()).source
    source = remembered if args.source is None else args.source
    obstacle = "" if source else compiling.obstacle(firmware.major)
    steps = _plan(drive, board, language, source, obstacle)
    settings = settings_file.with_board(settings_file.read(drive), board)
    settings = settings_file.with_language(settings, language)
    verdict = fitness.judge(firmware, board, settings)
    verdict.faults += language_files.setting_faults(drive, settings, coming=languages.packs())
    on_firmware = f" (CircuitPython {firmware.version})" if firmware.version else ""
    print(f"Pocket Snake {VERSION} for {board}, on {drive}{on_firmware}")
    kept_before = backups.changed_files(drive)
    carry_out(drive, steps, args.dry_run)
    if obstacle:
        print(f"The game goes on as source, which starts more slowly: {obstacle}.")
    elif source and args.source is None:
        print("The game stays as source, as at the last install. --compiled changes that.")
    if not args.dry_run:
        done = "Installed and verified." if drive.is_verified else "Installed."
        print(done if steps else "Already up to date.")
        if note := language_files.left_out(language_files.usable(drive)):
            print(note)
        if backups.changed_files(drive) != kept_before:
            print(f"The files that had been changed are kept in {backups.LATER}-*.")
        if drive.files_under(backups.ORIGINALS):
            print(f"Your own files are in {backups.FOLDER}; pocket-snake uninstall puts them back.")
    for line in (*(f"Warning: {flaw}" for flaw in verdict.flaws), *verdict.notes):
        print(line)
    if verdict.faults:
        print("The game will not play until this is put right (settings: see docs/building.md):")
        print("\n".join(f"  {fault}" for fault in verdict.faults))
    if advice := uploading.advice(firmware.board_id):
        print(advice)
    elif steps and not (args.dry_run or verdict.faults):
        aim = "try it" if verdict.unchecked else "play"
        print(f"Eject the drive, then reset the board to {aim}.")
    return 0


def _plan(drive: Drive, board: str, language: str, source: bool, obstacle: str) -> list[Step]:
    try:
        return plan_install(
            drive, board, source or bool(obstacle), remember=source, language=language
        )
    except TooFull as error:
        if obstacle:
            raise UserError(f"{error} That is for source, which is larger: {obstacle}.") from None
        if source:
            raise UserError(f"{error} Or use --compiled, which is far smaller.") from None
        raise


def _choose(drive: Drive, firmware: Firmware, name: str | None) -> tuple[str, Firmware]:
    """Return the board, and the firmware with any id that was given, unless it cannot play."""
    board, board_id = choosing.named(name, firmware.board_id) if name else (None, firmware.board_id)
    if board is None:
        installed = manifest.read(drive) or manifest.Manifest()
        settings = settings_file.values(settings_file.read(drive))
        board = choosing.known_board(board_id, settings, installed.board)
    if obstacle := fitness.obstacle(board_id, board):
        raise UserError(obstacle)
    board = board or (HOMEMADE if name else choosing.ask_board(board_id))
    return board, replace(firmware, board_id=board_id)
