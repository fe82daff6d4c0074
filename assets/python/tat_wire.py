"""The line to the game: one line of JSON for each message, either way."""

from __future__ import annotations

import json
import os
import threading
from typing import Any, Dict

Json = Dict[str, Any]

LONGEST_QUOTE = 120

# Copies of the real streams. The pupil's code gets a console of ours in their place.
_requests = os.fdopen(os.dup(0), "rb")
_replies = os.fdopen(os.dup(1), "wb")
_sending = threading.Lock()


def close_standard_streams() -> None:
    """Keeps C code off the line. A container on Windows can't open `os.devnull` for that."""
    for stream in (0, 1):
        os.dup2(2, stream)


def send(kind: str, content: object) -> None:
    with _sending:
        _replies.write(json.dumps({kind: content}).encode() + b"\n")
        _replies.flush()


def receive() -> Json:
    """The next request. The input ends when the game does, and so does this process."""
    line = _requests.readline()
    if not line:
        os._exit(0)
    request: Json = json.loads(line)
    return request


def valid(text: str) -> str:
    """Without half surrogates, which the game's JSON reader refuses."""
    return text.encode("utf-8", "replace").decode()


def quote(text: str) -> str:
    """Short enough for a report."""
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - 1] + "…"
    return valid(text)
