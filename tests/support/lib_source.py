"""The source of lib/, read without running it."""

import ast

from snake_desktop.paths import game_root

LIB = game_root() / "lib"


def source_of(module):
    path = LIB.joinpath(*module.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


def imported(nodes):
    """Yield every module that these nodes import at run time."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            if node.module != "snake":
                yield node.module
            names = (f"{node.module}.{alias.name}" for alias in node.names if alias.name.islower())
            yield from (
                name for name in names if node.module == "snake" or source_of(name).exists()
            )
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            yield from imported(ast.iter_child_nodes(node))
