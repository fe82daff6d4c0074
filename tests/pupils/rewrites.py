"""Writes right answers to an assignment in many wordings, languages, orders and styles."""

from __future__ import annotations

from random import Random

from generating import LANGUAGES, Language, Programs, has_known_words, indent, say, write_all

IMPORTS = "import os, random, sys, time"
EXTRAS = ["", "", "os.system('cls')", "time.sleep(0.5)", "print()", "print('-' * 20)"]
DRAWS = [
    "random.random() < 0.5",
    "random.randint(0, 1) == 0",
    "random.randint(1, 6) % 2",
    "random.choice([True, False])",
    "random.randrange(100) >= 50",
    "random.getrandbits(1)",
]


def _define(header: str, *lines: str) -> str:
    return f"def {header}:\n" + indent("\n".join(line for line in lines if line))


def _show(chance: Random, expression: str) -> str:
    return chance.choice(
        [
            f"print({expression})",
            f"print({expression})",
            f"sys.stdout.write({expression} + '\\n')",
            f"print('\\033[1m' + {expression} + '\\033[0m')",
            f"dire({expression})",
        ]
    )


def _ask_until(chance: Random, call: str, prompt: str, is_right: str, value: str, no: str) -> str:
    return chance.choice(
        [
            f"r = input({prompt})\nwhile not ({is_right}):\n    r = input({no!r})\nreturn {value}",
            f"while True:\n    r = input({prompt}).strip()\n    if {is_right}:\n"
            f"        return {value}\n    print({no!r})",
            f"print({prompt})\nr = input('> ')\nif {is_right}:\n    return {value}\nreturn {call}",
        ]
    )


def _sticks_display(chance: Random, words: Language) -> list[str]:
    heaps = [
        "print('|' * situation)",
        "print('| ' * situation, '(', situation, ')')",
        "for _ in range(situation):\n    print('|', end=' ')\nprint()",
        "for _ in range(3):\n    print(' | ' * situation)",
        f"print({say(chance, words.left, 'situation')}, '|' * situation)",
        "print('|' * situation)\nprint('| = 1')",
    ]
    takes = [
        "print(*range(1, coups_max + 1), sep=', ')",
        "print('1 -', coups_max)",
        "print('max :', coups_max)",
        "print(list(range(1, coups_max + 1)))",
        "print(['Un seul', 'Un ou deux', 'Un, deux ou trois'][coups_max - 1])",
    ]
    name = chance.choice(["joueur_actuel", "joueur_actuel.upper()"])
    return [
        _define("affiche_joueur(joueur_actuel)", _show(chance, say(chance, words.turn, name))),
        _define("affiche_situation(situation)", chance.choice(EXTRAS), chance.choice(heaps)),
        _define(
            chance.choice(
                ["affiche_choix(choix, joueur_actuel)", "affiche_choix(joueur_actuel, choix)"]
            ),
            _show(chance, say(chance, words.takes, name, "choix")),
            chance.choice(EXTRAS),
        ),
        _define("affiche_coups(coups_max)", chance.choice(takes)),
        _define("affiche_fin_partie(joueur_actuel)", _show(chance, say(chance, words.loses, name))),
    ]


def _sticks_game(chance: Random, words: Language) -> str:
    turn = [
        "affiche_joueur(j)",
        "affiche_coups(coups_possibles(tas))",
        "c = choix_coups(coups_possibles(tas))",
        "tas = msj_situation(c, tas)",
        "affiche_choix(choix=c, joueur_actuel=j)",
        "affiche_situation(tas)",
        "if existe_coup(tas):\n    j = change_joueur(j, a, b)",
    ]
    winner = say(chance, words.wins, "change_joueur(j, a, b)")
    return _define(
        "jouer()",
        chance.choice(["tas = DEPART", "global tas", f"tas = int(input({words.how_many!r}))"]),
        chance.choice(["", "", "input('[Enter]')", f"regles = input('({words.yes}/{words.no}) ')"]),
        chance.choice(
            [
                f"a = input({words.name!r})\nb = input({words.name!r})",
                f"a, b = [input(f'{words.player} {{n}} : ').title() for n in (1, 2)]",
            ]
        ),
        "j = premier_joueur(a, b)",
        "affiche_situation(tas)",
        "while existe_coup(tas):",
        indent("\n".join(turn)),
        "affiche_fin_partie(j)",
        chance.choice(["", "", f"print({winner})", "quit()", f"r = input({words.replay!r})"]),
    )


