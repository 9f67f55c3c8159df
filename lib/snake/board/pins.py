"""From the name of a pin to the pin, and from two of them to the link port."""

import busio
import digitalio
from microcontroller import Pin
from micropython import const

import board
from snake import Problem

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def free_pin(name: str, purpose: str) -> Pin:
    """Return a pin that exists and is free. `purpose` is the setting that asked for it."""
    pin = getattr(board, name, None)
    if isinstance(pin, Pin):
        try:
            # Claiming it for a moment is the only way to ask whether it is free.
            digitalio.DigitalInOut(pin).deinit()
            return pin
        except ValueError:
            fault = "that pin is in use. Give a free one in settings.toml"
    else:
        pins = sorted(other for other in dir(board) if isinstance(getattr(board, other), Pin))
        pins = [other for other in pins if other[0] == name[0]] or pins
        fault = "this board has no such pin. Use a name such as " + ", ".join(pins[:3])
    raise Problem(f'{purpose} = "{name}": {fault}.')


def wired_pin(wiring: dict, key: str) -> "Any":
    """Return the pin that a setting names, or None if it is not set."""
    return free_pin(wiring[key], key) if key in wiring else None


def open_port(tx_name: str, rx_name: str) -> busio.UART:
    """Open the UART that joins handhelds. Its reads never wait."""
    if not tx_name:
        raise Problem("No link pins. Set SNAKE_LINK_TX and SNAKE_LINK_RX in settings.toml.")
    tx = free_pin(tx_name, "SNAKE_LINK_TX")
    rx = free_pin(rx_name, "SNAKE_LINK_RX")
    try:
        # The buffer must hold what arrives during a repaint of the whole screen.
        return busio.UART(tx, rx, baudrate=115200, timeout=0, receiver_buffer_size=512)
    except (ValueError, RuntimeError) as error:
        raise Problem(
            f"No link on {tx_name} and {rx_name} ({error}). "
            + "Set SNAKE_LINK_TX and SNAKE_LINK_RX to the pins of one UART."
        ) from error
