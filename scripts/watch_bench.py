"""How soon `zine --watch` has new pages after a change to one chapter, against a cold build of the same book."""

import argparse
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from generator.load.loading import game_folder

CHAPTER = """\
# House rules

## Luck
Once a night, a player may roll any die again. {}

| d4 | The price |
|---|---|
| 1-2 | A torch goes out. |
| 3-4 | Something is left behind. |
"""


def cold_and_watched(game: str, rounds: int) -> tuple[float, float]:
    """In seconds, for a copy of the game with a chapter of Markdown added, which gains a sentence each round."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "game")
        shutil.copytree(game_folder(game), folder)
        (folder / "bench.yaml").write_text("chapters: {bench: {file: bench.md}}")
        chapter = folder / "bench.md"
        chapter.write_text(CHAPTER.format(""))
        command = [sys.executable, "-m", "generator", "zine", str(folder), "-o"]
        cold = []
        watched = []
        with subprocess.Popen(
            [*command, f"{scratch}/watched.pdf", "--watch"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as watcher:
            try:
                _await_pages(watcher)
                for turn in range(1, rounds + 1):
                    start = time.perf_counter()
                    subprocess.run([*command, f"{scratch}/cold.pdf"], capture_output=True, check=True)
                    cold.append(time.perf_counter() - start)
                    start = time.perf_counter()
                    chapter.write_text(CHAPTER.format("The new roll stands. " * turn))
                    _await_pages(watcher)
                    watched.append(time.perf_counter() - start)
            finally:
                watcher.terminate()
    return median(cold), median(watched)


def _await_pages(watcher: "subprocess.Popen[str]") -> None:
    if not any(line.startswith("Watching") for line in watcher.stderr or ()):
        sys.exit("--watch ended")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="oldheads")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    cold, watched = cold_and_watched(arguments.game, arguments.rounds)
    print(f"{watched:.1f} s against {cold:.1f} s: {watched / cold:.2f} of a cold build")
