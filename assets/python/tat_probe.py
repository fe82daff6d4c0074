"""Tries to leave the confinement, before any pupil's code runs, and says what got through."""

from __future__ import annotations

import json
import socket
import sys
from typing import Callable


def _succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return False
    return True


def _connect(port: int) -> None:
    with socket.socket() as client:
        client.settimeout(0.5)
        client.connect(("127.0.0.1", port))


def _open_socket(port: int | None) -> None:
    """Windows lets a confined process open a socket, and then blocks its traffic."""
    if port is None:
        socket.socket().close()
    else:
        _connect(port)


def serve() -> None:
    request = json.loads(sys.stdin.buffer.readline())
    findings = {
        "reads": _succeeds(lambda: open(request["file"], "rb").close()),
        "writes": _succeeds(lambda: open(request["file"], "ab").close()),
        "connects": _succeeds(lambda: _open_socket(request["port"])),
        "writes_inside": _succeeds(lambda: open("probe", "wb").close()),
    }
    print(json.dumps({"done": findings}), flush=True)
