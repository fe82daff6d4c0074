"""Sticks: there are 18, each player takes 1 to 3, and whoever takes the last loses.

Name this file boyard_name1_name2.py. Replace each `pass` with your own code, and keep the
docstrings and the five zones.
"""

# Imports


# Display


def affiche_joueur(joueur_actuel: str) -> None:
    """Print whose turn it is."""
    pass


def affiche_situation(situation: int) -> None:
    """Print one | for each stick that is left."""
    pass


def affiche_choix(choix: int, joueur_actuel: str) -> None:
    """Print who has just played, and how many sticks they took."""
    pass


def affiche_coups(coups_max: int) -> None:
    """Print the takes that are allowed, from 1 to coups_max."""
    pass


def affiche_fin_partie(joueur_actuel: str) -> None:
    """Print that this player has lost."""
    pass


# Players


def premier_joueur(joueur1: str, joueur2: str) -> str:
    """Return one of the two names, each with one chance in two."""
    pass


def change_joueur(joueur_actuel: str, joueur1: str, joueur2: str) -> str:
    """Return the name of the player who has not just played."""
    pass


# Moves


def existe_coup(situation: int) -> bool:
    """Return True if a stick is left, and False if none is."""
    pass


def coups_possibles(situation: int) -> int:
    """Return the largest take: 3, or fewer near the end."""
    pass


def choix_coups(coups_max: int) -> int:
    """Ask with input until the take is from 1 to coups_max, and return it."""
    pass


def msj_situation(choix: int, situation: int) -> int:
    """Return how many sticks are left after this take."""
    pass


# The main function


def jouer() -> None:
    """Play a whole game with the eleven functions above.

    Ask for two names, and draw who starts. Show the sticks at the start and after each take.
    At the end, print who lost.
    """
    pass


# To go further


def ordinateur(situation: int) -> int:
    """To go further: return how many sticks the computer takes."""
    pass


if __name__ == "__main__":
    jouer()
