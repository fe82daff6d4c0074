"""Records each draw of `random`, and lets the game choose how it falls."""

from __future__ import annotations

import random

from tat_wire import Json

# Between two questions, more draws than this fall alike in every run, and are not reported.
MOST_RECORDED = 2000
# A seed below this is taken for a constant. One made from the clock is larger.
LARGEST_CONSTANT_SEED = 10**6

_generator = random.Random()
_overflow: random.Random | None = None
_real_random = random.Random.random
_real_below = random.Random._randbelow  # type: ignore[attr-defined]
_real_seed = random.Random.seed
_script: list[float] = []
_seed: int | None = None
# The generators that the pupil has seeded with a constant. Their draws are no chance.
_fixed: set[random.Random] = set()
# Each is the number of outcomes, or 0 for a fraction, and where in [0, 1) the draw fell.
_draws: list[tuple[int, float]] = []
count = 0


def begin(dice: Json) -> None:
    """The next draws fall as the script says, and those after it by the seed."""
    global _script, _seed, _overflow, count
    _overflow = None
    _script = dice["script"]
    _seed = dice["seed"]
    count = 0
    _draws.clear()


def forget_seeds() -> None:
    _fixed.clear()


def take_draws() -> list[tuple[int, float]]:
    """The draws since the last call."""
    taken = _draws[:]
    _draws.clear()
    return taken


def pending() -> tuple[tuple[int, float], ...]:
    """The draws since the last question."""
    return tuple(_draws)


def _draw(outcomes: int) -> float:
    global _seed, _overflow, count
    if len(_draws) == MOST_RECORDED:
        # They must not use up the script, which has only the reported draws.
        if _overflow is None:
            _overflow = random.Random()
            _real_seed(_overflow, 0)
        return _real_random(_overflow)
    if count < len(_script):
        fraction = _script[count]
    else:
        # Seeding is slow, and most calls draw nothing.
        if _seed is not None:
            _real_seed(_generator, _seed)
            _seed = None
        fraction = _real_random(_generator)
    count += 1
    _draws.append((outcomes, fraction))
    return fraction


def _random(self: random.Random) -> float:
    if self in _fixed:
        return _real_random(self)
    return _draw(0)


def _below(self: random.Random, outcomes: int) -> int:
    if self in _fixed or outcomes < 1:
        return int(_real_below(self, outcomes))
    reported = outcomes if outcomes < 2**31 else 0
    return int(_draw(reported) * 2**53) * outcomes >> 53


def _reseed(self: random.Random, a: int | str | None = None, version: int = 2) -> None:
    _real_seed(self, a, version)
    if isinstance(a, str) or (isinstance(a, int) and abs(a) < LARGEST_CONSTANT_SEED):
        _fixed.add(self)
    else:
        _fixed.discard(self)


def install() -> None:
    """`choice`, `randint`, `shuffle` and the rest all go through these methods."""
    shared = random._inst
    stand_ins = [
        (random.Random, "random", _random),
        (random.Random, "_randbelow", _below),
        (random.Random, "seed", _reseed),
        (random, "random", lambda: _random(shared)),
        (random, "seed", lambda a=None, version=2: _reseed(shared, a, version)),
        (random, "getrandbits", lambda bits: _bits(shared, bits)),
    ]
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)


def _bits(generator: random.Random, bits: int) -> int:
    if generator in _fixed:
        return generator.getrandbits(bits)
    return _below(generator, 2**bits)
