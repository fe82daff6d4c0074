"""The checks of the sticks assignment, each from its smallest example up."""

from __future__ import annotations

import re

from tat_guard import Problem, Run
from tat_probe import Probe, mentions, numbers, plain, wrong

STICKS, MOST = 18, 3
NAMES = ("Lea", "Bob")
DRAWS = 2000


def affiche_joueur(probe: Probe) -> None:
    for name in NAMES:
        run = probe.call(name)
        probe.shows(run, mentions(run.output(), name), name)


def affiche_situation(probe: Probe) -> None:
    for left in range(1, STICKS + 1):
        run = probe.call(left)
        probe.shows(run, run.output().count("|") == left, "|" * left)


def affiche_choix(probe: Probe) -> None:
    def check(name_first: bool) -> None:
        for take in range(1, MOST + 1):
            for name in NAMES:
                run = probe.call(name, take) if name_first else probe.call(take, name)
                holds = mentions(run.output(), name) and take in numbers(run.output())
                probe.shows(run, holds, f"{name}, {take}")

    # The assignment gives the parameters in both orders.
    name_first = "".join(probe.function.__code__.co_varnames[:1]).startswith("j")
    try:
        check(not name_first)
    except (Exception, Problem):
        check(name_first)


def affiche_coups(probe: Probe) -> None:
    for most in range(1, MOST + 1):
        run, allowed = probe.call(most), set(range(1, most + 1))
        text = plain(run.output())
        shown, is_list = numbers(text), re.search(r"\b(ou|or)\b", text)
        if most == 1:
            holds = shown <= allowed and bool(text.strip())
        else:
            holds = shown == allowed or (not is_list and most in shown and shown <= {1, most})
        expected = ", ".join(map(str, sorted(allowed)))
        if shown > allowed:
            raise Problem("excess", repr(run.output().strip()), expected)
        probe.shows(run, holds, expected)


def premier_joueur(probe: Probe) -> None:
    firsts = 0
    for _ in range(DRAWS):
        value = probe.call(*NAMES).value
        if value not in NAMES:
            raise Problem("nothing" if value is None else "gave", repr(value), "'Lea' / 'Bob'")
        firsts += value == NAMES[0]
    if not 0.45 < firsts / DRAWS < 0.55:
        raise Problem("biased", str(round(100 * firsts / DRAWS)), repr(NAMES[0]))


def change_joueur(probe: Probe) -> None:
    for players in (NAMES, ("Enzo", "Ines")):
        for current, other in (players, players[::-1]):
            probe.returns(probe.call(current, *players), other)


def existe_coup(probe: Probe) -> None:
    for left in range(STICKS + 1):
        probe.answers(probe.call(left), left > 0)


def coups_possibles(probe: Probe) -> None:
    for left in range(1, STICKS + 1):
        probe.returns(probe.call(left), min(left, MOST))


def choix_coups(probe: Probe) -> None:
    for mistakes in (0, 1, 2):
        for most in range(1, MOST + 1):
            for take in range(1, most + 1):
                for refused in ((0, most + 1), (most + 1, 0), (-1, 10)):
                    typed = [str(number) for number in (*refused[:mistakes], take)]
                    run = probe.call(most, typed=typed)
                    if isinstance(run.value, float):
                        raise wrong(run.value, take)
                    probe.returns(run, take)


def msj_situation(probe: Probe) -> None:
    for left in range(1, STICKS + 1):
        for take in range(1, min(left, MOST) + 1):
            probe.returns(probe.call(take, left), left - take)


def _last_named(text: str) -> str | None:
    name = max(NAMES, key=lambda name: plain(text).rfind(name.lower()))
    return name if mentions(text, name) else None


def _play(probe: Probe, takes: str, fault: str) -> Run:
    """A game that must end with the last of these takes."""
    try:
        run = probe.call(typed=[*NAMES, *takes])
    except Problem as problem:
        raise Problem(fault) if problem.facts["kind"] == "asks" else problem from None
    if len(run.screens) <= len(run.typed):
        raise Problem(fault)
    return run


def jouer(probe: Probe) -> None:
    for takes in ("333333", "3333321", "33333111"):
        run = _play(probe, takes, "length")
        # The first player is drawn, so the loser is whoever was asked for the last take.
        before, loser = (_last_named(screen.getvalue()) for screen in run.screens[-3:-1])
        if loser and before == loser:
            raise Problem("same_player", loser)
        lines = [line for line in run.screens[-1].getvalue().splitlines() if _last_named(line)]
        last = plain(lines[-1]) if lines else ""
        named = [name for name in NAMES if mentions(last, name)]
        if not named or (loser and len(named) == 1 and (named == [loser]) == _says_wins(last)):
            raise Problem("loser", repr(lines[-1] if lines else ""), loser or " / ".join(NAMES))
    _play(probe, "33333231", "overdraws")


def _says_wins(text: str) -> bool:
    wins = re.search(r"gagn|vainq|victo|bravo|\bwin|\bwon", plain(text))
    return bool(wins) and not re.search(r"perd|\blos", plain(text))


def affiche_fin_partie(probe: Probe) -> None:
    affiche_joueur(probe)
    output = probe.call(NAMES[0]).output().strip()
    if _says_wins(output):
        raise Problem("loser", repr(output), NAMES[0])
