"""The checks of the tic-tac-toe assignment, each from its smallest example up."""

from __future__ import annotations

import itertools
import math
import re

from tat_guard import Problem
from tat_probe import Probe, mentions, plain

NAMES = ("Lea", "Bob")
CELLS = [row + column for row in "ABC" for column in "012"]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
EMPTY = "." * 9


def rows(marks: str, empty: str) -> list[list[str]]:
    """The pupil's grid, from one character for each cell."""
    size, cells = math.isqrt(len(marks)), [empty if mark == "." else mark for mark in marks]
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _with(marks: str, index: int, mark: str) -> str:
    return marks[:index] + mark + marks[index + 1 :]


def _has_line(marks: str, mark: str) -> bool:
    return any(marks[a] == marks[b] == marks[c] == mark for a, b, c in LINES)


def creation_joueur(probe: Probe) -> None:
    probe.returns(probe.call(typed=NAMES), NAMES)


def toss(probe: Probe) -> None:
    for refused in ([], ["oui"], ["oui", "non"]):
        for (called, face), coin in itertools.product(enumerate(("pile", "face")), (0, 1)):
            run = probe.call(*NAMES, typed=[*refused, face], coin=coin)
            # The first player calls, unless the question names only the second.
            question = run.screens[0].getvalue()
            second_calls = mentions(question, NAMES[1]) and not mentions(question, NAMES[0])
            probe.returns(run, NAMES if (called == coin) != second_calls else NAMES[::-1])
            probe.shows(run, bool(re.search("(?s)3.*2.*1", run.output())), "3, 2, 1")
            if not run.sleeps:
                raise Problem("hasty")


def affichage(probe: Probe) -> None:
    for marks in (EMPTY, ".X.......", "XO...X.O.", "OXXXOOXOX"):
        grid = rows(marks, probe.empty)
        run = probe.call(grid)
        # A title may hold an A or an O.
        lines = [
            line
            for line in plain(run.output()).upper().splitlines()
            if not re.search("[D-NP-WYZ]", line)
        ]
        probe.shows(run, any(re.search("0.*1.*2", line) for line in lines), "0 1 2")
        signs = {"X", "O"}
        if probe.empty.strip() and "".join(lines).count(probe.empty) == marks.count("."):
            signs.add(probe.empty)
        for label, row in zip("ABC", grid):
            shown = [[sign for sign in line if sign in signs] for line in lines if label in line]
            probe.shows(
                run, [sign for sign in row if sign in signs] in shown, " ".join([label, *row])
            )


def choisir(probe: Probe) -> None:
    for cell in CELLS:
        probe.returns(probe.call("Lea", rows(EMPTY, probe.empty), typed=[cell]), cell)
    for refused in (["A3"], ["D1"], ["A11"], ["1A"], ["D1", "A3"]):
        probe.returns(probe.call("Lea", rows(EMPTY, probe.empty), typed=[*refused, "B1"]), "B1")
    for mark, (index, cell) in itertools.product("XO", enumerate(CELLS)):
        grid, free = rows(_with(EMPTY, index, mark), probe.empty), CELLS[index - 1]
        probe.returns(probe.call("Lea", grid, typed=[cell, free]), free)


def positionner(probe: Probe) -> None:
    for marks, mark, (index, cell) in itertools.product(
        (EMPTY, "X...O...."), "XO", enumerate(CELLS)
    ):
        if marks[index] == ".":
            run = probe.call(rows(marks, probe.empty), mark, cell)
            probe.returns(run, rows(_with(marks, index, mark), probe.empty))


def test_victoire(probe: Probe) -> None:
    positions = [EMPTY]
    for mover in "XOXOXOXOX.":
        following: dict[str, None] = {}
        for marks in positions:
            wins = {mark: _has_line(marks, mark) for mark in "XO"}
            for mark, has_won in wins.items():
                probe.answers(probe.call(rows(marks, probe.empty), mark), has_won)
            if not any(wins.values()):
                following.update(
                    (_with(marks, at, mover), None) for at in range(9) if marks[at] == "."
                )
        positions = list(following)
