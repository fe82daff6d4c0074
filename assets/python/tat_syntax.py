"""Parses a pupil's file, and finds which functions lead to which."""

from __future__ import annotations

import ast
import re
from typing import Iterable, NamedTuple

import tat_notebook as notebook

# How many top-level lines a string or a bracket may span, in a file that has a syntax error.
MOST_JOINED = 60
# Each command to a notebook costs a parse of the whole.
MOST_COMMANDS = 100
CONTINUATION = re.compile(r"[\s#)\]}]|$|(else|elif|except|finally)\b")


class Broken(NamedTuple):
    """A top-level statement that Python can't read."""

    function: str | None
    error: SyntaxError


class Parsed(NamedTuple):
    source: str
    tree: ast.Module
    broken: list[Broken]


def _parse_past_commands(source: str, path: str) -> ast.Module:
    """In a notebook, a line that Python can't read may be one that Jupyter would."""
    for _ in range(MOST_COMMANDS if path in notebook.cells else 0):
        try:
            return ast.parse(source, path)
        except SyntaxError as error:
            mended = notebook.without_command(source, error.lineno)
            if mended is None:
                raise
            source = mended
    return ast.parse(source, path)


def _parse_strictly(source: str, path: str) -> ast.Module:
    try:
        tree = _parse_past_commands(source, path)
        # Some faults, such as a `return` outside a function, show only now.
        compile(tree, path, "exec", dont_inherit=True)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error), (path, 1, 1, "")) from None
    return tree


def _parse_block(lines: list[str], start: int, ends: list[int], path: str) -> tuple[int, Parsed]:
    """The shortest run of lines from `start` that parses, and its end."""
    errors = []
    for end in ends[:MOST_JOINED]:
        try:
            tree = _parse_strictly("\n" * start + "\n".join(lines[start:end]), path)
        except SyntaxError as error:
            errors.append(error)
        else:
            return end, Parsed("", tree, [])
    header = re.match(r"def\s+(\w+)", lines[start])
    broken = Broken(header and header.group(1), errors[0])
    return ends[0], Parsed("", ast.Module([], []), [broken])


def parse(path: str) -> Parsed:
    """The statements that parse, so that one function's syntax error doesn't cost the others."""
    # The game has written the copy in UTF-8, whatever a `coding` line says.
    with open(path, encoding="utf-8", errors="replace") as file:
        source = file.read()
    try:
        return Parsed(source, _parse_strictly(source, path), [])
    except SyntaxError as error:
        first_error = error
    lines = source.split("\n")
    starts = [at for at, line in enumerate(lines) if not CONTINUATION.match(line)]
    whole = Parsed(source, ast.Module([], []), [])
    start = 0
    while start < len(lines) and len(whole.broken) < MOST_JOINED:
        ends = [at for at in starts if at > start] + [len(lines)]
        start, block = _parse_block(lines, start, ends, path)
        whole.tree.body.extend(block.tree.body)
        whole.broken.extend(block.broken)
    if not whole.broken:
        whole.broken.append(Broken(None, first_error))
    return whole


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    """The names and attributes that this code mentions."""
    names = set()
    for root in nodes:
        for node in ast.walk(root):
            if isinstance(node, ast.Name):
                names.add(node.id)
            elif isinstance(node, ast.Attribute):
                names.add(node.attr)
    return names


def functions_in(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def reached_names(tree: ast.Module) -> dict[str, set[str]]:
    """For each function, what it mentions, itself or through the functions that it mentions."""
    direct = {function.name: names_in(function.body) for function in functions_in(tree)}
    reached = {}
    for name, names in direct.items():
        found = set(names)
        waiting = list(names)
        while waiting:
            further = direct.get(waiting.pop(), set()) - found
            found |= further
            waiting.extend(further)
        reached[name] = found
    return reached


def is_call_of(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name


def is_remark(statement: ast.stmt) -> bool:
    """Whether it is a docstring, or `...`."""
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in names_in([statement.test])
