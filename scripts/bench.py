"""Measures speed, memory and size side by side in one run, and prints the table for docs/performance.md."""

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import first_picture
import watch_bench

import generator
from generator.cli.options import all_cores

CORES = all_cores()
IMPORT = [sys.executable, "-c", "import weasyprint"]
QUIET_CHROMIUM = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --user-data-dir=profile --no-pdf-header-footer"
)


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # of the largest process
    busy: float  # the share of the cores' time that it used


def cost(command: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss if sys.platform == "darwin" else usage.ru_maxrss * 1024
    return Cost(seconds, peak / 1e6, (usage.ru_utime + usage.ru_stime) / seconds / CORES)


def side_by_side(commands: dict[str, list[str]], rounds: int) -> dict[str, Cost]:
    """Taken in turn, so that a slow spell of the machine falls on all alike."""
    runs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(cost(command))
    return {
        name: Cost(
            median(each.seconds for each in costs),
            max(each.megabytes for each in costs),
            median(each.busy for each in costs),
        )
        for name, costs in runs.items()
    }


def rulepress(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "generator", *map(str, arguments)]


def ours(*arguments: object) -> list[str]:
    return rulepress(*arguments, "--seed=bench", "--force")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def times(label: str, seconds: float, other: float, target: str) -> None:
    row(label, f"{seconds:.2f} s against {other:.2f} s", f"{seconds / other:.2f} times", target)


def against_rivals(label: str, job: list[object], target: str, rounds: int, chromium: bool = True) -> Cost:
    cost(ours(*job, "--html", "-o", "same.html"))
    rivals = {"`weasyprint`": [sys.executable, "-m", "weasyprint", "same.html", "plain.pdf"]}
    if chromium and (browser := shutil.which("chromium")):
        rivals["Chromium"] = [browser, *QUIET_CHROMIUM.split(), "--print-to-pdf=chromium.pdf"]
        if os.geteuid() == 0:
            rivals["Chromium"].append("--no-sandbox")  # it will not start as root otherwise
        rivals["Chromium"].append(Path("same.html").resolve().as_uri())
    costs = side_by_side({"ours": ours(*job, "-o", f"{job[0]}.pdf"), **rivals}, rounds)
    own = costs["ours"]
    for name in rivals:
        other = costs[name]
        measured = f"{own.seconds:.1f} s against {other.seconds:.1f} s"
        speed = f"{other.seconds / own.seconds:.2f} times as fast"
        row(f"{label}, against {name}", measured, speed, "aim 1" if name == "Chromium" else target)
    return own


def small_jobs(game: str, rounds: int) -> None:
    foes = generator.describe(game)["foes"]
    fight = rulepress("fight", game, "--foe", f"{foes[1]} x6", "--seed=bench")
    costs = side_by_side({"pack": ours("pack", game), "fight": fight, "import": IMPORT}, 3 * rounds)
    loading = costs["import"].seconds
    times("default pack, against `import weasyprint`", costs["pack"].seconds, loading, "at most 4")
    times("a fight of six against six, against the same", costs["fight"].seconds, loading, "at most 4")
    tracing = [sys.executable, "-X", "importtime", "-m", "generator"]
    heavy = 0
    for light in (["--help"], ["roll", game, "character"], ["pack", game, "--json"]):
        heavy += "weasyprint" in subprocess.run([*tracing, *light], capture_output=True, text=True, check=True).stderr
    row("`--help`, `roll`, `--json`", "", f"{heavy} import WeasyPrint", "0")


def sheets(game: str, rounds: int) -> None:
    against_rivals("200 sheets", ["pack", game, "-n200"], "at least 3", rounds)
    size = Path("pack.pdf").stat().st_size / 1000
    row("file size, 200 sheets", f"{size:,.0f} KB", f"{size / 200:.1f} KB a sheet", "at most 20")


def cards(game: str, rounds: int) -> None:
    against_rivals("500 cards", ["deck", game, "-n500"], "at least 3", rounds)


def zine(game: str, rounds: int) -> None:
    job: list[object] = ["zine", game, "--layout=pages"]
    against_rivals("the reading-order zine", job, "at least 1; aim 1.5", rounds, chromium=False)
    cold, watched = watch_bench.cold_and_watched(game, rounds)
    times("`--watch` after a change to one chapter, against a cold build", watched, cold, "at most 0.25")


def cores(game: str, rounds: int) -> None:
    costs = side_by_side({"`kit`": ours("kit", game), "`check`": rulepress("check", game)}, rounds)
    for name, each in costs.items():
        row(name, f"{each.seconds:.1f} s", f"cores {each.busy:.0%} busy", "at least 80%")


def browser(game: str, rounds: int) -> None:
    seconds = first_picture.measure(game, rounds)
    times("the browser's first picture, for 300 characters against 6", seconds["300"], seconds["6"], "at most 2")


def event(game: str, rounds: int, players: int = 500) -> None:
    rows = "".join(f"Player {number},{number // 6 + 1}\n" for number in range(players))
    Path("signups.csv").write_text(f"Name,Table\n{rows}", encoding="utf-8")
    pack = ours("pack", game, "--roster", "signups.csv", "-o", "list.pdf")
    for turn in range(rounds):  # each in a new folder, or it would take up the last one's save
        whole = ours("event", "signups.csv", "--game", game, "--spares=0", "-o", f"con-{turn}")
        costs = side_by_side({"event": whole, "pack": pack}, 1)
        label = f"an event of {players} with no spares, against a pack"
        times(label, costs["event"].seconds, costs["pack"].seconds, "at most 1.1")


def long(game: str, rounds: int) -> None:
    jobs = {count: ours("pack", game, f"-n{count}", "-o", f"{count}.pdf") for count in ("200", "2000")}
    costs = side_by_side(jobs, rounds)
    times("2,000 sheets, against 200", costs["2000"].seconds, costs["200"].seconds, "at most 11")
    row("largest process, 2,000 sheets", "", f"{costs['2000'].megabytes:.0f} MB", "at most 300")


GROUPS = {each.__name__: each for each in (small_jobs, sheets, cards, zine, cores, browser, event, long)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; by default all")
    parser.add_argument("--game", default="oldheads")
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)  # as pip does for an installed package
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}; {arguments.game}\n")
    row("Work", "Measured", "Result", "Target")
    row(*["---"] * 4)
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in arguments.groups or GROUPS:
            GROUPS[name](arguments.game, arguments.rounds)


if __name__ == "__main__":
    main()
