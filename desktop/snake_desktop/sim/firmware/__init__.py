"""Strict stand-ins for CircuitPython's built-in modules: they raise where the firmware does."""
