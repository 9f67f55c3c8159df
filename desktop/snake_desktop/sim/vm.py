"""One run of a program, with its own modules, its own builtins and only what the drive holds."""

import __future__

import io
import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from snake.mods.files import Place
from snake.user_files import BOTS
from snake_desktop.meter import Meter
from snake_desktop.on_board import language, trial
from snake_desktop.sim.drive import source_of
from snake_desktop.sim.firmware.files import Files
from snake_desktop.sim.firmware.modules import built_in_modules
from snake_desktop.sim.machine import Machine

TRACEBACK = "Traceback (most recent call last):"


@lru_cache(maxsize=1024)
def _compile(source: bytes, file_name: str) -> CodeType:
    # The firmware throws annotations away unevaluated, and Adafruit's libraries rely on that.
    flags = __future__.annotations.compiler_flag
    return compile(source, file_name, "exec", flags, dont_inherit=True)


class VM:
    def __init__(
        self,
        machine: Machine,
        write: Callable[[str], None],
        on_error: Callable[[BaseException], None],
    ) -> None:
        self._bench = machine.bench
        self._drive = machine.bench.drive
        self._write = write
        self._on_error = on_error
        self.modules: dict[str, ModuleType] = {}
        self._path = ["", "/", ".frozen", "/lib"]
        self._builtins = language.built_in_names()
        self._builtins |= {
            "__import__": self._import_statement,
            "compile": self._compile_text,
            "open": Files(machine).open,
            "print": self._print,
        }
        members = built_in_modules(machine)
        members["builtins"] = self._builtins
        members["sys"] = {
            "exit": _exit,
            "implementation": SimpleNamespace(
                name="circuitpython", version=(*machine.bench.version, "")
            ),
            "maxsize": 2**31 - 1,
            "modules": self.modules,
            "path": self._path,
            "platform": machine.board.build.chip,
            "stdout": SimpleNamespace(write=write),
        }
        members["traceback"] = {
            "format_exception": lambda *args, **_: [self._describe(_exception(args))],
            "print_exception": lambda *args, **_: self.report(_exception(args)),
        }
        self._built_in = {name: ModuleType(name) for name in members}
        for name, module in self._built_in.items():
            vars(module).update(members[name])
        self.main = self._blank("__main__")

    def run(self, path: str) -> None:
        """Run a file as the main program, and report how it ended as the firmware would."""
        try:
            self._execute(self.main, path)
        except SystemExit:
            pass
        except (Exception, KeyboardInterrupt) as error:
            self.report(error)

    def report(self, error: BaseException) -> None:
        self._on_error(error)
        self._write(self._describe(error))

    def import_module(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        if name in self._built_in:
            return self._built_in[name]
        parent_name, _, child = name.rpartition(".")
        parent = self.import_module(parent_name) if parent_name else None
        module = self.modules.get(name) or self._load(name, parent)
        if parent:
            setattr(parent, child, module)
        return module

    def _load(self, name: str, parent: ModuleType | None) -> ModuleType:
        folders = vars(parent).get("__path__", []) if parent else self._path
        for folder in folders:
            base = f"{folder.rstrip('/')}/{name.rpartition('.')[2]}"
            is_package = self._drive.is_folder(base)
            path = self._module_file(f"{base}/__init__") if is_package else None
            if not path and (beside := self._module_file(base)):
                is_package, path = False, beside
            if is_package or path:
                break
        else:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = self._blank(name)
        if is_package:
            module.__path__ = [base]
        try:
            if path:
                self._execute(module, path)
            if self._bench.on_import:
                self._bench.on_import(module)
        except BaseException:
            self.modules.pop(name, None)
            raise
        return module

    def _module_file(self, base: str) -> str | None:
        return next(filter(self._drive.is_file, (f"{base}.py", f"{base}.mpy")), None)

    def _blank(self, name: str) -> ModuleType:
        module = ModuleType(name)
        vars(module)["__builtins__"] = self._builtins
        return module

    def _execute(self, module: ModuleType, path: str) -> None:
        module.__file__ = path
        source, text = self._drive.find(path), self._drive.read(path)
        if path.endswith(".mpy"):
            source = source_of(path, text)
            text = source.read_bytes()
        # Under its real name, so that debuggers and coverage can find the source.
        file_name = str(source) if isinstance(source, Path) else path
        exec(_compile(text, file_name), vars(module))

    def _import_statement(
        self,
        name: str,
        scope: Any = None,
        _locals: Any = None,
        names: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            steps_up = level - ("__path__" in scope)
            name = f"{scope['__name__'].rsplit('.', steps_up)[0]}.{name}".rstrip(".")
        module = self.import_module(name)
        if not names:
            return self.import_module(name.partition(".")[0])
        for wanted in names:
            if wanted != "*" and not hasattr(module, wanted):
                if not hasattr(module, "__path__"):
                    raise ImportError(f"can't import name {wanted}")
                self.import_module(f"{name}.{wanted}")
        return module

    def _compile_text(self, source: str, path: str, mode: str) -> CodeType:
        """A board can be switched off when a bot never returns, but a window would hang."""
        is_bot = path.startswith(BOTS + "/")
        if is_bot and (verdict := trial.verdict(Path(path), None, source, self._has_library)):
            self._write(verdict.about(path) + "\n")
        if is_bot or path.startswith(Place.folder + "/"):
            return Meter(lambda: self._bench.clock.now / 1e6).compile(source, path)
        return compile(source, path, mode, dont_inherit=True)

    def _has_library(self, name: str) -> bool:
        bases = (f"/{name}", f"/lib/{name}")
        return any(self._drive.is_folder(base) or self._module_file(base) for base in bases)

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None) -> None:
        text = io.StringIO()
        print(*values, sep=sep, end=end, file=text)
        (file.write if file else self._write)(text.getvalue())

    def _describe(self, error: BaseException) -> str:
        """Word a traceback as the firmware does, with only the frames of files on the drive."""
        lines = [TRACEBACK]
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_builtins is self._builtins:
                path = frame.f_globals.get("__file__", frame.f_code.co_filename)
                lines.append(f'  File "{path}", line {number}, in {frame.f_code.co_name}')
        if isinstance(error, SyntaxError):
            lines.append(f'  File "{error.filename}", line {error.lineno or 1}')
        kind = "OSError" if isinstance(error, OSError) else type(error).__name__
        return "\n".join([*lines, f"{kind}: {error}", ""])


def _exception(arguments: Sequence[Any]) -> BaseException:
    """Pick the exception from either form: (error) or (type, error, traceback)."""
    return next(argument for argument in arguments if isinstance(argument, BaseException))


def _exit(status: object = None) -> None:
    raise SystemExit(status)
