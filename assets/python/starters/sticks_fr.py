"""Les bâtonnets : il y en a 18, chacun en prend de 1 à 3, et qui prend le dernier perd.

Nommez ce fichier boyard_nom1_nom2.py. Remplacez chaque `pass` par votre code, et gardez les
docstrings et les cinq zones.
"""

# Imports


# Affichage


def affiche_joueur(joueur_actuel: str) -> None:
    """Affiche à qui c'est le tour."""
    pass


def affiche_situation(situation: int) -> None:
    """Affiche un | pour chaque bâtonnet qui reste."""
    pass


def affiche_choix(choix: int, joueur_actuel: str) -> None:
    """Affiche qui vient de jouer, et combien de bâtonnets ont été pris."""
    pass


def affiche_coups(coups_max: int) -> None:
    """Affiche les prises permises, de 1 à coups_max."""
    pass


def affiche_fin_partie(joueur_actuel: str) -> None:
    """Affiche que ce joueur a perdu."""
    pass


# Joueurs


def premier_joueur(joueur1: str, joueur2: str) -> str:
    """Renvoie l'un des deux noms, chacun avec une chance sur deux."""
    pass


def change_joueur(joueur_actuel: str, joueur1: str, joueur2: str) -> str:
    """Renvoie le nom du joueur qui ne vient pas de jouer."""
    pass


# Coups


def existe_coup(situation: int) -> bool:
    """Renvoie True s'il reste un bâtonnet, et False sinon."""
    pass


def coups_possibles(situation: int) -> int:
    """Renvoie la plus grande prise : 3, ou moins vers la fin."""
    pass


def choix_coups(coups_max: int) -> int:
    """Demande avec input jusqu'à obtenir de 1 à coups_max, et renvoie ce nombre."""
    pass


def msj_situation(choix: int, situation: int) -> int:
    """Renvoie le nombre de bâtonnets qui restent après cette prise."""
    pass


# Fonction principale


def jouer() -> None:
    """Fait jouer une partie entière avec les onze fonctions ci-dessus.

    Demande deux noms, et tire au sort qui commence. Montre les bâtonnets au début et après chaque
    prise. À la fin, affiche qui a perdu.
    """
    pass


# Pour aller plus loin


def ordinateur(situation: int) -> int:
    """Pour aller plus loin : renvoie le nombre de bâtonnets que prend l'ordinateur."""
    pass


if __name__ == "__main__":
    jouer()
