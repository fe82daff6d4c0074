"""A plain minimax for 3×3, with no pruning and no memory."""

from __future__ import annotations


def gagne(g: list[list[str]], p: str) -> bool:
    for i in range(3):
        if all(g[i][j] == p for j in range(3)) or all(g[j][i] == p for j in range(3)):
            return True
    return all(g[i][i] == p for i in range(3)) or all(g[i][2 - i] == p for i in range(3))


def minimax(g: list[list[str]], p: str) -> tuple[int, tuple[int, int]]:
    autre = "X" if p == "O" else "O"
    if gagne(g, autre):
        return -1, (0, 0)
    notes = []
    for i in range(3):
        for j in range(3):
            if g[i][j] == "#":
                g[i][j] = p
                notes.append((-minimax(g, autre)[0], (i, j)))
                g[i][j] = "#"
    return max(notes, default=(0, (0, 0)))


def ordinateur(g: list[list[str]], p: str) -> tuple[int, int]:
    return minimax(g, p)[1]
