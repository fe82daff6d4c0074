"""What the generators share. Each is run as `generator.py GAME SEED COUNT FOLDER`."""

from __future__ import annotations

import json
import sys
from itertools import islice
from pathlib import Path
from random import Random
from typing import Callable, Iterator, NamedTuple, Tuple

# A program's source, and what is true of it.
Programs = Iterator[Tuple[str, object]]


class Language(NamedTuple):
    """Each `{}` stands for a name or a number."""

    player: str
    name: str
    turn: str
    how_many: str
    takes: str
    left: str
    cell: str
    again: str
    wins: str
    loses: str
    draw: str
    replay: str
    yes: str
    no: str
    computer: str


def _language(phrases: str) -> Language:
    return Language(*phrases.split("|"))


# The checker has no word of the last two.
LANGUAGES = [
    _language(
        "Joueur|Ton nom ?|Au tour de {}|Combien ?|{} en prend {}|Il reste {} bâtonnets"
        "|Quelle case ?|Pas possible|{} a gagné !|{} a perdu|Match nul|Rejouer ?|oui|non|L'ordi"
    ),
    _language(
        "Player|Your name, then press Enter:|{} to play|How many?|{} takes {}|{} sticks left|Where?"
        "|Please try again|{} wins|Sorry, {} loses|It's a tie|Again?|y|n|The computer"
    ),
    _language(
        "Jugador|¿Nombre?|Turno de {}|¿Cuántos?|{} quita {}|Quedan {} palitos|¿Casilla?"
        "|No vale|¡Gana {}!|Pierde {}|Empate|¿Otra?|s|n|La máquina"
    ),
    _language(
        "Spieler|Name:|{} ist dran|Wie viele?|{} nimmt {}|Noch {} Hölzer|Feld:"
        "|Ungültig|{} gewinnt|{} verliert|Unentschieden|Nochmal?|ja|nein|Der Computer"
    ),
    _language(
        "Mchezaji|Jina?|Zamu ya {}|Ngapi?|{} anachukua {}|Vijiti {} vimebaki|Kisanduku?"
        "|Rudia|{} ameshinda|{} ameshindwa|Sare|Tena?|ndiyo|hapana|Tarakilishi"
    ),
    _language(
        "Παίκτης|Όνομα;|Παίζει {}|Πόσα;|{} παίρνει {}|Μένουν {} ξυλάκια|Κελί;"
        "|Λάθος|Νικά {}|Χάνει {}|Ισοπαλία|Ξανά;|ναι|όχι|Μηχανή"
    ),
]


def has_known_words(words: Language) -> bool:
    return words in LANGUAGES[:-2]


def say(chance: Random, phrase: str, *values: str) -> str:
    """An expression for the phrase with these values in it."""
    if chance.random() < 0.5:
        return f"{phrase!r}.format({', '.join(values)})"
    return "f" + json.dumps(
        phrase.format(*(f"{{{value}}}" for value in values)), ensure_ascii=False
    )


def indent(code: str, levels: int = 1) -> str:
    return "\n".join("    " * levels + line for line in code.split("\n"))


def write_all(generate: Callable[[str, Random], Programs]) -> None:
    """Writes the programs, and prints what is true of each as JSON."""
    game, seed, count, folder = sys.argv[1:]
    truths = {}
    for number, (source, truth) in enumerate(islice(generate(game, Random(seed)), int(count))):
        name = f"{number:04}.py"
        Path(folder, name).write_text(source + "\n", encoding="utf-8")
        truths[name] = truth
    print(json.dumps(truths))
