#!/usr/bin/python3
"""Launch time, idle memory and idle CPU, beside two other games and an empty window.

    dbus-run-session tests/bench/launch.py [--runs N] [--library DATA_FOLDER]

docs/performance.md gives the method and what must be installed.
"""

from __future__ import annotations

import argparse
import mmap
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

BUILT = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "dist"
WIDTH, HEIGHT = 1366, 768
QUIET: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
# Four-in-a-row plays its first move soon after this.
WATCH_SECONDS = 1.0


class Screen:
    """A private X server whose pixels can be read from a file."""

    def __init__(self, folder: str) -> None:
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self.server.stdout
        os.environ["DISPLAY"] = ":" + self.server.stdout.readline().decode().strip()
        self.manager = subprocess.Popen(["openbox"], **QUIET)
        time.sleep(1)
        subprocess.run(["xsetroot", "-solid", "magenta"], check=True)
        with open(f"{folder}/Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def sample(self) -> bytes:
        """The green of every 211th pixel."""
        return self.pixels[-WIDTH * HEIGHT * 4 + 1 :: 4 * 211]

    def close(self) -> None:
        for process in (self.manager, self.server):
            process.terminate()
            process.wait()


def start(command: list[str], home: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, env={**os.environ, "TETE_A_TETE_HOME": home}, **QUIET)


def stop(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    time.sleep(0.2)


def launch(screen: Screen, command: list[str], home: str) -> tuple[float, float]:
    """Milliseconds until 95% of the window looks as it will once settled, and private MiB then."""
    frames: list[tuple[float, bytes]] = []
    desktop, begun = screen.sample(), time.perf_counter()
    process = start(command, home)
    while (now := time.perf_counter() - begun) < WATCH_SECONDS:
        if (frame := screen.sample()) != (frames[-1][1] if frames else desktop):
            frames.append((now, frame))
        time.sleep(0.001)
    rollup = Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines()
    private = sum(int(line.split()[1]) for line in rollup if line.startswith("Private_Dirty"))
    stop(process)
    settled = frames[-1][1]
    window = [i for i, green in enumerate(settled) if green != desktop[i]]
    drawn = next(
        when
        for when, frame in frames
        if sum(frame[i] == settled[i] for i in window) >= 0.95 * len(window)
    )
    return drawn * 1000, private / 1024


def idle_cpu(command: list[str], home: str, gesture: str) -> float:
    """Milliseconds of CPU, over all threads, in the five seconds after a gesture has settled."""
    process = start(command, home)
    time.sleep(1.5)
    if gesture:
        subprocess.run(["xdotool", *gesture.split()], check=True)
    time.sleep(2)

    def used() -> float:
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    before = used()
    time.sleep(5)
    spent = used() - before
    stop(process)
    return spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--library", help="also launch the game with this data folder")
    options = parser.parse_args()
    game = [str(BUILT / "tete-a-tete")]
    with tempfile.TemporaryDirectory() as folder:
        home = f"{folder}/home"
        programs = {
            "empty window": ([str(BUILT / "examples/empty-window")], home),
            "Tête-à-tête": (game, home),
            "Four-in-a-row": ([shutil.which("four-in-a-row") or "/usr/games/four-in-a-row"], home),
            "Bovo": ([shutil.which("bovo") or "/usr/games/bovo"], home),
        }
        if options.library:
            programs["with the library"] = (game, options.library)
        screen = Screen(folder)
        try:
            # The programs take turns, so that noise falls on all alike. Round 1 warms caches.
            rounds = [
                {name: launch(screen, *program) for name, program in programs.items()}
                for _ in range(options.runs + 1)
            ][1:]
            baseline = statistics.median(run["empty window"][0] for run in rounds)
            for name in programs:
                ms, mib = (statistics.median(run[name][i] for run in rounds) for i in (0, 1))
                print(f"{name:18} {ms:5.0f} ms  {ms / baseline:4.2f} x  {mib:5.1f} MiB")
            for state, gesture in [
                ("idle", ""),
                ("minimised", "getactivewindow windowminimize"),
                ("in a name field", "key Tab Tab Tab"),
            ]:
                print(f"CPU {state}: {idle_cpu(game, home, gesture):.1f} ms in 5 s")
        finally:
            screen.close()
    print(f"program: {Path(game[0]).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
