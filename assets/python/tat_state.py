"""Saves and restores all that a pupil's code remembers between calls."""

from __future__ import annotations

import enum
import io
import pickle
import sys
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

import tat_limits as limits

MOST_SAVED_BYTES = 200 << 20

# Modules, classes and functions are never copied: a saved state refers to them by their place here.
_objects: dict[int, object] = {}
_numbers: dict[bytes, int] = {}
_states: list[bytes] = []
_saved_bytes = 0


class _Watch(NamedTuple):
    """Enough to tell quickly that nothing has changed since a state was saved."""

    # Holding the modules' values keeps their ids from being used again.
    values: list[object]
    ids: list[int]
    changeable: list[object]
    dumped: bytes | None
    number: int


_watch: _Watch | None = None


def forget() -> None:
    global _saved_bytes, _watch
    _watch = None
    _objects.clear()
    _numbers.clear()
    _states.clear()
    _saved_bytes = 0


def _is_own(value: object) -> bool:
    if isinstance(value, FunctionType):
        return limits.is_own(value.__code__.co_filename)
    if isinstance(value, type) and not issubclass(value, enum.Enum):
        return _is_own(sys.modules.get(value.__module__))
    return isinstance(value, ModuleType) and limits.is_own(vars(value).get("__file__"))


def _is_code(value: object) -> bool:
    if isinstance(value, MethodType):
        return not _is_own(type(value.__self__))
    kinds = (ModuleType, FunctionType, BuiltinFunctionType, type, staticmethod, classmethod)
    return isinstance(value, (*kinds, property)) or hasattr(type(value), "cache_info")


def variables(owner: object) -> dict[str, Any]:
    """The attributes that are the pupil's own."""
    return {
        name: value
        for name, value in vars(owner).items()
        if not name.startswith("__") and (_is_own(value) or not _is_code(value))
    }


def _find(number: int) -> object:
    return _objects[number]


def _contents(owner: object) -> tuple[Any, ...]:
    if not isinstance(owner, FunctionType):
        return (variables(owner),)
    cells = [cell.cell_contents for cell in owner.__closure__ or ()]
    return (variables(owner), owner.__defaults__, owner.__kwdefaults__, cells)


def _fill(owner: object, contents: tuple[Any, ...]) -> None:
    for name in variables(owner).keys() - contents[0].keys():
        delattr(owner, name)
    for name, value in contents[0].items():
        setattr(owner, name, value)
    if isinstance(owner, FunctionType):
        _, owner.__defaults__, owner.__kwdefaults__, cells = contents
        for cell, value in zip(owner.__closure__ or (), cells):
            cell.cell_contents = value


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:  # noqa: ANN401
        if value is _find or value is _fill or not _is_code(value):
            return NotImplemented
        _objects[id(value)] = value
        if _is_own(value):
            return (_find, (id(value),), _contents(value), None, None, _fill)
        return (_find, (id(value),))


def dump(value: object) -> bytes | None:
    """`None` if it holds something that can't be copied, such as a generator or an open file."""
    buffer = io.BytesIO()
    try:
        _Pickler(buffer).dump(value)
    except Exception:
        return None
    return buffer.getvalue()


def _changeable(value: object) -> object:
    if isinstance(value, FunctionType) and not value.__closure__:
        return (vars(value), value.__defaults__, value.__kwdefaults__)
    return value


def save(modules: list[ModuleType]) -> int | None:
    """The number of the present state, which is the same for equal states."""
    global _saved_bytes, _watch
    values = [value for module in modules for value in vars(module).values()]
    ids = list(map(id, values))
    if _watch and _watch.ids == ids and _watch.dumped == dump(_watch.changeable):
        return _watch.number
    state = dump(modules)
    if state is None:
        return None
    if state not in _numbers:
        _saved_bytes += len(state)
        if _saved_bytes > MOST_SAVED_BYTES:
            return None
        _numbers[state] = len(_states)
        _states.append(state)
    changeable = [_changeable(value) for module in modules for value in variables(module).values()]
    _watch = _Watch(values, ids, changeable, dump(changeable), _numbers[state])
    return _numbers[state]


def restore(number: int) -> None:
    global _watch
    _watch = None
    pickle.loads(_states[number])
