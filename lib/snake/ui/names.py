"""What the modes, rivals and mazes are called on the screen."""

MODES = ("Classic", "Wrap", "Mazes", "Obstacles", "Campaign")
LEVELS = ("Easy", "Normal", "Hard")
OFF_ON = ("Off", "On")


def own_maze(file_name: str) -> str:
    """Return the name in lists of a player's own maze."""
    return file_name.rpartition(".")[0] or file_name
