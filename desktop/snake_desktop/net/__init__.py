"""Link play between simulators: the bytes of the serial cable, over TCP. Nothing is encrypted."""

import argparse

from snake_desktop.errors import UserError
from snake_desktop.net.cable import Cable
from snake_desktop.net.guest import Guest
from snake_desktop.net.host import Host
from snake_desktop.net.room import DEFAULT_ADDRESS, read_address, read_code

__all__ = ("Cable", "add_arguments", "connect")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add --host, --join and --code."""
    group = parser.add_argument_group("link play (not encrypted)")
    either = group.add_mutually_exclusive_group()
    either.add_argument(
        "--host",
        nargs="?",
        const=DEFAULT_ADDRESS,
        metavar="ADDRESS:PORT",
        help=f"open a room for up to four more simulators (default: {DEFAULT_ADDRESS}, "
        "which only this computer can reach)",
    )
    either.add_argument("--join", metavar="ADDRESS:PORT", help="join a host's room")
    group.add_argument("--code", help="the room code that the host shows")


def connect(args: argparse.Namespace) -> Cable | None:
    """Open or join the room that the arguments ask for, if any, and print where it is."""
    if args.code is not None and args.join is None:
        raise UserError("--code goes with --join; a host is given a random code")
    cable: Cable
    if args.host is not None:
        cable = Host(*read_address(args.host))
    elif args.join is None:
        return None
    elif args.code is None:
        raise UserError("--join needs --code, the room code that the host shows")
    else:
        cable = Guest(*read_address(args.join), read_code(args.code))
    print(cable.status, flush=True)
    return cable
