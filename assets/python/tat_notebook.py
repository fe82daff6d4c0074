"""What Jupyter adds to Python: cells, commands among the code, and `display`."""

from __future__ import annotations

import ast
import builtins
import re
import sys
from types import ModuleType

from tat_wire import Json

# `!ls`, `%pip`, `files = !ls`, `pip install x` and `len?`.
COMMAND = re.compile(
    r"[!%?]|\w+\s*=\s*[!%]|[\w.]+\?+\s*$"
    r"|(pip3?|conda|mamba|cd|ls|cat|mkdir|run|load_ext|matplotlib)\s+[^\s=(]"
)
# It runs the rest of its line as Python.
TIMING = re.compile(r"%time(it)?\s+(?=[^\s-])")

# The cells of each notebook, by its path.
cells: dict[str, list[Json]] = {}


def cell_line(path: str, line: int) -> Json | None:
    """The cell that holds this line of a notebook's code, and the line's number in it."""
    for cell in reversed(cells.get(path, [])):
        if cell["first_line"] <= line:
            return {"number": cell["number"], "line": line - cell["first_line"] + 1}
    return None


def with_cell_lines(message: str, path: str) -> str:
    """Python's message may name a line, which the pupil knows by its number in the cell."""

    def renumber(found: re.Match[str]) -> str:
        cell = cell_line(path, int(found.group()))
        return str(cell["line"]) if cell else found.group()

    return re.sub(r"(?<=line )\d+", renumber, message)


def without_command(source: str, line: int | None) -> str | None:
    """The source with this line as Python, or `None` if the line is no command to the notebook."""
    lines = source.split("\n")
    if not line or line > len(lines):
        return None
    code = lines[line - 1].lstrip()
    if not COMMAND.match(code):
        return None
    margin = lines[line - 1][: -len(code)]
    timing = TIMING.match(code)
    lines[line - 1] = margin + (code[timing.end() :] if timing else "pass")
    return "\n".join(lines)


def show_last_values(tree: ast.Module, path: str) -> None:
    """Has each cell that ends with an expression show its value."""
    last = {}
    for statement in tree.body:
        cell = cell_line(path, statement.lineno)
        if cell:
            last[cell["number"]] = statement
    for statement in last.values():
        if isinstance(statement, ast.Expr):
            statement.value = ast.Call(ast.Name("__show__", ast.Load()), [statement.value], [])


class _Markup:
    """Stands in for `HTML` and `Markdown`, as the text that they hold."""

    def __init__(self, data: object = "", **_: object) -> None:
        self.data = data

    def __repr__(self) -> str:
        return str(self.data)


def _display(*values: object, **_: object) -> None:
    for value in values:
        print(repr(value))


def _show(value: object) -> None:
    if value is not None:
        _display(value)


def _clear_output(wait: bool = False) -> None:
    """It does nothing, as `cls` does nothing."""


def install(notebooks: dict[str, list[Json]]) -> None:
    cells.update(notebooks)
    if not notebooks:
        return
    display = ModuleType("IPython.display")
    vars(display).update(
        display=_display, clear_output=_clear_output, HTML=_Markup, Markdown=_Markup
    )
    package = ModuleType("IPython")
    vars(package).update(display=display, __path__=[])
    sys.modules.update(dict.fromkeys(["IPython", "IPython.core"], package))
    sys.modules.update(dict.fromkeys(["IPython.display", "IPython.core.display"], display))
    vars(builtins).update(display=_display, __show__=_show)
