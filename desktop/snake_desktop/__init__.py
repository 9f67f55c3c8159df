"""Pocket Snake on a PC: the simulator, the installer and the other commands."""
