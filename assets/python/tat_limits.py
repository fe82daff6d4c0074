"""Keeps the limits of time, output and memory, and says what an exception means."""

from __future__ import annotations

import errno
import io
import os
import sys
import threading
import time
from contextlib import suppress
from types import FrameType, TracebackType
from typing import Callable, NoReturn

import tat_notebook as notebook
import tat_wire as wire
from tat_wire import Json

MOST_OBJECTS = 12_000_000
WATCH_SECONDS = 0.05
# Code that has used less processor time than this, from one look to the next, is blocked.
IDLE_SECONDS = 0.0002
# The last resort: by the clock, code gets this many times its allowance.
MOST_EXTENSIONS = 60
REFUSALS = {errno.EACCES, errno.EPERM, errno.EFBIG, errno.ENOSYS, errno.EROFS, errno.EXDEV}
FULL_DISK = {errno.ENOSPC, errno.EDQUOT}
MOST_LACKS = 10

folder = os.getcwd()
_sleep = time.sleep
# The seconds allowed, and the processor's time and the clock's when they began.
_allowance: tuple[float, float, float] | None = None
_lacks: set[tuple[str, str]] = set()


class Stop(BaseException):
    """Ends a run that waits for an answer. The loader keeps a bare `except` from catching it."""


class OpensWindow(BaseException):
    """The code has called on a library of windows."""


def allow(seconds: float | None) -> None:
    """Starts the clock, or stops it."""
    global _allowance
    _allowance = None
    if seconds is not None:
        _allowance = (seconds, time.process_time(), time.monotonic())


def used_seconds() -> float:
    """The processor time since the clock was started."""
    return time.process_time() - _allowance[1] if _allowance else 0


def is_own(path: object) -> bool:
    """Whether this is the path of one of the pupil's files."""
    return isinstance(path, str) and path.startswith(folder + os.sep)


def source_line(path: str, line: int | None) -> Json:
    file = path[len(folder) + 1 :].replace(os.sep, "/")
    line = line or 1
    return {"file": wire.valid(file), "line": line, "cell": notebook.cell_line(path, line)}


def own_frames(frame: FrameType | None) -> list[FrameType]:
    """The pupil's code that is running, innermost first."""
    frames = []
    while frame:
        if is_own(frame.f_code.co_filename):
            frames.append(frame)
        frame = frame.f_back
    return frames


def _raised_at(error: BaseException) -> Json | None:
    at = None
    trace: TracebackType | None = error.__traceback__
    while trace:
        path = trace.tb_frame.f_code.co_filename
        if is_own(path):
            at = source_line(path, trace.tb_lineno)
        trace = trace.tb_next
    return at


def _is_refusal(error: BaseException | None) -> bool:
    """Whether the confinement caused this, so that the pupil would not see it."""
    while error:
        if isinstance(error, OSError) and error.errno in REFUSALS | FULL_DISK:
            return True
        if isinstance(error, (PermissionError, FileNotFoundError)):
            return True
        if isinstance(error, io.UnsupportedOperation) and "fileno" in str(error):
            return True
        if type(error).__name__ == "gaierror" or "unable to open database" in str(error):
            return True
        error = error.__context__
    return False


def syntax_accident(error: SyntaxError, path: str) -> Json:
    message = wire.quote(notebook.with_cell_lines(f"{type(error).__name__}: {error.msg}", path))
    return {"kind": "syntax", "error": message, "at": source_line(path, error.lineno)}


def _lack(error: BaseException | None) -> tuple[str, str] | None:
    """The kind and the name of what the code asked for, if this says that it isn't there."""
    if isinstance(error, ModuleNotFoundError):
        return "module", wire.quote(str(error.name))
    if isinstance(error, FileNotFoundError) and error.filename:
        return "file", wire.quote(str(error.filename).replace(folder + os.sep, ""))
    return None


def _notice(error: BaseException | None) -> None:
    """Tells the game of an exception that may be our doing."""
    if isinstance(error, OSError) and error.errno in FULL_DISK:
        wire.send("disk_full", None)
    lack = _lack(error)
    if lack and lack not in _lacks and len(_lacks) < MOST_LACKS:
        _lacks.add(lack)
        wire.send("lacks", dict([lack]))


