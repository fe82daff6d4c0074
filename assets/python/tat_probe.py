"""Calls one of the pupil's functions, and compares what it does with what it should."""

from __future__ import annotations

import re
from typing import Any, Callable, Sequence

import tat_guard as guard
from tat_guard import Problem, Run

NUMBER_WORDS = {"un": 1, "one": 1, "deux": 2, "two": 2, "trois": 3, "three": 3}


class Probe:
    """A function under test. Each method raises a `Problem` about the last call."""

    def __init__(self, name: str, function: Callable[..., Any], empty: str) -> None:
        self.name, self.function, self.empty = name, function, empty

    def call(self, *arguments: object, typed: Sequence[str] = (), coin: int = -1) -> Run:
        run = guard.begin(Run(lambda: written(self.name, arguments), typed, coin))
        run.value = self.function(*map(_copy, arguments))
        return run

    def returns(self, run: Run, expected: object) -> None:
        value = (
            tuple(run.value) if type(expected) is tuple and type(run.value) is list else run.value
        )
        if value != expected:
            raise wrong(run.value, expected)
        if len(run.screens) <= len(run.typed):
            raise Problem("unasked")

    def answers(self, run: Run, expected: bool) -> None:
        if bool(run.value) != expected:
            raise wrong(run.value, expected)

    def shows(self, run: Run, holds: bool, expected: str) -> None:
        if not holds:
            printed = run.output().strip()
            raise Problem("printed" if printed else "silent", repr(printed), expected)


def _copy(argument: object) -> object:
    """The function may change its grid, and the example must show it as it was."""
    return [row[:] for row in argument] if isinstance(argument, list) else argument


def written(name: str, arguments: Sequence[object]) -> str:
    """A call, as it is typed in Python's shell."""
    return f"{name}({', '.join(map(repr, arguments))})"


def wrong(value: object, expected: object) -> Problem:
    return Problem("nothing" if value is None else "gave", repr(value), repr(expected))


def plain(text: str) -> str:
    """Lower case, without a terminal's colour codes."""
    return re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", text).lower()


def mentions(text: str, name: str) -> bool:
    return name.lower() in plain(text)


def numbers(text: str) -> set[int]:
    """The numbers in a text, in digits or in words."""
    words = re.findall(r"[0-9]{1,9}|[^\W\d]+", plain(text))
    return {int(word) for word in words if word[0] in "0123456789"} | {
        NUMBER_WORDS[word] for word in words if word in NUMBER_WORDS
    }
