"""Answers the game's requests about one pupil's file. It runs code, and judges nothing."""

from __future__ import annotations

import json
import operator
import os
import sys
from types import FunctionType
from typing import Callable

import tat_chance as chance
import tat_console as console
import tat_limits as limits
import tat_loader as loader
import tat_notebook as notebook
import tat_outline
import tat_probe
import tat_state as state
import tat_wire as wire
from tat_wire import Json

VARIADIC = 0x04
DEEPEST_VALUE = 3
LONGEST_VALUE = 100


def _data(value: object, depth: int = 0) -> object:
    """The value as JSON, with `{}` for what JSON can't hold."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return wire.quote(value)
    if isinstance(value, (list, tuple)) and depth < DEEPEST_VALUE:
        return [_data(each, depth + 1) for each in value[:LONGEST_VALUE]]
    if type(value).__module__ == "numpy" and hasattr(value, "tolist") and depth < DEEPEST_VALUE:
        return _data(value.tolist(), depth + 1)
    if isinstance(value, (int, float)) and abs(value) < 2**31:
        return value if isinstance(value, float) else operator.index(value)
    return {}


def _describe(value: object) -> Json:
    return {"data": _data(value), "repr": wire.quote(repr(value)), "type": type(value).__name__}


def _signature(name: str, value: object) -> Json | None:
    function = getattr(value, "__wrapped__", value)
    if not isinstance(function, FunctionType) or not limits.is_own(function.__code__.co_filename):
        return None
    code = function.__code__
    return {
        "name": name,
        "parameters": code.co_varnames[: code.co_argcount],
        "defaults": [_data(default) for default in function.__defaults__ or ()],
        "is_variadic": bool(code.co_flags & VARIADIC),
    }


def _in_folder(file: str) -> str:
    return os.path.join(limits.folder, *file.split("/"))


class Session:
    """A file, and its latest start. Each method is a request."""

    def __init__(self, file: str) -> None:
        self.path = _in_folder(file)
        self.start = loader.Start(self.path)
        self.state: int | None = None
        self.may_lack_window_names = False

    def probe(self, request: Json) -> Json:
        return tat_probe.try_ways_out(request["file"], request["port"])

    def outline(self, request: Json) -> Json:
        limits.allow(request["seconds"])
        outline = tat_outline.outline(self.path)
        self.may_lack_window_names = loader.has_star_import_of_windows(outline["imports"])
        if any(name.startswith("subprocess") for name in outline["imports"]):
            console.allow_clearing_by_subprocess()
        return outline

    def load(self, request: Json) -> Json:
        """Runs the top level, for its functions."""
        start = loader.Piecemeal(self.path, request["seconds"], request["avoided"])
        self.start = start
        start.begin()
        chance.begin(request["dice"])
        start.run_file(self.path, start.main)
        draws = console.take_screen()["draws"]
        signatures = [_signature(name, value) for name, value in vars(start.main).items()]
        self.state = state.save(start.modules)
        return {
            "functions": [signature for signature in signatures if signature],
            "skipped": start.skipped,
            "draws": draws,
            "state": self.state,
        }

    def call(self, request: Json) -> Json:
        """Calls a function of the loaded file."""
        if request["state"] not in (None, self.state):
            state.restore(request["state"])
        function = vars(self.start.main)[request["function"]]
        arguments = request["arguments"]
        before = json.dumps(arguments)
        reply = self._attempt(request, lambda: function(*arguments))
        after = [_data(argument) for argument in arguments]
        reply["changed_arguments"] = None if json.dumps(after) == before else after
        self.state = state.save(self.start.modules)
        reply["state"] = self.state
        return reply

    def map(self, request: Json) -> list[object]:
        """What a function gives for each list of arguments, until a call does anything else."""
        function = vars(self.start.main)[request["function"]]
        console.begin(console.Run(request["seconds"], None, keeps_output=False))
        results = []
        for arguments in request["arguments"]:
            before = repr(arguments)
            try:
                result = _data(function(*arguments))
            except BaseException:
                break
            if repr(arguments) != before:
                break
            results.append(result)
        console.take_screen()
        self.state = None
        return results

    def run(self, request: Json) -> Json:
        """Runs the whole program, then its entry point if it is given one."""
        start = loader.Whole(self.path, request["remembers"])
        self.start = start
        self.state = None
        start.begin()

        def run_and_enter() -> None:
            start.run_file(self.path, start.main)
            if request["function"]:
                result = vars(start.main)[request["function"]]()
                # The shell, where a pupil calls it, shows what it returns.
                if isinstance(result, str):
                    print(repr(result))

        return self._attempt(request, run_and_enter)

    def _attempt(self, request: Json, work: Callable[[], object]) -> Json:
        chance.begin(request["dice"])
        console.begin(console.Run(request["seconds"], request["keys"], request["keeps_output"]))
        try:
            ending = {"returned": _describe(work())}
        except BaseException as error:
            accident = limits.accident(error)
            if isinstance(error, NameError) and self.may_lack_window_names:
                accident = {"kind": "window", "at": accident["at"]}
            ending = {"accident": accident}
        return {"screen": console.take_screen(), "ending": ending}


def serve() -> None:
    errors = sys.stderr
    try:
        _serve()
    finally:
        # The game quotes our last words, which the pupil's console would swallow.
        sys.stderr = errors


def _serve() -> None:
    wire.close_standard_streams()
    opening = wire.receive()
    chance.install()
    console.install()
    loader.install()
    notebook.install({_in_folder(file): cells for file, cells in opening["notebooks"].items()})
    limits.install(opening["limits"], console.check_output)
    if opening["is_confined"]:
        limits.forbid_programs()
    session = Session(opening["file"])
    wire.send("done", None)
    while True:
        request = wire.receive()
        reply = getattr(session, request["do"])(request)
        limits.allow(None)
        wire.send("done", reply)
