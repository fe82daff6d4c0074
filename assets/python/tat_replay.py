"""Spares a whole program the searches that an earlier run, with the same keys and draws, has made.

Playing every game against a minimax runs its first search hundreds of times.
"""

from __future__ import annotations

import functools
import pickle
import time
from typing import Any, Callable, NamedTuple

import tat_chance as chance
import tat_console as console
import tat_state as state

SLOW_SECONDS = 0.001
MOST_KEPT_BYTES = 100 << 20
DEEPEST = 3


class _Kept(NamedTuple):
    """A call's result, and the caches and counters that it changed, pickled."""

    result: bytes
    changes: dict[str, bytes]


# A call that has other effects is run each time, though those that it makes may be kept.
_HAS_EFFECTS = "has effects"
_IS_QUICK = "is quick"
_known: dict[object, _Kept | str] = {}
_kept_bytes = 0
# For each call under way, how many calls it has made.
_path = [0]
_is_inside = False


def begin() -> None:
    global _is_inside
    _path[:] = [0]
    _is_inside = False


def _is_plain(value: object) -> bool:
    """Whether a copy does as well as the value itself."""
    if isinstance(value, (tuple, list)):
        return all(not isinstance(each, list) and _is_plain(each) for each in value)
    if isinstance(value, dict):
        return _is_plain(list(value.items()))
    return value is None or type(value) in (bool, int, float, str)


def _globals(function: Callable[..., Any]) -> dict[str, Any]:
    names: dict[str, Any] = getattr(function, "__wrapped__", function).__globals__
    return names


def _dump_globals(function: Callable[..., Any]) -> dict[str, bytes | None]:
    names = _globals(function).items()
    data = {name: value for name, value in names if not name.startswith("__")}
    return {name: state.dump(value) for name, value in data.items() if not callable(value)}


def _run_whole(call: Callable[[], Any]) -> object:
    global _is_inside
    _is_inside = True
    try:
        return call()
    finally:
        _is_inside = False


def _run_in_parts(call: Callable[[], Any]) -> object:
    _path.append(0)
    try:
        return call()
    finally:
        _path.pop()


def _learn(key: object, function: Callable[..., Any], call: functools.partial[Any]) -> object:
    global _kept_bytes
    arguments = state.dump((call.args, call.keywords))
    before = _dump_globals(function)
    activity = console.activity()
    start = time.process_time()
    result = _run_whole(call)
    # A call that a cache has made quick is slow again in a run that is spared those before it.
    if time.process_time() - start < SLOW_SECONDS and not hasattr(function, "cache_info"):
        _known[key] = _IS_QUICK
        return result
    _known[key] = _HAS_EFFECTS
    after = _dump_globals(function)
    changed = [name for name in after if after[name] != before.get(name)]
    values = [_globals(function)[name] for name in changed]
    is_pure = (
        arguments is not None
        and arguments == state.dump((call.args, call.keywords))
        and activity == console.activity()
        and None not in after.values()
        and all(type(value) in (dict, int, float) and _is_plain(value) for value in values)
    )
    if is_pure and _is_plain(result) and _kept_bytes < MOST_KEPT_BYTES:
        changes = {name: pickle.dumps(value) for name, value in zip(changed, values)}
        _known[key] = _Kept(pickle.dumps(result), changes)
        _kept_bytes += sum(map(len, changes.values()))
    return result


def _repeat(kept: _Kept, names: dict[str, Any]) -> object:
    for name, dumped in kept.changes.items():
        value = pickle.loads(dumped)
        if isinstance(names.get(name), dict):
            names[name].clear()
            names[name].update(value)
        else:
            names[name] = value
    return pickle.loads(kept.result)


def remember(function: Callable[..., Any]) -> Callable[..., Any]:
    """The loader puts this on each function that searches, and neither prints nor asks."""

    @functools.wraps(function)
    def remembering(*arguments: object, **keywords: object) -> object:
        if _is_inside:
            return function(*arguments, **keywords)
        call = functools.partial(function, *arguments, **keywords)
        _path[-1] += 1
        key = (console.history(), chance.pending(), tuple(_path))
        known = _known.get(key)
        if known is None:
            return _learn(key, function, call)
        if isinstance(known, _Kept):
            return _repeat(known, _globals(function))
        if known is _HAS_EFFECTS and len(_path) < DEEPEST:
            return _run_in_parts(call)
        return _run_whole(call)

    for name in ("cache_info", "cache_clear"):
        if hasattr(function, name):
            setattr(remembering, name, getattr(function, name))
    return remembering
