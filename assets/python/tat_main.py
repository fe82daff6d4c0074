"""Answers the game's requests about one pupil's file: a line of JSON in, lines of JSON out."""

from __future__ import annotations

import json
import os
import queue
import random
import threading
import time
from contextlib import suppress
from types import FunctionType

import tat_grid
import tat_guard as guard
import tat_loader
import tat_sticks
from tat_guard import Json, Problem, Run
from tat_probe import Probe, written

FUNCTION_SECONDS = 2
MOVE_SECONDS = 12
# Past this many seconds on one position, a slow computer is tried only this many times.
SLOW, FEWEST_TRIES = 0.2, 3
# A quicker move is asked for twice, to notice chance that doesn't come from `random`.
QUICK = 0.002
VARIADIC = 0x04


class Session:
    """A loaded file."""

    def __init__(self, request: Json) -> None:
        self.empty: str = request["empty"]
        self.functions: dict[str, FunctionType] = {}
        random.seed(request["seed"])
        try:
            self.functions, skipped = tat_loader.load(request["path"], request["fatal"])
        except SyntaxError as error:
            facts = Problem("syntax", f"{type(error).__name__}: {error.msg}").facts
            guard.send("fatal", {**facts, "line": error.lineno})
            return
        except (Exception, Problem) as error:
            guard.send("fatal", guard.explain(error))
            return
        self.computer = next((name for name in request["computer"] if name in self.functions), "")
        self.parameters = 0
        if self.computer:
            function = self.functions[self.computer]
            code = getattr(function, "__wrapped__", function).__code__
            self.parameters = 3 if code.co_flags & VARIADIC else code.co_argcount
        facts = {"functions": list(self.functions), "skipped": skipped}
        guard.send(
            "done", {**facts, "computer": self.computer or None, "parameters": self.parameters}
        )

    def check(self, request: Json) -> None:
        name, checks = request["check"], tat_grid if request["grid"] else tat_sticks
        random.seed(request["seed"])
        guard.allow(FUNCTION_SECONDS)
        try:
            getattr(checks, name)(Probe(name, self.functions[name], self.empty))
        except BaseException as error:
            guard.send("done", guard.explain(error))
        else:
            guard.send("done", None)

    def arguments(self, position: list[object]) -> list[object]:
        first, *rest = position
        grid_or_count = tat_grid.rows(first, self.empty) if isinstance(first, str) else first
        return [grid_or_count, *rest][: self.parameters]

    def answer(self, position: list[object], most_tries: int) -> Json:
        """The computer's move in a position: once, or several times if it uses chance."""
        run = guard.begin(Run(lambda: written(self.computer, self.arguments(position))))
        run.keeps_output = False
        state, start, is_grid = random.getstate(), time.process_time(), isinstance(position[0], str)
        moves: list[str] = []
        uses_chance, problem = False, None
        try:
            while len(moves) < most_tries:
                guard.allow(MOVE_SECONDS)
                moves.append(
                    _move(self.functions[self.computer](*self.arguments(position)), is_grid)
                )
                uses_chance = uses_chance or moves[-1] != moves[0] or random.getstate() != state
                spent = time.process_time() - start
                if uses_chance:
                    if spent > SLOW and len(moves) >= FEWEST_TRIES:
                        break
                elif spent > QUICK or len(moves) > 1:
                    break
        except BaseException as error:
            problem = guard.explain(error)
        return {"call": run.call(), "moves": moves, "uses_chance": uses_chance, "problem": problem}


def _move(value: object, is_grid: bool) -> str:
    """The move's name. Anything else is given as Python writes it, after a `?`."""
    if not is_grid and type(value) is int and abs(value) < 100:
        return str(value)
    if is_grid and isinstance(value, str) and len(value.strip()) == 2:
        return guard.cut(value.strip().upper())
    if is_grid and isinstance(value, (tuple, list)) and len(value) == 2:
        row, column = value
        if type(row) is int and type(column) is int and 0 <= row < 9 and 0 <= column < 9:
            return f"{'ABCDEFGHI'[row]}{column}"
    return "?" + guard.cut(repr(value)) + ("" if value is None else f" ({type(value).__name__})")


def _read(requests: queue.SimpleQueue[bytes], scratch: str) -> None:
    """The input ends when the game does, however that happens, and so does this process."""
    for line in guard.requests:
        requests.put(line)
    with suppress(OSError):
        os.chdir(os.path.dirname(scratch))
        os.rmdir(scratch)
    os._exit(0)


def serve() -> None:
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    guard.install()
    threading.Thread(target=_read, args=(requests, os.getcwd()), name="reader", daemon=True).start()
    guard.send("done", None)
    session = Session(json.loads(requests.get()))
    while True:
        guard.allow(None)
        request = json.loads(requests.get())
        if "check" in request:
            session.check(request)
        else:
            random.seed(request["seed"])
            for position in request["positions"]:
                guard.send("done", session.answer(position, request["tries"]))
