"""Code that play holds must not pin other heap. docs/architecture.md gives the reason."""

import ast

import pytest

from snake import loader
from support.lib_source import MODULES, parse

LONGEST_NAME_LIKE_STRING = 10  # the compiler stores shorter strings as names
KEPT = loader.ALWAYS + loader.lifetime("moving")
HELD_IN_PLAY = [module for module in MODULES if loader.is_in(KEPT, module)]


def holds_a_constant(node):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return False  # a docstring is dropped
    items = node.elts if isinstance(node, ast.Tuple) else []
    if items and all(isinstance(each, ast.Constant) for each in items):
        return True
    if isinstance(node, ast.Constant):
        value = node.value
        return isinstance(value, bytes) or (
            isinstance(value, str) and len(value) > LONGEST_NAME_LIKE_STRING
        )
    dropped = getattr(node, "annotation", None), getattr(node, "returns", None)
    return any(holds_a_constant(each) for each in ast.iter_child_nodes(node) if each not in dropped)


@pytest.mark.parametrize("module", HELD_IN_PLAY)
def test_a_module_that_stays_holds_a_constant(module):
    tree = parse(module)
    has_code = any(isinstance(node, ast.FunctionDef) for node in ast.walk(tree))
    assert holds_a_constant(tree) or not has_code, "give it an __all__ tuple"
