"""Tic-tac-toe. The grid is a list of three rows, which hold "#" (empty), "X" or "O".

Replace each `pass` with your own code. Outside the functions, write 25 lines at most.
"""

from __future__ import annotations


def creation_joueur() -> tuple[str, str]:
    """Ask for two names with input, and return both."""
    pass


def toss(j1: str, j2: str) -> tuple[str, str]:
    """Return both names, with the winner of the toss first.

    Ask j1 until the answer is "pile" or "face". Draw with randint(0, 1), where 0 is "pile".
    Print 3, 2, 1, with time.sleep between them, then how the coin fell.
    """
    pass


def affichage(g: list[list[str]]) -> None:
    """Print the grid, with A, B, C beside its rows and 0, 1, 2 above its columns."""
    pass


def choisir(j: str, g: list[list[str]]) -> str:
    """Ask j until the answer is a free cell, whatever is typed, and return it, such as "B1"."""
    pass


def positionner(g: list[list[str]], p: str, c: str) -> list[list[str]]:
    """Return the grid with the mark p on the cell c."""
    pass


def test_victoire(g: list[list[str]], p: str) -> bool:
    """Return True if p fills a row, a column or a diagonal, and False if not."""
    pass


def jouer() -> None:
    """Play a whole game. The winner of the toss starts, with X.

    Show the grid after each move. At the end, print who won, or that it is a draw.
    """
    pass


def ordinateur(g: list[list[str]], p: str) -> str:
    """To go further: return the name of the cell where the computer puts its mark p."""
    pass


if __name__ == "__main__":
    jouer()
