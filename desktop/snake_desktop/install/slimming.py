"""Takes out of the game's source, before it is compiled, the names that a board has no use for.

The firmware keeps every name that it ever loads, and searches them all for each new one. Its own
compiler folds a `const` only within one module, and keeps the name of every parameter. So here
constants become numbers, parameters and private names share a few spellings, and imports for the
type checker go. Statements keep their lines, so a traceback's files and lines are the source's.
"""

import ast
from collections.abc import Iterator, Mapping

from snake_desktop.install import private_names

_PUBLIC = "snake.engine"  # users' programs may name its parameters
LONGEST_AS_NAME = 10  # a string of up to this many letters is kept as a name


def module_name(file_name: str) -> str:
    """Return the name under which a file of lib/ is imported."""
    path = file_name.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return path.replace("/", ".")


class Slimmer:
    """Knows the whole package, and rewrites one file at a time."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._trees = {
            module_name(name): ast.parse(source, name)
            for name, source in files.items()
            if name.endswith(".py")
        }
        self._constants: dict[str, dict[str, int]] = {}
        self._spellings = private_names.spellings(self._trees.values())
        nodes = [node for tree in self._trees.values() for node in ast.walk(tree)]
        self._identifiers = {
            getattr(node, field, None) for node in nodes for field in ("id", "attr", "name")
        }
        self._keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
        # `load("x").NAME` cannot be followed here, so a constant that is reached so has to stay.
        self._looked_up = {node.attr for node in nodes if isinstance(node, ast.Attribute)}

    def slim(self, file_name: str, source: bytes) -> bytes:
        """Return source that does the same. It may be a program that imports the package."""
        module = module_name(file_name)
        tree = ast.parse(source, file_name)
        constants = self._constants_in(tree)
        stay = self._looked_up | _exported(tree)
        tree.body = [new for node in tree.body for new in _top_level(node, constants, stay)]
        private_names.respell(
            tree, {k: v for k, v in self._spellings.items() if k not in constants}
        )
        _Folder(constants).visit(tree)
        if module in self._trees and not module.startswith(_PUBLIC):
            for function in _outermost_functions(tree):
                _share_parameters(function, self._keywords)
        _Texts(self._identifiers).visit(tree)
        _bare_swaps(tree)
        return _unparse_on_same_lines(tree).encode()

    def only_constants(self) -> frozenset[str]:
        """Return the files of which slimming leaves nothing, not even an import elsewhere."""
        return frozenset(
            f"lib/{module.replace('.', '/')}.py"
            for module, tree in self._trees.items()
            if (constants := self._constants_of(module).keys())
            and constants.isdisjoint(self._looked_up)
            and all(map(_is_constant_or_preamble, tree.body))
        )

    def _constants_of(self, module: str) -> dict[str, int]:
        if module not in self._constants:
            self._constants[module] = {}  # a package may import from itself
            if module in self._trees:
                self._constants[module] = self._constants_in(self._trees[module])
        return self._constants[module]

    def _constants_in(self, tree: ast.Module) -> dict[str, int]:
        """Return the constants that a module defines or imports."""
        found: dict[str, int] = {}
        for node in tree.body:
            match node:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                    found[name] = eval(ast.unparse(value), {}, found)
                case ast.ImportFrom(str(module), aliases):
                    theirs = self._constants_of(module)
                    found |= {
                        a.asname or a.name: theirs[a.name] for a in aliases if a.name in theirs
                    }
        return found


def _exported(tree: ast.Module) -> set[str]:
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name("__all__")], names):
                return set(ast.literal_eval(names))
    return set()


def _is_constant_or_preamble(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.ImportFrom("micropython"):
            return True
        case ast.Assign(_, ast.Call(ast.Name("const"))):
            return True
    return False


def _top_level(node: ast.stmt, constants: dict[str, int], stay: set[str]) -> Iterator[ast.stmt]:
    """Yield what is left of a module's statement."""
    folded = []
    match node:
        case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.If(ast.Name("TYPE_CHECKING")):
            pass
        case ast.ImportFrom("micropython", [ast.alias("const")]):
            pass
        case ast.Assign([ast.Name(name)]) if name in constants:
            folded = [name]
        case ast.ImportFrom(_, aliases):
            folded = [name for a in aliases if (name := a.asname or a.name) in constants]
            node.names = [a for a in aliases if (a.asname or a.name) not in constants]
            if node.names:
                yield node
        case _:
            yield node
    for name in folded:
        if name in stay:
            yield ast.copy_location(ast.parse(f"{name} = {constants[name]}").body[0], node)


class _Folder(ast.NodeTransformer):
    def __init__(self, constants: dict[str, int]) -> None:
        self._constants = constants

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._constants and isinstance(node.ctx, ast.Load):
            return ast.parse(str(self._constants[node.id]), mode="eval").body
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Constant):  # a docstring, which may take several lines
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """Write the call that the firmware makes of it: it cannot read every Python's quoting."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                spec = f":{ast.unparse(part.format_spec)[2:-1]}" if part.format_spec else ""
                template += f"{{{'' if part.conversion < 0 else '!' + chr(part.conversion)}{spec}}}"
                values.append(self.visit(part.value))
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])


class _Texts(ast.NodeTransformer):
    """The compiler makes a name of any short string, unless that is inside a constant tuple."""

    def __init__(self, identifiers: set[str | None]) -> None:
        self._identifiers = identifiers

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        is_constant = all(isinstance(item, ast.Constant) for item in node.elts)
        return node if is_constant else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        text = node.value
        is_short = isinstance(text, str) and 1 < len(text) <= LONGEST_AS_NAME
        if is_short and text not in self._identifiers:
            return ast.Subscript(ast.Tuple([node]), ast.Constant(0))
        return node


def _outermost_functions(parent: ast.AST) -> Iterator[ast.FunctionDef]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.FunctionDef):
            yield node
        else:
            yield from _outermost_functions(node)


def _share_parameters(function: ast.FunctionDef, keywords: set[str | None]) -> None:
    shared = {
        parameter.arg: f"_{place}"
        for place, parameter in enumerate(function.args.args)
        if parameter.arg != "self" and parameter.arg not in keywords
    }
    for node in (*function.args.args, *(n for each in function.body for n in ast.walk(each))):
        if isinstance(node, ast.arg):
            node.arg = shared.get(node.arg, node.arg)
        elif isinstance(node, ast.Name):
            node.id = shared.get(node.id, node.id)
        elif isinstance(node, ast.ExceptHandler) and node.name:
            node.name = shared.get(node.name, node.name)


def _bare_swaps(tree: ast.Module) -> None:
    """Keep `a, b = b, a` free of brackets, with which the compiler would allocate a tuple."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) > 1:
                node.targets = [ast.Name(", ".join(map(ast.unparse, names)))]
                node.value = ast.Name(", ".join(map(ast.unparse, values)))


def _unparse_on_same_lines(tree: ast.Module) -> str:
    text = "\n".join(line for line in ast.unparse(tree).splitlines() if line)
    wanted = {
        new.lineno: old.lineno
        for old, new in zip(_statements(tree), _statements(ast.parse(text)), strict=True)
    }
    lines: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        if wanted.get(number, 0) == wanted.get(number - 1) and not line.startswith(" "):
            lines[-1] += "; " + line  # one import that became several statements
        else:
            lines += [""] * (wanted.get(number, 0) - 1 - len(lines)) + [line]
    return "\n".join(lines) + "\n"


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
