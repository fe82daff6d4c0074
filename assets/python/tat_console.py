"""The console that the pupil's code sees: what it prints is kept, and the game types."""

from __future__ import annotations

import builtins
import io
import os
import sys
import time
import zlib
from contextlib import suppress
from typing import Any, Callable

import tat_chance as chance
import tat_limits as limits
import tat_wire as wire
from tat_wire import Json

MOST_OUTPUT = 1_000_000
MOST_PAUSES = 200
MOST_REFUSALS = 20
# Commands that only dress a terminal.
TERMINAL_COMMANDS = ("cls", "clear", "color", "title", "mode", "pause", "chcp")


class _Output(io.BytesIO):
    def close(self) -> None:
        """A wrapper that the pupil made closes it when it is collected."""


class _Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """As for the output."""

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        line = (ask() + "\n").encode()
        buffer[: len(line)] = line
        return len(line)


class Run:
    """A call or a whole program, while it runs."""

    def __init__(self, seconds: float, keys: list[str] | None, keeps_output: bool = True) -> None:
        self.seconds = seconds
        # The answers that were typed ahead. With `None`, every question is refused.
        self.keys = keys
        self.keeps_output = keeps_output
        self.sleeps = 0
        self.pauses = 0
        self.refusals = 0
        # Stands for all that was typed and drawn so far.
        self.history = 0


_output = _Output()
_run = Run(0, None)


def begin(run: Run) -> None:
    global _run
    _run = run
    limits.allow(run.seconds)


def history() -> int:
    return _run.history


def activity() -> tuple[int, ...]:
    """Changes whenever the code prints, asks, sleeps or draws."""
    _flush()
    return (_output.tell(), _run.history, _run.sleeps, chance.count)


def reset_streams() -> None:
    """The last run may have replaced them."""
    _flush()
    screen = io.TextIOWrapper(_output, "utf-8", "replace", newline="\n", write_through=True)
    keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8")
    for name, stream in [("stdout", screen), ("stderr", screen), ("stdin", keyboard)]:
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    setattr(builtins, "input", ask)  # noqa: B010
    _clear()


def _flush() -> None:
    # The pupil's own stream may be closed, or no stream at all.
    with suppress(ValueError, AttributeError):
        sys.stdout.flush()


def _clear() -> None:
    _output.seek(0)
    _output.truncate()


def check_output() -> None:
    if _output.tell() <= MOST_OUTPUT:
        return
    if _run.keeps_output:
        limits.give_up({"kind": "flood"})
    _clear()


def take_screen(question: Json | None = None) -> Json:
    """What has happened since the last answer."""
    _flush()
    check_output()
    text = _output.getvalue().decode("utf-8", "replace") if _run.keeps_output else ""
    draws = chance.take_draws()
    screen = {
        "text": text,
        "draws": draws,
        "sleeps": _run.sleeps,
        "pauses": _run.pauses,
        "question": question,
        "seconds": limits.used_seconds(),
    }
    _run.history = hash((_run.history, *draws))
    _run.sleeps = 0
    _run.pauses = 0
    _clear()
    return screen


def _refuse() -> str:
    _run.refusals += 1
    if _run.refusals > MOST_REFUSALS:
        limits.give_up({"kind": "asks"})
    raise limits.Stop


def _question(prompt: str) -> Json:
    """A question is known by the lines that lead to it, however deep a recursion goes."""
    frames = limits.own_frames(sys._getframe())
    lines = sorted({frame.f_lineno for frame in frames})
    # Two questions may share a line.
    step = frames[0].f_lasti if frames else 0
    site = zlib.crc32(repr((lines, step)).encode())
    line = frames[0].f_lineno if frames else 0
    function = frames[0].f_code.co_name if frames else ""
    return {"prompt": wire.quote(prompt), "site": site, "line": line, "function": function}


def ask(prompt: object = "") -> str:
    """Stands in for `input`."""
    if _run.keys is None:
        return _refuse()
    sys.stdout.write(str(prompt))
    question = _question(str(prompt))
    if _run.keys:
        wire.send("answered", take_screen(question))
    else:
        screen = take_screen(question)
        limits.allow(None)
        wire.send("asks", screen)
        _run.keys = wire.receive()["keys"]
    limits.allow(_run.seconds)
    if not _run.keys:
        _run.keys = None
        raise limits.Stop
    key = _run.keys.pop(0)
    _run.history = hash((_run.history, key))
    return key


def pause(prompt: object = "") -> str:
    """Stands in for an `input` whose answer is thrown away."""
    if _run.keys is None or _run.pauses >= MOST_PAUSES:
        return _refuse()
    _run.pauses += 1
    print(prompt)
    return ""


def _sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _run.sleeps += 1


def _skip_terminal_commands(real: Callable[..., Any], result: object) -> Callable[..., Any]:
    def stand_in(command: str | list[str], *arguments: object, **keywords: object) -> object:
        words = command if isinstance(command, str) else " ".join(map(str, command))
        if words.strip().lower().startswith(TERMINAL_COMMANDS) or not words:
            return result
        return real(command, *arguments, **keywords)

    return stand_in


def allow_clearing_by_subprocess() -> None:
    """Apart from `install`, since `subprocess` is slow to import."""
    import subprocess

    done = subprocess.CompletedProcess("", 0, "", "")
    for name, result in [("call", 0), ("check_call", 0), ("run", done)]:
        setattr(subprocess, name, _skip_terminal_commands(getattr(subprocess, name), result))


def install() -> None:
    stand_ins = [
        (time, "sleep", _sleep),
        (os, "system", _skip_terminal_commands(os.system, 0)),
        (builtins, "__pause__", pause),
        (builtins, "__uncatchable__", limits.uncatchable),
    ]
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)
    reset_streams()