def uncatchable() -> type[Stop]:
    """The loader puts this first in each `try`, so it also sees what the code is about to catch."""
    _notice(sys.exc_info()[1])
    return Stop


def accident(error: BaseException) -> Json:
    """What an exception of the pupil's code means."""
    _notice(error)
    at = _raised_at(error)
    if isinstance(error, MemoryError):
        give_up({"kind": "memory", "at": at})
    if isinstance(error, Stop):
        return {"kind": "asks", "at": at}
    if isinstance(error, OpensWindow):
        return {"kind": "window", "at": at}
    if isinstance(error, SystemExit):
        return {"kind": "exit", "at": at}
    if isinstance(error, SyntaxError) and is_own(error.filename):
        return syntax_accident(error, str(error.filename))
    lack = _lack(error)
    if lack:
        return {"kind": f"needs_{lack[0]}", "name": lack[1], "at": at}
    message = wire.quote(f"{type(error).__name__}: {error}".replace(folder + os.sep, ""))
    kind = "blocked" if _is_refusal(error) else "raised"
    return {"kind": kind, "error": message, "at": at}


def give_up(facts: Json) -> NoReturn:
    """Ends the process, since the pupil's code could catch any exception."""
    if "at" not in facts:
        frames = own_frames(sys._current_frames().get(threading.main_thread().ident or 0))
        places = [source_line(frame.f_code.co_filename, frame.f_lineno) for frame in frames]
        facts["at"] = places[0] if places else None
    wire.send("fatal", facts)
    os._exit(0)


def _pupils_time() -> float:
    """The processor time of all threads but the one that watches."""
    # Older Pythons for macOS can't time a thread.
    return time.process_time() - getattr(time, "thread_time", float)()


def _check_time(allowance: tuple[float, float, float], idle_looks: int) -> None:
    """A hang is measured in processor time, so that a busy machine changes no verdict."""
    seconds, processor_start, clock_start = allowance
    used = time.process_time() - processor_start
    if used >= seconds or idle_looks * WATCH_SECONDS >= seconds:
        give_up({"kind": "too_slow", "seconds": seconds})
    elapsed = time.monotonic() - clock_start
    if elapsed > seconds * MOST_EXTENSIONS:
        give_up({"kind": "busy"})
    if elapsed > seconds:
        wire.send("busy", None)


def _watch(check_output: Callable[[], None]) -> None:
    parent = os.getppid()
    idle_looks = 0
    while os.getppid() == parent:
        watched = _allowance
        before = _pupils_time()
        _sleep(WATCH_SECONDS)
        allowance = _allowance
        is_idle = allowance is watched and _pupils_time() - before < IDLE_SECONDS
        idle_looks = idle_looks + 1 if is_idle else 0
        if allowance is None:
            continue
        check_output()
        _check_time(allowance, idle_looks)
        if sys.getallocatedblocks() > MOST_OBJECTS:
            give_up({"kind": "memory"})
    os._exit(0)


def forbid_programs() -> None:
    """On Windows, joins a job that allows one process. Nothing can leave a job."""
    if sys.platform == "win32":
        import ctypes
        import struct

        basic_limits, active_process_limit = 2, 8
        settings = struct.pack("qqINNINII0q", 0, 0, active_process_limit, 0, 0, 1, 0, 0, 0)
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        is_set = kernel.SetInformationJobObject(job, basic_limits, settings, len(settings))
        if not is_set or not kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1)):
            raise ctypes.WinError(ctypes.get_last_error())
        kernel.CloseHandle(job)


def install(limits: Json, check_output: Callable[[], None]) -> None:
    if sys.platform != "win32":
        import resource

        for name, most in limits.items():
            # macOS refuses a limit on memory, and a confined Python on Linux has these already.
            with suppress(ValueError, OSError):
                resource.setrlimit(getattr(resource, name), (most, most))
    threading.Thread(target=_watch, args=(check_output,), daemon=True).start()
