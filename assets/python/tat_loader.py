"""Starts a pupil's program afresh: whole, or one top-level statement at a time."""

from __future__ import annotations
import __future__

import ast
import builtins
import functools
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Iterator, NamedTuple, Sequence

import tat_chance as chance
import tat_console as console
import tat_limits as limits
import tat_notebook as notebook
import tat_replay as replay
import tat_state as state
import tat_syntax as syntax
import tat_wire as wire
from tat_wire import Json

WINDOW_LIBRARIES = {
    *("tkinter", "turtle", "pygame", "pyglet", "pyxel", "arcade", "kivy", "wx", "curses"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6", "customtkinter", "PySimpleGUI", "webbrowser"),
}
# Python has these before it looks beside the program.
UNSHADOWED = {*sys.builtin_module_names, "os", "io", "abc", "codecs", "site", "stat", "encodings"}
CONSOLE_NAMES = {"input", "print", "stdin", "stdout"}
MAIN_BLOCK_KEPT = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign)


class Statement(NamedTuple):
    line: int
    code: CodeType
    is_in_main_block: bool


class _Rewriter(ast.NodeTransformer):
    """Marks the pauses, and lets a run be stopped through a bare `except`. No line moves."""

    def visit_Expr(self, node: ast.Expr) -> ast.Expr:
        if isinstance(node.value, ast.Call) and syntax.is_call_of(node.value, "input"):
            node.value.func = ast.Name("__pause__", ast.Load())
        return node

    def visit_Try(self, node: ast.Try) -> ast.Try:
        self.generic_visit(node)
        if node.handlers:
            stop = ast.Call(ast.Name("__uncatchable__", ast.Load()), [], [])
            node.handlers.insert(0, ast.ExceptHandler(stop, None, [ast.Raise(None, None)]))
        return node


def _is_cache(decorator: ast.expr) -> bool:
    named = decorator.func if isinstance(decorator, ast.Call) else decorator
    return getattr(named, "attr", getattr(named, "id", None)) in ("cache", "lru_cache")


def _mark_searches(tree: ast.Module) -> None:
    reached = syntax.reached_names(tree)
    recursive = {name for name, names in reached.items() if name in names}
    classes = [each for each in tree.body if isinstance(each, ast.ClassDef)]
    for node in tree.body + [member for each in classes for member in each.body]:
        if isinstance(node, ast.FunctionDef) and all(map(_is_cache, node.decorator_list)):
            names = reached[node.name]
            if names & recursive and not names & CONSOLE_NAMES:
                node.decorator_list.insert(0, ast.Name("__remember__", ast.Load()))


@functools.lru_cache(maxsize=None)
def _whole_code(path: str, remembers: bool) -> CodeType:
    parsed = syntax.parse(path)
    if parsed.broken:
        raise parsed.broken[0].error
    if remembers:
        _mark_searches(parsed.tree)
    tree = _Rewriter().visit(parsed.tree)
    notebook.show_last_values(tree, path)
    code: CodeType = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
    return code


def _split(statement: ast.stmt) -> Iterator[ast.stmt]:
    """`import winsound, random` becomes two statements."""
    if isinstance(statement, ast.Import):
        for name in statement.names:
            yield ast.copy_location(ast.Import([name]), statement)
    else:
        yield statement


@functools.lru_cache(maxsize=None)
def _statements(path: str, is_main: bool) -> list[Statement]:
    tree = ast.fix_missing_locations(_Rewriter().visit(syntax.parse(path).tree))
    statements = []
    flags = 0
    for outer in tree.body:
        is_guard = syntax.is_main_guard(outer)
        inner = [outer]
        if is_guard and is_main and isinstance(outer, ast.If):
            inner = [each for each in outer.body if isinstance(each, MAIN_BLOCK_KEPT)]
        for statement in (part for each in inner for part in _split(each)):
            code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            statements.append(Statement(statement.lineno, code, is_guard))
    return statements


