"""Times `check` on whole classes, beside one first move of a plain minimax in bare Python.

Usage: python3 tests/bench/class.py ENGINE [functions|play|sheets]...
"""

from __future__ import annotations

import json
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path

ANSWERS = Path(__file__).parent.parent / "pupils"
ENDLESS = "\ndef ordinateur(x):\n    while True:\n        pass\n"
FIRST_MOVE = "\nordinateur([['#'] * 3 for _ in range(3)], 'X')"


def timed(*command: str | Path) -> tuple[float, bytes]:
    start = time.monotonic()
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return time.monotonic() - start, output


def answer(name: str) -> str:
    return (ANSWERS / f"{name}.py").read_text(encoding="utf-8")


def generate(generator: str, game: str, count: int, folder: Path) -> None:
    timed(sys.executable, "-B", ANSWERS / f"{generator}.py", game, "2", str(count), folder)


def report(title: str, baseline: float, *command: str | Path) -> None:
    seconds, output = timed(*command, "--json")
    verdicts = Counter(each["computer"]["verdict"] for each in json.loads(output)["programs"])
    print(f"{title}: {seconds:.1f} s, {seconds / baseline:.1f} x the baseline, {dict(verdicts)}")


def functions(engine: str, baseline: float, game: str, folder: Path) -> None:
    """30 right answers. One computer never ends, and on the grid two are plain minimaxes."""
    sources = [answer(game)] * 30
    sources[15] += ENDLESS
    if game == "grid":
        sources[5] = sources[25] = answer("minimax")
    for number, source in enumerate(sources):
        (folder / f"{number:02}.py").write_text(source, encoding="utf-8")
    report(f"{game}, 30 files of functions", baseline, engine, "check", game, folder)


def play(engine: str, baseline: float, game: str, folder: Path) -> None:
    generate("dialects", game, 30, folder)
    report(f"{game}, 30 whole programs", baseline, engine, "check", game, folder)


def sheets(engine: str, baseline: float, game: str, folder: Path) -> None:
    """A zip as Moodle makes it, for a class and for ten. No pupil has a computer's function."""
    generate("rewrites", game, 35, folder)
    sources = sorted(folder.iterdir())
    for pupils in (35, 350):
        with zipfile.ZipFile(folder / "class.zip", "w") as archive:
            for number in range(pupils):
                name = f"Pupil {number}_{number}_assignsubmission_file/jeu.py"
                archive.write(sources[number % len(sources)], name)
        command = (engine, "check", game, "--sheets", folder / "sheets", folder / "class.zip")
        report(f"{game}, {pupils} pupils to sheets", baseline, *command)
    largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"the largest process so far: {largest / 1024:.0f} MiB")


def main(engine: str, *wanted: str) -> None:
    baseline, _ = timed(sys.executable, "-c", answer("minimax") + FIRST_MOVE)
    print(f"baseline, one first move of the minimax in bare Python: {baseline:.1f} s")
    for part in (functions, play, sheets):
        for game in ("sticks", "grid") if part != sheets else ("sticks",):
            if part.__name__ in wanted or not wanted:
                with tempfile.TemporaryDirectory() as folder:
                    part(engine, baseline, game, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
