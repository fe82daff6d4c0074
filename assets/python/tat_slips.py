"""Finds the lines that look like a beginner's slip. The game uses them only for hints."""

from __future__ import annotations

import ast

import tat_limits as limits
import tat_syntax as syntax
from tat_wire import Json


def _is_always_true(node: ast.AST) -> bool:
    """`x != a or x != b`, and `x == a or "b"`."""
    if not isinstance(node, ast.BoolOp) or not isinstance(node.op, ast.Or):
        return False
    first, second = node.values[:2]
    if not isinstance(first, ast.Compare):
        return False
    if isinstance(second, ast.Constant):
        return bool(second.value)
    return (
        isinstance(second, ast.Compare)
        and isinstance(first.ops[0], ast.NotEq)
        and isinstance(second.ops[0], ast.NotEq)
        and ast.dump(first.left) == ast.dump(second.left)
    )


def _always_returns(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If) and statement.orelse:
        return _always_returns(statement.body[-1]) and _always_returns(statement.orelse[-1])
    return isinstance(statement, ast.Return)


def _compares_text_with_number(node: ast.AST, texts: set[str]) -> bool:
    if not isinstance(node, ast.Compare) or not isinstance(node.left, ast.Name):
        return False
    other = node.comparators[0]
    return node.left.id in texts and isinstance(other, ast.Constant) and type(other.value) is int


def _typed_texts(nodes: list[ast.AST]) -> set[str]:
    """The names that only ever get what `input` gives."""
    typed: set[str] = set()
    others: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Assign):
            group = typed if syntax.is_call_of(node.value, "input") else others
            group |= syntax.names_in(node.targets)
    return typed - others


def _is_list(node: ast.AST, lists: set[str]) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_list(node.left, lists) or _is_list(node.right, lists)
    if isinstance(node, ast.Name):
        return node.id in lists
    return isinstance(node, (ast.List, ast.ListComp))


def _named_lists(nodes: list[ast.AST]) -> set[str]:
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    of_lists = [node for node in assignments if _is_list(node.value, set())]
    return syntax.names_in(target for node in of_lists for target in node.targets)


def _repeats_one_row(node: ast.AST, lists: set[str]) -> bool:
    """`[["#"] * 3] * 3`, and `[row, row, row]`."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        factors = [each for each in (node.left, node.right) if isinstance(each, ast.List)]
        return any(_is_list(row, lists) for factor in factors for row in factor.elts)
    if isinstance(node, ast.List):
        names = [row.id for row in node.elts if isinstance(row, ast.Name) and row.id in lists]
        return len(set(names)) < len(names)
    return False


def is_pure(function: ast.FunctionDef) -> bool:
    """Whether it computes a value, and changes nothing that its caller can see."""
    nodes = list(ast.walk(function))
    stores = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    own = {node.id for node in stores if isinstance(node, ast.Name)}
    changed = [node for node in stores if not isinstance(node, (ast.Name, ast.Tuple))]
    if any(isinstance(node, (ast.Global, ast.Expr)) for node in nodes if not _is_remark(node)):
        return False
    if any(not syntax.names_in([_container(node)]) <= own for node in changed):
        return False
    return bool(own) or any(isinstance(node, ast.Return) and node.value for node in nodes)


def _is_remark(node: ast.AST) -> bool:
    return isinstance(node, ast.stmt) and syntax.is_remark(node)


def _container(node: ast.AST) -> ast.AST:
    """`g` in `g[row][column]`."""
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return node


def _drops_result(node: ast.AST, pure: set[str]) -> bool:
    """`left - take`, `g[0][0] == "X"` or `rest(left, take)`, alone on its line."""
    if not isinstance(node, ast.Expr):
        return False
    is_pure_call = any(syntax.is_call_of(node.value, name) for name in pure)
    return is_pure_call or isinstance(node.value, (ast.BinOp, ast.Compare))


def find(nodes: list[ast.AST], function: str, pure: set[str], path: str) -> list[Json]:
    """The slips among these nodes. `pure` has the functions whose result is all that they give."""
    texts = _typed_texts(nodes)
    lists = _named_lists(nodes)
    found = []
    for node in nodes:
        if _is_always_true(node):
            kind = "always_true"
        elif _compares_text_with_number(node, texts):
            kind = "text_for_number"
        elif isinstance(node, ast.Expr) and syntax.is_call_of(node.value, function):
            kind = "recursion_without_return"
        elif _drops_result(node, pure):
            kind = "result_dropped"
        elif _repeats_one_row(node, lists):
            kind = "one_row"
        elif isinstance(node, ast.For) and _always_returns(node.body[-1]):
            kind = "return_in_loop"
            node = node.body[-1]
        else:
            continue
        found.append({"kind": kind, "at": limits.source_line(path, getattr(node, "lineno", 1))})
    return found
