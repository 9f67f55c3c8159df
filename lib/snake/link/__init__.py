"""Play between two to five devices in a ring of serial ports. docs/protocol.md has the format.

Nothing here knows a clock or a pin: `poll` is told how many milliseconds have passed, and a port is
anything with the `readinto` and `write` of a UART whose reads never wait.
"""
