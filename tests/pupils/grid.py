"""A right answer to the tic-tac-toe assignment, with a computer that wins, else blocks."""

from __future__ import annotations

import time
from random import choice, randint

VIDE = "#"
CASES = [ligne + colonne for ligne in "ABC" for colonne in "012"]


def creation_joueur() -> tuple[str, str]:
    return input("Premier nom : "), input("Second nom : ")


def toss(j1: str, j2: str) -> tuple[str, str]:
    face = input(j1 + ", pile ou face ? ")
    while face not in ("pile", "face"):
        face = input(j1 + ", pile ou face ? ")
    for compte in (3, 2, 1):
        print(compte)
        time.sleep(1)
    piece = ["pile", "face"][randint(0, 1)]
    print("La pièce montre", piece)
    return (j1, j2) if face == piece else (j2, j1)


def affichage(g: list[list[str]]) -> None:
    print("  0 1 2")
    for lettre, ligne in zip("ABC", g):
        print(lettre, *ligne)


def libres(g: list[list[str]]) -> list[str]:
    return [c for c in CASES if g["ABC".index(c[0])][int(c[1])] == VIDE]


def choisir(j: str, g: list[list[str]]) -> str:
    case = input(j + ", quelle case ? ")
    while case not in libres(g):
        case = input("Une autre : ")
    return case


def positionner(g: list[list[str]], p: str, c: str) -> list[list[str]]:
    g["ABC".index(c[0])][int(c[1])] = p
    return g


def test_victoire(g: list[list[str]], p: str) -> bool:
    for i in range(3):
        if g[i][0] == g[i][1] == g[i][2] == p:
            return True
        if g[0][i] == g[1][i] == g[2][i] == p:
            return True
    return g[0][0] == g[1][1] == g[2][2] == p or g[0][2] == g[1][1] == g[2][0] == p


def jouer() -> None:
    j1, j2 = creation_joueur()
    joueurs = toss(j1, j2)
    g = [[VIDE] * 3 for _ in range(3)]
    affichage(g)
    for tour in range(9):
        joueur = joueurs[tour % 2]
        pion = "XO"[tour % 2]
        g = positionner(g, pion, choisir(joueur, g))
        affichage(g)
        if test_victoire(g, pion):
            print(joueur, "a gagné")
            return
    print("Match nul")


def ordinateur(g: list[list[str]], p: str) -> str:
    for pion in (p, "X" if p == "O" else "O"):
        for case in libres(g):
            if test_victoire(positionner([ligne[:] for ligne in g], pion, case), pion):
                return case
    return choice(libres(g))
