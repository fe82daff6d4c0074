"""What can be read from a pupil's files without running them."""

from __future__ import annotations

import ast
import os
import zlib

import tat_limits as limits
import tat_slips as slips
import tat_syntax as syntax
import tat_wire as wire
from tat_wire import Json

MOST_LITERALS = 60
LONGEST_LITERAL = 16
# The fields of the syntax tree that hold a name, and those that change nothing when it runs.
NAMING_FIELDS = {"id", "arg", "name"}
IGNORED_FIELDS = {"annotation", "returns", "type_comment", "ctx", "kind"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def _shape(node: object, names: dict[str, int]) -> str:
    """The code with its names numbered in order of appearance, and without its docstrings."""
    if isinstance(node, list):
        kept = [each for each in node if not syntax.is_remark(each)]
        return "[" + ",".join(_shape(each, names) for each in kept) + "]"
    if isinstance(node, ast.Global):
        return "Global"
    if not isinstance(node, ast.AST):
        return repr(node)
    parts = []
    for field, value in ast.iter_fields(node):
        if field in NAMING_FIELDS and isinstance(value, str):
            parts.append(str(names.setdefault(value, len(names))))
        elif field not in IGNORED_FIELDS:
            parts.append(_shape(value, names))
    return f"{type(node).__name__}({','.join(parts)})"


def _calls(nodes: list[ast.AST]) -> set[str]:
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return {getattr(each, "id", getattr(each, "attr", "")) + "()" for each in called}


def _code(statements: list[ast.stmt], function: str, pure: set[str], path: str) -> Json:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    return {
        "names": sorted(syntax.names_in(statements) | _calls(nodes)),
        "size": len(nodes),
        "shape": zlib.crc32(wire.valid(_shape(statements, {})).encode()),
        "patterns": slips.find(nodes, function, pure, path),
    }


def _function(node: ast.FunctionDef, pure: set[str], path: str) -> Json:
    body = [statement for statement in node.body if not syntax.is_remark(statement)]
    passes = [statement.lineno for statement in body if isinstance(statement, ast.Pass)]
    return {
        "name": node.name,
        "at": limits.source_line(path, node.lineno),
        "parameters": [each.arg for each in node.args.posonlyargs + node.args.args],
        "defaults": len(node.args.defaults),
        "has_docstring": bool(ast.get_docstring(node)),
        "is_written": len(passes) < len(body),
        "pass_at": limits.source_line(path, passes[0]) if passes else None,
        "code": _code(body, node.name, pure, path),
    }


def _short_constants(node: ast.AST) -> list[str]:
    constants = [each.value for each in ast.walk(node) if isinstance(each, ast.Constant)]
    texts = [wire.valid(str(value)) for value in constants if type(value) in (str, int)]
    return [text for text in texts if 0 < len(text) <= LONGEST_LITERAL and text.isprintable()]


def _literals(nodes: list[ast.AST]) -> list[str]:
    """The short constants that are compared or listed: what the program may expect as an answer."""
    found = []
    for kinds in (ast.Compare, (ast.List, ast.Tuple, ast.Set, ast.Dict)):
        for node in nodes:
            if isinstance(node, kinds):
                found.extend(_short_constants(node))
    # `answer in "Yy"` stands for a letter in either case.
    found += [
        text[0] for text in found if len(text) == 2 and text[0].swapcase() == text[1] != text[0]
    ]
    return list(dict.fromkeys(found))[:MOST_LITERALS]


def _key_lists(nodes: list[ast.AST]) -> list[list[str]]:
    """The constants of each table, and those that each name is compared with."""
    lists = []
    compared: dict[str, list[str]] = {}
    for node in nodes:
        if isinstance(node, ast.Dict):
            lists.append([text for key in node.keys if key for text in _short_constants(key)])
        elif isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            lists.append(_short_constants(node))
        elif isinstance(node, ast.Compare):
            constants = _short_constants(node.comparators[0])[:1]
            compared.setdefault(ast.dump(node.left), []).extend(constants)
    distinct = [list(dict.fromkeys(keys)) for keys in lists + list(compared.values())]
    return [keys for keys in distinct if 3 <= len(keys) <= MOST_LITERALS][:MOST_LITERALS]


def _depends_on_hashes(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        return bool(syntax.names_in([node]) & {"keys", "items"})
    if isinstance(node, ast.Name):
        return node.id in ("set", "frozenset", "hash")
    return isinstance(node, (ast.Set, ast.SetComp))


def _imported(nodes: list[ast.AST]) -> list[str]:
    modules: list[str] = []
    for node in nodes:
        if isinstance(node, ast.Import):
            modules.extend(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.append(node.module)
            modules.extend(f"{node.module}.{alias.name}" for alias in node.names)
    return modules


def _own_files(path: str) -> dict[str, syntax.Parsed]:
    """The file, then those of the pupil's that it imports."""
    files = {}
    waiting = [path]
    while waiting:
        file = waiting.pop(0)
        if file in files or not os.path.isfile(file):
            continue
        files[file] = syntax.parse(file)
        for module in _imported(list(ast.walk(files[file].tree))):
            stem = os.path.join(os.path.dirname(path), *module.split("."))
            waiting += [stem + ".py", os.path.join(stem, "__init__.py")]
    return files


def _main_program(parsed: syntax.Parsed) -> list[ast.stmt]:
    statements = [each for each in parsed.tree.body if not isinstance(each, DEFINITIONS)]
    return [each for each in statements if not syntax.is_remark(each)]


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)


def _main_lines(parsed: syntax.Parsed) -> int:
    """The lines of code outside functions and imports."""
    numbers: set[int] = set()
    for statement in _main_program(parsed):
        numbers.update(_lines_of(statement))
    for node in ast.walk(parsed.tree):
        if isinstance(node, DEFINITIONS):
            numbers.difference_update(_lines_of(node))
    lines = parsed.source.split("\n")
    return sum(lines[number - 1].strip()[:1] not in ("", "#") for number in numbers)


def _headings(parsed: syntax.Parsed) -> list[int]:
    """The lines of the worded comments in the margin."""
    lines = enumerate(parsed.source.split("\n"), 1)
    return [number for number, line in lines if line[:1] == "#" and any(map(str.isalpha, line))]


def _shared_names(tree: ast.Module) -> set[str]:
    """The names that the main program sets, or a function declares `global`."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Global):
            names.update(node.names)
    for statement in tree.body:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                names.add(node.id)
            elif isinstance(node, ast.alias):
                names.add(node.asname or node.name.split(".")[0])
    return names


def outline(path: str) -> Json:
    files = _own_files(path)
    nodes = [node for parsed in files.values() for node in ast.walk(parsed.tree)]
    pure = {
        node.name for node in nodes if isinstance(node, ast.FunctionDef) and slips.is_pure(node)
    }
    functions = []
    broken = []
    # The main file comes last, since its definitions replace those that it imports.
    for file, parsed in reversed(list(files.items())):
        functions += [_function(node, pure, file) for node in syntax.functions_in(parsed.tree)]
        for function, error in parsed.broken:
            broken.append({"function": function, "accident": limits.syntax_accident(error, file)})
    main = files[path]
    return {
        "functions": functions,
        "broken": broken,
        "main": _code(_main_program(main), "", pure, path),
        "main_lines": _main_lines(main),
        "headings": _headings(main),
        "shared_names": sorted(set().union(*(_shared_names(each.tree) for each in files.values()))),
        "imports": _imported(nodes),
        "literals": _literals(nodes),
        "key_lists": _key_lists(nodes),
        "depends_on_hashes": any(map(_depends_on_hashes, nodes)),
    }
