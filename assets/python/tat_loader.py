"""Runs a file's top-level statements one by one, so that a bad one costs only itself."""

from __future__ import annotations
import __future__

import ast
import os
import sys
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Iterator

import tat_guard as guard
from tat_guard import Json, Problem, Run

STATEMENT_SECONDS = 1
MOST_BYTES = 1 << 20
# The file and first line of each function that has no body yet.
_unwritten: set[tuple[str, int]] = set()


def _parse(path: str) -> ast.Module:
    with open(path, "rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Problem("too_large")
    try:
        source = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        source = data.decode("cp1252", "replace")
    tree = ast.parse(source, path)
    # Some faults, such as a `return` outside a function, show only now.
    compile(tree, path, "exec", dont_inherit=True)
    return tree


def _statements(tree: ast.Module) -> Iterator[ast.stmt]:
    """`import pygame, random` becomes two statements."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            for name in statement.names:
                yield ast.copy_location(ast.Import([name]), statement)
        else:
            yield statement


def _is_filler(statement: ast.stmt) -> bool:
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)


class Importer(Loader):
    """Loads the pupil's file, and in the same way those that it imports from beside it."""

    def __init__(self, path: str, fatal: list[Json]) -> None:
        self.folder, self.skipped = os.path.dirname(path), list(fatal)
        self.avoided = [{"line": known["line"], "file": known["file"]} for known in fatal]

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        path = os.path.join(self.folder, name + ".py")
        return ModuleSpec(name, self, origin=path) if os.path.isfile(path) else None

    def exec_module(self, module: ModuleType) -> None:
        self.run(os.path.join(self.folder, module.__name__ + ".py"), module)

    def run(self, path: str, module: ModuleType) -> None:
        guard.pupil_files.append(path)
        module.__file__, flags = path, 0
        for statement in _statements(_parse(path)):
            place = guard.place(path, statement.lineno)
            if place in self.avoided:
                continue
            if isinstance(statement, ast.FunctionDef) and all(map(_is_filler, statement.body)):
                _unwritten.add((path, statement.lineno))
            guard.send("at", place)
            guard.begin(Run(str))
            guard.allow(STATEMENT_SECONDS)
            try:
                code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                exec(code, vars(module))
            except BaseException as error:
                self.skipped.append({**guard.explain(error), **place})


def load(path: str, fatal: list[Json]) -> tuple[dict[str, FunctionType], list[Json]]:
    """The functions that are written, and the statements that were skipped."""
    importer, module = Importer(path, fatal), ModuleType("pupil")
    sys.modules[module.__name__] = module
    sys.meta_path.append(importer)
    importer.run(path, module)
    return {
        name: value for name, value in vars(module).items() if _is_written(value)
    }, importer.skipped


def _is_written(value: object) -> bool:
    function = getattr(value, "__wrapped__", value)
    if not isinstance(function, FunctionType):
        return False
    file, line = function.__code__.co_filename, function.__code__.co_firstlineno
    return file in guard.pupil_files and (file, line) not in _unwritten