def _sticks(chance: Random, words: Language) -> list[str]:
    other = [
        "return joueur2 if joueur_actuel == joueur1 else joueur1",
        "return {joueur1: joueur2, joueur2: joueur1}[joueur_actuel]",
        "if joueur_actuel != joueur1:\n    return joueur1\nreturn joueur2",
    ]
    any_left = [
        "return situation > 0",
        "return bool(situation)",
        "if situation == 0:\n    return False\nelse:\n    return True",
    ]
    most = ["return min(situation, PLUS)", "return 3 if situation >= 3 else situation"]
    is_right = "r.isdigit() and 1 <= int(r) <= coups_max"
    ask = ("choix_coups(coups_max)", repr(words.how_many), is_right, "int(r)", words.again)
    return [
        *_sticks_display(chance, words),
        _define(
            "premier_joueur(joueur1, joueur2)",
            f"return joueur1 if {chance.choice(DRAWS)} else joueur2",
        ),
        _define("change_joueur(joueur_actuel, joueur1, joueur2)", chance.choice(other)),
        _define("existe_coup(situation)", chance.choice(any_left)),
        _define("coups_possibles(situation)", chance.choice(most)),
        _define("choix_coups(coups_max)", _ask_until(chance, *ask)),
        _define(
            chance.choice(
                ["msj_situation(choix, situation)", "msj_situation(choix, situation, x=0)"]
            ),
            chance.choice(["return situation - choix", "situation -= choix\nreturn situation"]),
        ),
        _sticks_game(chance, words),
    ]


def _grid_toss(chance: Random, words: Language) -> str:
    prompt = chance.choice(["j1 + ', pile / face ? '", "'pile / face ? '"])
    return _define(
        "toss(j1, j2)",
        f"r = ''\nwhile r not in ('pile', 'face'):\n    r = input({prompt}).lower()",
        chance.choice(["for n in (3, 2, 1):", "for n in range(3, 0, -1):"]),
        chance.choice(["    print(n)", "    print(n, end='... ')"]),
        "    time.sleep(1)",
        f"piece = 'pile' if {chance.choice(DRAWS)} else 'face'",
        "print('->', piece)",
        chance.choice(
            [
                "return (j1, j2) if r == piece else (j2, j1)",
                "return [j1, j2][:: 2 * (r == piece) - 1]",
            ]
        ),
    )


def _grid_game(chance: Random, words: Language) -> str:
    result = say(chance, words.wins, "j[n % 2]")
    return _define(
        "jouer()",
        "j = toss(*creation_joueur())",
        "g = [['#'] * 3 for _ in range(3)]",
        "affichage(g)",
        "for n in range(9):",
        "    p = 'XO'[n % 2]",
        "    g = positionner(g, p, choisir(j[n % 2], g))",
        "    affichage(g)",
        f"    if test_victoire(g, p):\n        {_show(chance, result)}\n        break",
        f"else:\n    print({words.draw!r})",
        chance.choice(["", "", "sys.exit()", "input()"]),
    )


def _grid(chance: Random, words: Language) -> list[str]:
    boards = [
        "print('  0 1 2')\nfor l, r in zip('ABC', g):\n    print(l, *r)",
        "print('    0   1   2')\nfor l, r in zip('ABC', g):\n    print('  +---+---+---+')\n"
        "    print(l, '|', ' | '.join(r).replace('#', ' '), '|')",
        "for l, r in zip('ABC', g):\n    print(l, *r, sep='\\t')\nprint('', 0, 1, 2, sep='\\t')",
        "print('TIC TAC TOE')\nprint('    0    1    2')\n"
        "for i in range(3):\n    print('ABC'[i], g[i])",
    ]
    free = "len(r) == 2 and r[0] in 'ABC' and r[1] in '012' and g[ord(r[0]) - 65][int(r[1])] == '#'"
    prompt = say(chance, words.turn + " - " + words.cell, "j")
    lines = "g + [list(c) for c in zip(*g)] + [[g[i][i] for i in range(3)], [g[i][2 - i] for i in range(3)]]"  # noqa: E501
    victories = [
        f"return [p] * 3 in {lines}",
        f"for ligne in {lines}:\n    if ligne.count(p) == 3:\n        return True\nreturn False",
        f"return sum(ligne == [p] * 3 for ligne in {lines})",
    ]
    return [
        _define(
            "creation_joueur()",
            chance.choice(
                [
                    f"return input({words.name!r}), input({words.name!r})",
                    f"return [input(f'{words.player} {{n}} : ').capitalize() for n in (1, 2)]",
                ]
            ),
        ),
        _grid_toss(chance, words),
        _define("affichage(g)", chance.choice(EXTRAS), chance.choice(boards)),
        _define(
            "choisir(j, g)", _ask_until(chance, "choisir(j, g)", prompt, free, "r", words.again)
        ),
        _define(
            "positionner(g, p, c)",
            chance.choice(["", "g = [ligne[:] for ligne in g]"]),
            "g['ABC'.index(c[0])][int(c[1])] = p\nreturn g",
        ),
        _define("test_victoire(g, p)", chance.choice(victories)),
        _grid_game(chance, words),
    ]


def generate(game: str, chance: Random) -> Programs:
    while True:
        words = chance.choice(LANGUAGES)
        functions = _sticks(chance, words) if game == "sticks" else _grid(chance, words)
        functions.append(_define("dire(texte)", "print('*', texte, '*')"))
        chance.shuffle(functions)
        start = chance.choice(["", "jouer()", "if __name__ == '__main__':\n    jouer()"])
        source = "\n\n".join([IMPORTS, "DEPART = tas = 18\nPLUS = 3", *functions, start])
        yield source, {"has_known_words": has_known_words(words)}


if __name__ == "__main__":
    write_all(generate)
