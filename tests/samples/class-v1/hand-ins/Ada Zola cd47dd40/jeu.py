"""A right answer to the sticks assignment."""

from random import random


def affiche_joueur(joueur_actuel: str) -> None:
    print("Au tour de", joueur_actuel)


def affiche_situation(situation: int) -> None:
    print("| " * situation)


def affiche_choix(choix: int, joueur_actuel: str) -> None:
    print(joueur_actuel, "en a pris", choix)


def affiche_coups(coups_max: int) -> None:
    print(["Un seul bâtonnet", "1 ou 2", "1, 2 ou 3"][coups_max - 1])


def affiche_fin_partie(joueur_actuel: str) -> None:
    print(joueur_actuel, "a perdu")


def premier_joueur(joueur1: str, joueur2: str) -> str:
    return joueur1 if random() < 0.5 else joueur2


def change_joueur(joueur_actuel: str, joueur1: str, joueur2: str) -> str:
    return joueur2 if joueur_actuel == joueur1 else joueur1


def existe_coup(situation: int) -> bool:
    return situation > 0


def coups_possibles(situation: int) -> int:
    return min(situation, 3)


def choix_coups(coups_max: int) -> int:
    choix = int(input("Combien ? "))
    while choix < 1 or choix > coups_max:
        choix = int(input("Encore : "))
    return choix


def msj_situation(choix: int, situation: int) -> int:
    return situation - choix


def jouer() -> None:
    joueur1, joueur2 = input("Premier nom : "), input("Second nom : ")
    joueur, situation = premier_joueur(joueur1, joueur2), 18
    while existe_coup(situation):
        joueur = change_joueur(joueur, joueur1, joueur2)
        affiche_joueur(joueur)
        affiche_situation(situation)
        affiche_coups(coups_possibles(situation))
        choix = choix_coups(coups_possibles(situation))
        affiche_choix(choix, joueur)
        situation = msj_situation(choix, situation)
    affiche_fin_partie(joueur)


def ordinateur(situation: int) -> int:
    return (situation - 1) % 4 or 1
