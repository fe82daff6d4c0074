"""Times `check` on a class of 30, beside the least that its slow files can cost.

Usage: python3 tests/bench/class.py target/release/tete-a-tete-engine
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ANSWERS = Path(__file__).parent.parent / "pupils"
ENDLESS = "\ndef ordinateur(x):\n    while True:\n        pass\n"
FIRST_MOVE = "\nordinateur([['#'] * 3 for _ in range(3)], 'X')"


def timed(*command: str) -> tuple[float, bytes]:
    start = time.monotonic()
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return time.monotonic() - start, output


def main(engine: str) -> None:
    minimax = (ANSWERS / "minimax.py").read_text(encoding="utf-8")
    baseline, _ = timed(sys.executable, "-c", minimax + FIRST_MOVE)
    print(f"baseline, one first move of the minimax in bare Python: {baseline:.1f} s")
    for game in ("sticks", "grid"):
        right = (ANSWERS / f"{game}.py").read_text(encoding="utf-8")
        sources = [right] * 30
        sources[15] += ENDLESS
        if game == "grid":
            sources[5] = sources[25] = minimax
        with tempfile.TemporaryDirectory() as folder:
            for number, source in enumerate(sources):
                Path(folder, f"{number:02}.py").write_text(source, encoding="utf-8")
            seconds, output = timed(engine, "check", game, "--json", folder)
        verdicts = Counter(each["computer"]["verdict"] for each in json.loads(output)["programs"])
        print(f"{game}: {seconds:.1f} s, {seconds / baseline:.1f} x the baseline, {dict(verdicts)}")


if __name__ == "__main__":
    main(sys.argv[1])
