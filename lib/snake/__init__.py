"""Pocket Snake: everything that is copied to the board."""

VERSION = "1.0.0"
