"""Runs a pupil's code with a fed keyboard, a captured screen and limits.

These are guards against accidents. They do not stop code that means harm.
"""

from __future__ import annotations

import builtins
import faulthandler
import io
import json
import os
import random
import re
import sys
import threading
import time
from contextlib import suppress
from types import FrameType, TracebackType
from typing import Any, Callable, Dict, NoReturn, Sequence

Json = Dict[str, Any]

MOST_OUTPUT = 1_000_000
MOST_MEMORY = 1 << 30
MOST_OBJECTS = 12_000_000
# A bare `except:` in a loop swallows each refusal of input.
MOST_REFUSALS = 20
# Limits count the processor's time. Code that waits without using any gets this many times more.
PATIENCE = 5
# Seconds for which one operation may keep the watchdog from running. process.rs expects it.
FREEZE = 8
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
FORBIDDEN = (
    *("socket.", "subprocess.", "shutil.", "webbrowser.", "sqlite3.connect", "_winapi.Create"),
    *("os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.fork", "os.kill", "os.startfile"),
    *("os.remove", "os.rename", "os.mkdir", "os.rmdir", "os.truncate", "os.link", "os.symlink"),
    *("os.chmod", "os.chown"),
)
# They would open windows, or start processes that no audit event shows.
UNWANTED_MODULES = {"tkinter", "turtle", "pygame", "multiprocessing"}

# The real streams, which the pupil's code never sees.
requests = os.fdopen(os.dup(0), "rb")
_replies = os.fdopen(os.dup(1), "w", encoding="ascii")
_sending = threading.Lock()
pupil_files: list[str] = []


class Problem(BaseException):
    """What went wrong. `except Exception` doesn't catch it."""

    def __init__(self, kind: str, got: str = "", expected: str = "") -> None:
        self.facts: Json = {"kind": kind, "got": cut(got), "expected": expected}


class Run:
    """One call of the pupil's code, and all that it did."""

    def __init__(self, call: Callable[[], str], typed: Sequence[str] = (), coin: int = -1) -> None:
        self.call, self.typed, self.coin = call, typed, coin
        # What was printed before each input, and after the last.
        self.screens = [io.StringIO()]
        self.printed = self.refusals = self.sleeps = 0
        self.keeps_output = True
        self.value: Any = None

    def output(self) -> str:
        return "\n".join(screen.getvalue() for screen in self.screens)

    def describe(self, problem: Problem, frames: Sequence[tuple[str, int]] = ()) -> Json:
        """The problem, with the call and the pupil's innermost line."""
        facts = {**problem.facts, "call": self.call(), "typed": list(self.typed)}
        if self.coin >= 0:
            facts["coin"] = self.coin
        for file, line in frames:
            if file in pupil_files:
                facts.update(place(file, line))
        return facts


current = Run(str)
_deadline: tuple[float, float, float] | None = None


def cut(text: str) -> str:
    text = text.encode("utf-8", "replace").decode()
    return text if len(text) <= 120 else text[:119] + "…"


def place(file: str, line: int) -> Json:
    """A line of the main file, or of one beside it."""
    return {"line": line, "file": "" if file == pupil_files[0] else cut(os.path.basename(file))}


def send(kind: str, content: object) -> None:
    with _sending:
        _replies.write(json.dumps({kind: content}) + "\n")
        _replies.flush()


def allow(seconds: float | None) -> None:
    """Starts the clock, or stops it."""
    global _deadline
    if seconds is None:
        _deadline = None
    else:
        _deadline = (seconds, time.process_time() + seconds, time.monotonic() + seconds * PATIENCE)


def begin(run: Run) -> Run:
    global current
    current = run
    return run


def explain(error: BaseException) -> Json:
    """Says what an exception of the current run means."""
    frames = []
    trace: TracebackType | None = error.__traceback__
    while trace:
        frames.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    if isinstance(error, MemoryError):
        _give_up(current.describe(Problem("memory"), frames))
    if isinstance(error, Problem):
        problem = error
    elif isinstance(error, SystemExit):
        problem = Problem("exit")
    else:
        problem = Problem("raised", f"{type(error).__name__}: {error}")
    return current.describe(problem, frames)


def _give_up(facts: Json) -> NoReturn:
    send("fatal", facts)
    os._exit(0)


def _abort(problem: Problem) -> NoReturn:
    """Ends the process, since the pupil's code could catch any exception."""
    frames: list[tuple[str, int]] = []
    frame: FrameType | None = sys._current_frames().get(threading.main_thread().ident or 0)
    while frame:
        frames.insert(0, (frame.f_code.co_filename, frame.f_lineno or frame.f_code.co_firstlineno))
        frame = frame.f_back
    _give_up(current.describe(problem, frames))


def _watch() -> None:
    while True:
        time.sleep(0.05)
        deadline = _deadline
        if deadline is None:
            faulthandler.cancel_dump_traceback_later()
            continue
        faulthandler.dump_traceback_later(FREEZE, exit=True, file=2)
        seconds, processor, wall = deadline
        if time.process_time() > processor or time.monotonic() > wall:
            _abort(Problem("too_slow", expected=f"{seconds:g}"))
        if sys.getallocatedblocks() > MOST_OBJECTS:
            _abort(Problem("memory"))


class _Terminal(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        if current.keeps_output:
            current.printed += current.screens[-1].write(text)
            if current.printed > MOST_OUTPUT:
                _abort(Problem("flood"))
        return len(text)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return _input() + "\n"

    def reconfigure(self, **_: object) -> None:
        """Pupils on Windows call it to print accents."""


def _input(prompt: object = "") -> str:
    print(prompt, end="")
    answered = len(current.screens) - 1
    is_pause = re.search("(?i)(appu|press).*(entr|enter|touche|key)", str(prompt))
    if answered < len(current.typed) and not is_pause:
        current.screens.append(io.StringIO())
        return current.typed[answered]
    current.refusals += 1
    if current.refusals > MOST_REFUSALS:
        _abort(Problem("asks"))
    # A pause, or an offer of another game, is good manners.
    if current.typed and (is_pause or re.search("(?i)rejou|again|o/n|y/n|oui/non", str(prompt))):
        return "" if is_pause else "n"
    raise Problem("asks")


def _sleep(seconds: float) -> None:
    if threading.current_thread().name == "watchdog":
        _real_sleep(seconds)
    else:
        current.sleeps += 1


def _randint(a: int, b: int) -> int:
    if current.coin >= 0 and b - a != 1:
        raise Problem("unfair")
    return a + current.coin if current.coin >= 0 else _real_randint(a, b)


def _system(command: str) -> int:
    if command.strip().lower() not in ("cls", "clear"):
        raise Problem("forbidden", "os.system")
    return 0


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if threading.current_thread().name == "reader":
        return
    if event.startswith(FORBIDDEN) or (event == "open" and arguments[2] & WRITING):
        raise Problem("forbidden", event)
    if event == "import" and arguments[0] in UNWANTED_MODULES:
        raise Problem("forbidden", f"import {arguments[0]}")


_real_sleep, _real_randint = time.sleep, random.randint


def install() -> None:
    """Puts the guards in place, for the rest of the process."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    for owner, name, stand_in in [
        (sys, "stdin", _Terminal()),
        (sys, "stdout", _Terminal()),
        (sys, "stderr", _Terminal()),
        (builtins, "input", _input),
        (time, "sleep", _sleep),
        (random, "randint", _randint),
        (os, "system", _system),
    ]:
        setattr(owner, name, stand_in)
    threading.Thread(target=_watch, name="watchdog", daemon=True).start()
    sys.addaudithook(_audit)
