import textwrap

import pytest

from snake_desktop.sim.device import Device


@pytest.fixture
def start():
    """Return a function that switches a device on with some code, and no boot.py unless given."""
    devices = []

    def start(code, board="raspberry_pi_pico", files=(), **options):
        files = {"boot.py": None, **dict(files)}
        devices.append(Device(board, code=textwrap.dedent(code), files=files, **options))
        return devices[-1]

    yield start
    for device in devices:
        device.close()


@pytest.fixture
def output(start):
    """Return a function that runs some code to its end and gives what it printed."""

    def output(code, board="raspberry_pi_pico", **options):
        device = start(code, board, allow_tracebacks=True, **options)
        device.until("Code done running.")
        return device.console[:-1]

    return output
