"""Writes whole console games across the dialects of real programs: right, or with one slip."""

from __future__ import annotations

from random import Random

from generating import LANGUAGES, Language, Programs, has_known_words, indent, say, write_all

LINES = "(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)"
# How each cell is typed, in reading order.
NOTATIONS = [
    "[str(n + 1) for n in range(9)]",
    "[str(n) for n in range(9)]",
    "[str(7 - n // 3 * 3 + n % 3) for n in range(9)]",
    "[chr(65 + n // 3) + str(n % 3) for n in range(9)]",
    "[chr(97 + n // 3) + str(n % 3 + 1) for n in range(9)]",
    "[f'{n // 3} {n % 3}' for n in range(9)]",
    "[f'{n % 3 + 1},{n // 3 + 1}' for n in range(9)]",
    "[f'{n // 3 + 1}/{n % 3 + 1}' for n in range(9)]",
    "[f'{n % 3}/{n // 3}' for n in range(9)]",
    "['nw', 'n', 'ne', 'w', 'c', 'e', 'sw', 's', 'se']",
]
BOARDS = [
    "for r in ROWS:\n    print(*r)",
    "for r in ROWS:\n    print(r)",
    "print('\\n---+---+---\\n'.join(' ' + ' | '.join(r) for r in ROWS))",
    "os.system('cls')\nfor r in ROWS:\n    print('├───┼───┼───┤')\n"
    "    print('│ ' + ' │ '.join('\\033[31m' + c + '\\033[0m' for c in r) + ' │')",
    "for r in ROWS:\n    print('   |   |\\n ' + ' | '.join(r) + '\\n   |   |\\n-----------')",
    "print()\nfor r in ROWS:\n    print(''.join(f'[{c}]' for c in r))",
]
HEAPS = [
    "print('|' * n)",
    "print('I ' * n, n)",
    "print(LEFT)",
    "print(LEFT, '!' * n)",
    "for _ in range(2):\n    print(' | ' * n)",
    "print('o' * n)\nprint(LEFT)",
]
MINIMAX = """@functools.lru_cache(None)
def score(b, me):
    if won(b, 1 - me):
        return -1
    return max([-score(b[:i] + (me,) + b[i + 1:], 1 - me) for i in free(b)], default=0)
"""


