"""Give back the heap of code that is needed only now and then."""

import sys


def forget(name: str) -> None:
    """Drop an imported module. Its heap is freed once nothing else refers to it."""
    if sys.modules.pop(name, None):
        package, _, child = name.rpartition(".")
        if package in sys.modules:
            delattr(sys.modules[package], child)