class _WindowPart(type):
    """Anything from a library of windows. It can be imported, but not used."""

    def __getattr__(cls, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __call__(cls, *_: object, **__: object) -> None:
        raise limits.OpensWindow


class _WindowLibrary(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return _WindowPart(name, (), {})


class _WindowLoader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _WindowLibrary(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """It has no code."""


class _OwnLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        _current.run_file(str(self.path), module)


class _Finder:
    """Has the pupil's own modules run as the main file does."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, *_: object) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package in _current.own_names:
            spec = PathFinder.find_spec(name, path)
            if spec and limits.is_own(spec.origin):
                spec.loader = _OwnLoader(name, str(spec.origin))
            return spec
        if package in WINDOW_LIBRARIES:
            return ModuleSpec(name, _WindowLoader(name, name), is_package=True)
        if name == _current.stem:
            return _find_elsewhere(name)
        return None


def _find_elsewhere(name: str) -> ModuleSpec | None:
    """A hand-in may have been renamed, so it never hides the library whose name it has."""
    spec = PathFinder.find_spec(name, _library_path)
    return spec or ModuleSpec(name, _OwnLoader(name, _current.path), origin=_current.path)


class Start:
    """One start of the program, in place of the last."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.stem = os.path.splitext(os.path.basename(path))[0]
        self.own_names = _names_beside(path) - UNSHADOWED - {self.stem}
        self.main = ModuleType("__main__")
        self.modules: list[ModuleType] = []

    def begin(self) -> None:
        global _current
        for module in _current.modules:
            sys.modules.pop(module.__name__, None)
        for name in self.own_names:
            sys.modules.pop(name, None)
        _current = self
        sys.modules["__main__"] = self.main
        sys.argv = [self.path]
        sys.path[:] = [os.path.dirname(self.path), *_library_path]
        sys.setrecursionlimit(_recursion_limit)
        os.chdir(os.path.dirname(self.path))
        console.reset_streams()
        chance.forget_seeds()
        state.forget()
        replay.begin()

    def run_file(self, path: str, module: ModuleType) -> None:
        module.__file__ = path
        self.modules.append(module)
        self.execute(path, module)

    def execute(self, path: str, module: ModuleType) -> None:
        raise NotImplementedError


class Whole(Start):
    """As `python game.py` does."""

    def __init__(self, path: str, remembers: bool) -> None:
        super().__init__(path)
        self.remembers = remembers

    def execute(self, path: str, module: ModuleType) -> None:
        exec(_whole_code(path, self.remembers), vars(module))


class Piecemeal(Start):
    """For its functions: a statement that asks, loops or raises costs only itself."""

    def __init__(self, path: str, seconds: float, avoided: list[Json]) -> None:
        super().__init__(path)
        self.seconds = seconds
        self.avoided = avoided
        self.skipped: list[Json] = []

    def execute(self, path: str, module: ModuleType) -> None:
        for statement in _statements(path, module is self.main):
            at = limits.source_line(path, statement.line)
            if at in self.avoided:
                continue
            wire.send("at", at)
            console.begin(console.Run(self.seconds, None))
            try:
                exec(statement.code, vars(module))
            except BaseException as error:
                if not statement.is_in_main_block:
                    self.skipped.append({"at": at, "accident": limits.accident(error)})


@functools.lru_cache(maxsize=None)
def _names_beside(path: str) -> set[str]:
    folder = os.path.dirname(path)
    names = set()
    for entry in os.listdir(folder):
        stem, extension = os.path.splitext(entry)
        if extension == ".py":
            names.add(stem)
        elif os.path.isdir(os.path.join(folder, entry)) and entry not in sys.modules:
            names.add(entry)
    return names


def has_star_import_of_windows(imports: list[str]) -> bool:
    return any(name.endswith(".*") and name.split(".")[0] in WINDOW_LIBRARIES for name in imports)


_library_path = sys.path[:]
# The harness's own frames take a few of the 1,000 that a program has.
_recursion_limit = sys.getrecursionlimit() + 20
_current = Start(os.path.join(limits.folder, "none.py"))


def install() -> None:
    setattr(builtins, "__remember__", replay.remember)  # noqa: B010
    sys.meta_path.insert(0, _Finder)
