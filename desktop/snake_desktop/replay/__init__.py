"""Replays: their file, playing one through the engine, and recording one from the game."""
