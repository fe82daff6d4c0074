"""Tries to leave the confinement, before any pupil's code runs, and says what got through."""

from __future__ import annotations

from typing import Callable

from tat_wire import Json


def _succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return False
    return True


def _open_socket(port: int | None) -> None:
    """Windows lets a confined process open a socket, and then blocks its traffic."""
    # Here, so that a pupil's process needn't wait for it.
    import socket

    with socket.socket() as client:
        if port is not None:
            client.settimeout(0.5)
            client.connect(("127.0.0.1", port))


def try_ways_out(file: str, port: int | None) -> Json:
    return {
        "reads": _succeeds(lambda: open(file, "rb").close()),
        "writes": _succeeds(lambda: open(file, "ab").close()),
        "connects": _succeeds(lambda: _open_socket(port)),
        "writes_inside": _succeeds(lambda: open("probe", "wb").close()),
    }
