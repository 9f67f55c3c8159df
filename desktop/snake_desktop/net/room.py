"""What hosts and guests both know: addresses, room codes and the words at the door."""

import os
import secrets
import socket

from snake_desktop.errors import UserError

DEFAULT_ADDRESS = "127.0.0.1:7625"

GREETING = b"SNAKE "  # then the code and a newline
WELCOME = b"+"
WRONG_CODE = b"?"
FULL = b"!"
HEARTBEAT = b"\0"  # sent only between packets, where a reader skips it

CODE_LENGTH = 6
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L, which get confused


def new_code() -> str:
    """Draw a room code."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str:
    """Return a room code as the host wrote it, however it was typed."""
    code = "".join(text.replace("-", " ").upper().split())
    if len(code) != CODE_LENGTH or set(code) - set(_CODE_LETTERS):
        raise UserError(
            f"{text!r} is not a room code: it has {CODE_LENGTH} letters and digits, "
            "and no 0, O, 1, I or L"
        )
    return code


def read_address(text: str) -> tuple[str, int]:
    """Split ADDRESS:PORT. An IPv6 address may be in brackets."""
    address, _, port = text.strip().rpartition(":")
    address = address.removeprefix("[").removesuffix("]")
    # An empty address would mean every network, which nobody should get by accident.
    if not (address and port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 65536):
        raise UserError(f"{text!r} is not ADDRESS:PORT, such as {DEFAULT_ADDRESS}")
    return address, int(port)


def show_address(address: str, port: int) -> str:
    """Return the text that `read_address` reads."""
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def cause(error: Exception) -> str:
    """Return why a socket could not be opened, without the address that asyncio adds."""
    if isinstance(error, socket.gaierror | UnicodeError):
        return "no such address"
    number = getattr(error, "errno", None)
    return os.strerror(number) if number else "no answer"