class Writer:
    """One program. `slip` is the check that it is to fail, if any."""

    def __init__(self, game: str, chance: Random) -> None:
        self.game = game
        self.chance = chance
        self.words: Language = chance.choice(LANGUAGES)
        self.computer = chance.choice(["missing"] * 4 + ["flawed", "flawless"])
        slips = ["turns", "display", "illegal_move", "typo", "win"] + ["draw"] * (game == "grid")
        self.slip = chance.choice([""] * len(slips) + slips) if self.computer == "missing" else ""

    def either(self, slip: str, right: str, *wrong: str) -> str:
        return self.chance.choice(wrong) if self.slip == slip else right

    def say(self, phrase: str, *values: str) -> str:
        return say(self.chance, phrase, *values)

    def opening(self) -> list[str]:
        words, pick = self.words, self.chance.choice
        lines = [pick(["", "input('[Enter]')", "print('=' * 30)"])]
        if self.chance.random() < 0.3:
            lines.append("while input('1) GO  2) ?\\n> ') != '1':\n    print('...')")
        names = [
            f"names = [input({words.name!r}), input({words.name!r})]",
            f"names = ['{words.player} 1', '{words.player} 2']",
            f"names = []\nfor k in (1, 2):\n    names.append(input(f'{words.player} {{k}}: '))",
        ]
        if self.computer != "missing":
            return [*lines, f"names = [input({words.name!r}), {words.computer!r}]"]
        return [*lines, pick(names), pick(["", "", "random.shuffle(names)"])]

    def asking(self, prompt: str, read: str, is_legal: str) -> str:
        typo = self.either("typo", "", "[int(c) for c in r if c.islower()], r[0]")
        header = f"def ask(name, state):\n    print({self.say(self.words.turn, 'name')})\n"
        read = read.replace("PROMPT", repr(prompt))
        loop = f"{read}\n{typo}\nif {is_legal}:\n    return r\nprint({self.words.again!r})"
        return header + "    while True:\n" + indent(loop, 2)

    def grid(self) -> tuple[list[str], list[str]]:
        pick = self.chance.choice
        keys = pick(NOTATIONS if self.slip != "typo" else NOTATIONS[:4] + NOTATIONS[5:9])
        read = "r = input(PROMPT) + '/' + input('... ')" if "/{" in keys else "r = input(PROMPT)"
        marks, empty = pick([("XO", " "), ("XO", "#"), ("OX", "."), ("xo", "-"), ("12", "0")])
        board = pick(BOARDS[1:] if empty == " " else BOARDS)
        is_numbered = keys in NOTATIONS[:3] and marks == "XO" and self.chance.random() < 0.5
        sign = f"{'KEYS[i]' if is_numbered else repr(empty)} if b[i] is None else {marks!r}[b[i]]"
        is_free = self.either("illegal_move", " and state[KEYS.index(r)] is None", "")
        reply = {
            "flawed": "random.choice(free(b))",
            "flawless": "min(free(b), key=lambda i: score((*b[:i], 1, *b[i + 1:]), 0))",
        }.get(self.computer)
        win_slip = self.either("win", "", "line", "last")
        functions = [
            f"KEYS = {keys}",
            f"def show(b):\n    c = [{sign} for i in range(9)]\n"
            + indent(board.replace("ROWS", "(c[:3], c[3:6], c[6:])")),
            "def free(b):\n    return [i for i in range(9) if b[i] is None]",
            "def won(b, me):\n    return any(all(b[i] == me for i in line) for line in "
            f"[{LINES[8:] if win_slip == 'line' else LINES}])",
            MINIMAX * (self.computer == "flawless"),
            self.asking(self.words.cell, read, f"r in KEYS{is_free}"),
        ]
        move = "i = KEYS.index(ask(names[me], b))"
        turn = [
            f"if me == 1:\n    i = {reply}\nelse:\n    {move}" if reply else move,
            self.either("display", "b[i] = me\nshow(b)", "show(b)\nb[i] = me"),
            f"if won(b, me){' and free(b)' * (win_slip == 'last')}:",
            f"    print({self.say(self.words.wins, 'names[me]')})\n    break",
            "if not free(b):",
            self.either("draw", f"    print({self.words.draw!r})\n    break", "    pass"),
            self.either("turns", "me = 1 - me", "1 - me"),
        ]
        return functions, ["b = [None] * 9\nme = 0\nshow(b)\nwhile True:", indent("\n".join(turn))]

    def sticks(self) -> tuple[list[str], list[str]]:
        pick = self.chance.choice
        heap = pick(HEAPS).replace("LEFT", self.say(self.words.left, "n"))
        limits = self.either(
            "illegal_move",
            "1 <= int(r) <= min(3, state)",
            "1 <= int(r) <= 3",
            "int(r) <= min(3, state)",
        )
        functions = [
            "def show(n):\n" + indent(heap),
            self.asking(
                self.words.how_many + " (1-3) ", "r = input(PROMPT)", f"r.isdigit() and {limits}"
            ),
        ]
        reply = {"flawed": "random.randint(1, min(3, n))", "flawless": "(n - 1) % 4 or 1"}.get(
            self.computer
        )
        move = "k = int(ask(names[me], n))"
        turn = [
            f"if me == 1:\n    k = {reply}\nelse:\n    {move}" if reply else move,
            pick(["", f"print({self.say(self.words.takes, 'names[me]', 'k')})"]),
            self.either("display", "n -= k\nshow(n)", "show(n)\nn -= k"),
            f"if n <= {self.either('win', '0', '2')}:",
            f"    print({self.say(self.words.loses, 'names[me]')})\n    break",
            self.either("turns", "me = 1 - me", "1 - me"),
        ]
        start = f"n = {pick([18, 18, 20, 21, 15])}\nme = 0\nshow(n)\nwhile True:"
        return functions, [start, indent("\n".join(turn))]

    def source(self) -> str:
        functions, game = self.grid() if self.game == "grid" else self.sticks()
        body = "\n".join(game)
        if self.chance.random() < 0.3:
            question = f"{self.words.replay} ({self.words.yes}/{self.words.no}) "
            again = f"if input({question!r}) != {self.words.yes!r}:\n    break"
            body = "while True:\n" + indent(f"{body}\n{again}")
        body = "\n".join([*self.opening(), body])
        main = self.chance.choice(
            [
                body,
                f"def main():\n{indent(body)}\nif __name__ == '__main__':\n    main()",
                f"def jouer():\n{indent(body)}",
            ]
        )
        return "\n".join(["import functools, os, random", *functions, main])


def generate(game: str, chance: Random) -> Programs:
    while True:
        writer = Writer(game, chance)
        truth = {"slip": writer.slip, "computer": writer.computer}
        yield writer.source(), {**truth, "has_known_words": has_known_words(writer.words)}


if __name__ == "__main__":
    write_all(generate)
