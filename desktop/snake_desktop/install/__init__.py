"""Putting the game on a CIRCUITPY drive, checking it there, and taking it off again."""
