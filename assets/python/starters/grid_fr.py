"""Le morpion. La grille est une liste de trois lignes, faites de "#" (vide), "X" ou "O".

Remplacez chaque `pass` par votre code. Hors des fonctions, écrivez 25 lignes au plus.
"""

from __future__ import annotations


def creation_joueur() -> tuple[str, str]:
    """Demande deux noms avec input, et les renvoie tous les deux."""
    pass


def toss(j1: str, j2: str) -> tuple[str, str]:
    """Renvoie les deux noms, en commençant par celui qui gagne le tirage.

    Demande à j1 jusqu'à obtenir "pile" ou "face". Tire avec randint(0, 1), où 0 est "pile".
    Affiche 3, 2, 1, avec time.sleep entre eux, puis le résultat du tirage.
    """
    pass


def affichage(g: list[list[str]]) -> None:
    """Affiche la grille, avec A, B, C devant les lignes et 0, 1, 2 sur les colonnes."""
    pass


def choisir(j: str, g: list[list[str]]) -> str:
    """Demande à j jusqu'à obtenir une case libre, quoi qu'on tape, et la renvoie, comme "B1"."""
    pass


def positionner(g: list[list[str]], p: str, c: str) -> list[list[str]]:
    """Renvoie la grille avec le pion p sur la case c."""
    pass


def test_victoire(g: list[list[str]], p: str) -> bool:
    """Renvoie True si p remplit une ligne, une colonne ou une diagonale, et False sinon."""
    pass


def jouer() -> None:
    """Fait jouer une partie entière. Le gagnant du tirage commence, avec X.

    Montre la grille après chaque coup. À la fin, affiche qui a gagné, ou qu'il y a match nul.
    """
    pass


def ordinateur(g: list[list[str]], p: str) -> str:
    """Pour aller plus loin : renvoie le nom de la case où l'ordinateur pose son pion p."""
    pass


if __name__ == "__main__":
    jouer()
