"""Plants one slip in a right answer, by changing an operator, a constant or a statement.

A slip is kept only if it changes what the assignment asks for. That is decided here, with no help
from the checker, by running both files on the same inputs and comparing the facts.
"""

from __future__ import annotations

import ast
import copy
import itertools
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, Iterator, Sequence

from generating import Programs, write_all

OPERATORS: dict[type, list[Any]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.Eq: [ast.NotEq],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.Or: [ast.And],
}
SYMBOLS: dict[object, str] = {
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="},
    **{ast.In: "in", ast.NotIn: "not in", ast.Add: "+", ast.Sub: "-", ast.Mult: "*"},
    **{ast.Mod: "%", ast.FloorDiv: "//", ast.Or: "or", ast.And: "and"},
}
MOST_LINES = 20_000
NAMES = ["Ann", "Tom"]
CELLS = [row + column for row in "ABC" for column in "012"]


def _replace(source: str, first: ast.expr | ast.stmt, last: ast.expr | ast.stmt, new: str) -> str:
    """Replaces the text from the start of one node to the end of another, on one line."""
    lines = source.encode().split(b"\n")
    line = lines[first.lineno - 1]
    rest = lines[(last.end_lineno or 0) - 1][last.end_col_offset :]
    lines[first.lineno - 1 : last.end_lineno] = [line[: first.col_offset] + new.encode() + rest]
    return b"\n".join(lines).decode()


def _operations(node: ast.AST) -> Iterator[tuple[ast.expr, ast.AST, ast.expr]]:
    if isinstance(node, ast.BinOp):
        yield node.left, node.op, node.right
    elif isinstance(node, ast.BoolOp):
        yield node.values[0], node.op, node.values[1]
    elif isinstance(node, ast.Compare):
        yield from zip([node.left, *node.comparators], node.ops, node.comparators)


def _slips(source: str) -> Iterator[str]:
    functions = [each for each in ast.parse(source).body if isinstance(each, ast.FunctionDef)]
    for node in (node for each in functions for line in each.body for node in ast.walk(line)):
        for left, operator, right in _operations(node):
            one, other = (ast.get_source_segment(source, side) for side in (left, right))
            for new in OPERATORS.get(type(operator), []):
                yield _replace(source, left, right, f"{one} {SYMBOLS[new]} {other}")
        if isinstance(node, ast.Constant) and isinstance(node.value, bool):
            yield _replace(source, node, node, str(not node.value))
        elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
            step = 1 if isinstance(node.value, int) else 0.1
            for value in (node.value - step, node.value + step):
                yield _replace(source, node, node, f"({value})")
        elif isinstance(node, ast.stmt):
            yield _replace(source, node, node, "pass")
        if isinstance(node, ast.While):
            header = f"if {ast.get_source_segment(source, node.test)}"
            yield _replace(source, node, node.test, header)


class _Endless(Exception):
    pass


class _Bench:
    """Runs a file's functions with chosen answers and a chosen draw."""

    def __init__(self, source: str) -> None:
        self.module = ModuleType("pupil")
        exec(source, vars(self.module))
        self.lines = 0

    def _count(self, frame: FrameType, event: str, argument: object) -> Any:  # noqa: ANN401
        self.lines += 1
        if self.lines > MOST_LINES:
            raise _Endless
        return self._count

    def call(
        self, name: str, *arguments: object, keys: Sequence[str] = (), draw: float = 0.25
    ) -> tuple[Any, list[str], int]:
        """The result, the lines printed, and the answers left over."""
        printed: list[str] = []
        left = list(keys)
        vars(self.module).update(
            print=lambda *parts: printed.append(" ".join(map(str, parts))),
            input=lambda prompt="": left.pop(0),
            random=lambda: draw,
            randint=lambda low, high: low + int(draw * (high - low + 1)),
            time=SimpleNamespace(sleep=lambda seconds: printed.append("(sleep)")),
        )
        self.lines = 0
        sys.settrace(self._count)
        try:
            result = getattr(self.module, name)(*copy.deepcopy(arguments))
        except Exception:
            result = "raises"
        finally:
            sys.settrace(None)
        return result, printed, len(left)

    def over_draws(self, name: str, *arguments: object, keys: Sequence[str] = ()) -> object:
        """What happens how often, whichever draw gives which."""
        draws = [(step + 0.5) / 60 for step in range(60)]
        return Counter(repr(self.call(name, *arguments, keys=keys, draw=each)) for each in draws)


def _sticks_facts(bench: _Bench) -> Iterator[object]:
    yield bench.call("affiche_joueur", "Ann"), bench.call("affiche_fin_partie", "Ann")
    yield bench.call("affiche_choix", 2, "Ann"), bench.over_draws("premier_joueur", *NAMES)
    yield [bench.call("change_joueur", name, *NAMES) for name in NAMES]
    for left in range(1, 19):
        yield bench.call("affiche_situation", left), bench.call("coups_possibles", left)
        yield bench.call("existe_coup", left - 1), bench.call("msj_situation", 1, left)
    for most in (1, 2, 3):
        yield bench.call("affiche_coups", most)
        for keys in itertools.product("01234", "04", "1"):
            yield bench.call("choix_coups", most, keys=keys)
    for takes in ("333333", "33333231", "1" * 18):
        yield bench.over_draws("jouer", keys=[*NAMES, *takes])


def _grid_facts(bench: _Bench) -> Iterator[object]:
    yield bench.call("creation_joueur", keys=NAMES)
    for keys in (["pile"], ["oui", "non", "face"]):
        yield bench.over_draws("toss", *NAMES, keys=keys)
    chance = Random(1)
    for _ in range(300):
        cells = chance.sample(CELLS, 9)
        grid = [["#"] * 3 for _ in range(3)]
        for turn, cell in enumerate(cells[: chance.randrange(7)]):
            grid["ABC".index(cell[0])][int(cell[1])] = "XO"[turn % 2]
        yield bench.call("affichage", grid), bench.call("positionner", grid, "X", cells[8])
        yield [bool(bench.call("test_victoire", grid, mark)[0]) for mark in "XO"]
        yield bench.call("choisir", "Ann", grid, keys=["D1", "A3", *cells])
        games = [bench.call("jouer", keys=[*NAMES, "pile", *cells], draw=d) for d in (0.2, 0.8)]
        # The assignment doesn't ask for the empty grid to be shown.
        empty = "  0 1 2', 'A # # #', 'B # # #', 'C # # #', '"
        yield sorted(re.sub(re.escape(empty), "", repr(game)) for game in games)


def generate(game: str, chance: Random) -> Programs:
    right = Path(__file__).with_name(f"{game}.py").read_text(encoding="utf-8")
    right = right.split("def ordinateur")[0]
    facts = _sticks_facts if game == "sticks" else _grid_facts
    expected = list(facts(_Bench(right)))
    slips = list(_slips(right))
    chance.shuffle(slips)
    for source in slips:
        if any(fact != known for fact, known in zip(facts(_Bench(source)), expected)):
            pairs = zip(right.split("\n"), source.split("\n"))
            yield source, next(f"{old} -> {new.strip()}" for old, new in pairs if old != new)


if __name__ == "__main__":
    write_all(generate)
