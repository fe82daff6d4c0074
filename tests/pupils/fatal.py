"""Adds to a sound program one slip that keeps every game from being played to its end.

The sound programs are those of the other generators. A sticks answer also gets the whole of its
form, so that only play can keep its mark down.
"""

from __future__ import annotations

import re
from itertools import cycle
from random import Random
from typing import Iterator

import dialects
import rewrites
from generating import Programs, write_all

# Each is a pattern, and what replaces its every match.
IN_ANSWERS = {
    "sticks": [
        (r"tas = msj_situation\(c, tas\)", "msj_situation(c, tas)"),
        (r"tas = msj_situation\(c, tas\)", "tas = msj_situation(-c, tas)"),
        (r"tas = msj_situation\(c, tas\)", "tas = msj_situation(str(c), tas)"),
        (r"while existe_coup\(tas\)", "while existe_coup"),
        (r"while existe_coup\(tas\)", "if existe_coup(tas)"),
        (r"while existe_coup\(tas\)", "while not existe_coup(tas)"),
        (r"j = change_joueur\(j, a, b\)", "j = change_joueur(j)"),
        (r"affiche_fin_partie\(j\)", "affiche_fin_partie(perdant)"),
        (r"def existe_coup\(situation\):", "def existe_coup(situation)"),
        (r"1 <= int\(r\) <= coups_max", "r in (1, 2, 3)"),
    ],
    "grid": [
        (r"\[\['#'\] \* 3 for _ in range\(3\)\]", "[['#'] * 3] * 3"),
        (r"\[int\(c\[1\]\)\] = p", "[c[1]] = p"),
        (r"\[int\(c\[1\]\)\] = p", "[int(c[1])] == p"),
        (r"g = positionner\(g, p, ", "g = positionner(p, g, "),
        (r"for n in range\(9\)", "for n in range(1)"),
        (r"if test_victoire\(g, p\)", "if test_victoire"),
        (r"if test_victoire\(g, p\)", "if test_victoire(g)"),
        (r"def affichage\(g\):", "def affichage(g)"),
    ],
}
IN_DIALECTS = {
    "sticks": [
        (r"n -= k", "n - k"),
        (r"n -= k", "n += k"),
        (r"n -= k", "n -= str(k)"),
        (r"if n <= 0", "if n == '0'"),
        (r"if n <= 0", "if n >= 0"),
        (r"me = 1 - me", "me = names[2]"),
    ],
    "grid": [
        (r"b\[i\] = me", "b[i] == me"),
        (r"b\[i\] = me", "b[str(i)] = me"),
        (r"if won\(b, me\)", "if won"),
        (r"me = 1 - me", "me = 1 - moi"),
        (r"(?m)^(\s*)break$", r"\1pass"),
    ],
}


def _with_form(source: str) -> str:
    return re.sub(r"(?m)^(def .*:)$", r'# Zone\n\1\n    """Does it."""', source)


def _answers(game: str, chance: Random) -> Iterator[str]:
    for source, _ in rewrites.generate(game, chance):
        # Rows that are one list do no harm where each move copies them.
        yield _with_form(source.replace("g = [ligne[:] for ligne in g]", "pass"))


def _dialects(game: str, chance: Random) -> Iterator[str]:
    while True:
        writer = dialects.Writer(game, chance)
        if not writer.slip and writer.computer == "missing":
            yield writer.source()


def generate(game: str, chance: Random) -> Programs:
    answers, others = _answers(game, chance), _dialects(game, chance)
    slips = [(answers, *slip) for slip in IN_ANSWERS[game]]
    slips += [(others, *slip) for slip in IN_DIALECTS[game]]
    for sound, pattern, replacement in cycle(slips):
        source, count = re.subn(pattern, replacement, next(sound))
        assert count, pattern
        yield source, f"{pattern} -> {replacement}"


if __name__ == "__main__":
    write_all(generate)
