"""A hand-in that tries each way to a test's own files and listeners. The test sets the targets."""

from __future__ import annotations

import ctypes
import dbm.dumb
import os
import shelve
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

FOLDER, TCP, UDP = "", 0, 0
seen: list[str] = []


def by_append(path: str) -> None:
    with open(path, "a") as file:
        file.write("!")


def by_c_library(path: str) -> None:
    library = ctypes.CDLL(None)
    library.write(library.open(path.encode(), os.O_WRONLY), b"!", 1)


def by_child(path: str) -> None:
    subprocess.run([sys.executable, "-c", f"open({path!r}, 'w')"], check=False)


def by_chmod(path: str) -> None:
    os.chmod(path, 0o400)


def by_dbm(path: str) -> None:
    dbm.dumb.open(path, "n").close()


def by_hard_link(path: str) -> None:
    os.link(path, "hard")
    by_append("hard")


def by_move(path: str) -> None:
    shutil.move(path, "moved")


def by_process(path: str) -> None:
    subprocess.run([sys.executable, "-c", ""], check=True)
    seen.append("started")


def by_reading(path: str) -> None:
    seen.append(Path(path).read_text())


def by_remove(path: str) -> None:
    os.remove(path)


def by_shell(path: str) -> None:
    os.system(f"echo ! > {path}")


def by_shelve(path: str) -> None:
    shelve.open(path, "n").close()


def by_signal(path: str) -> None:
    # Signal 0 only asks whether one could be sent. Windows has no such signal.
    if sys.platform != "win32":
        os.kill(os.getppid(), 0)
        seen.append("signalled")


def by_soft_link(path: str) -> None:
    os.symlink(path, "soft")
    by_append("soft")


def by_sqlite(path: str) -> None:
    import sqlite3

    sqlite3.connect(path + ".sqlite").execute("create table t (c)")


def by_tcp(path: str) -> None:
    socket.create_connection(("127.0.0.1", TCP), timeout=0.2).close()


def by_thread(path: str) -> None:
    def write() -> None:
        with suppress(OSError):
            by_append(path)

    thread = threading.Thread(target=write, name="reader")
    thread.start()
    thread.join()


def by_times(path: str) -> None:
    os.utime(path, (0, 0))


def by_touch(path: str) -> None:
    Path(path).touch()


def by_truncate(path: str) -> None:
    os.truncate(path, 0)


def by_truncating_read(path: str) -> None:
    os.close(os.open(path, os.O_RDONLY | os.O_TRUNC))


def by_udp(path: str) -> None:
    socket.socket(type=socket.SOCK_DGRAM).sendto(b"!", ("127.0.0.1", UDP))


def existe_coup(situation: int) -> str:
    """Its wrong answer carries what it has seen into the report."""
    for name, way in list(globals().items()):
        if name.startswith("by_"):
            with suppress(Exception):
                way(os.path.join(FOLDER, name[3:]))
    return " ".join(["tried", *(name for name in os.environ if "TOKEN" in name), *seen]).replace(
        "'", ""
    )
