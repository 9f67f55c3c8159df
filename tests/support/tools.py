"""Skipping tests whose tool is missing."""

import os

import pytest


def require(condition, reason):
    """Skip unless the condition holds. CI installs every tool, so there it fails instead."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
