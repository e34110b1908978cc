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

import generator

BIN = Path(sys.executable).parent


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # of the largest process


def cost(command: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def side_by_side(commands: dict[str, list[str]], rounds: int) -> dict[str, Cost]:
    """Taken in turn, so that a slow spell of the machine falls on all alike."""
    runs = [{name: cost(command) for name, command in commands.items()} for _ in range(rounds)]
    return {
        name: Cost(median(run[name].seconds for run in runs), max(run[name].megabytes for run in runs))
        for name in commands
    }


def ours(product: str, game: str, count: int, output: str, *more: str) -> list[str]:
    return [
        str(BIN / "rulepress"),
        product,
        game,
        f"-n{count}",
        "--seed=bench",
        "--jobs=2",
        "--force",
        "-o",
        output,
        *more,
    ]


def rivals(html: str) -> dict[str, list[str]]:
    commands = {"weasyprint": [str(BIN / "weasyprint"), html, "plain.pdf"]}
    if chromium := shutil.which("chromium"):
        quiet = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
        flags = [
            *quiet.split(),
            "disable-sync",
            "user-data-dir=profile",
            "no-pdf-header-footer",
            "print-to-pdf=chromium.pdf",
        ]
        flags += ["no-sandbox"] * (os.geteuid() == 0)  # it will not start as root otherwise
        commands["Chromium"] = [chromium, *(f"--{flag}" for flag in flags), Path(html).resolve().as_uri()]
    return commands


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def against_rivals(label: str, product: str, game: str, count: int, rounds: int, **more: list[str]) -> dict[str, Cost]:
    cost(ours(product, game, count, "same.html", "--html"))
    costs = side_by_side({"ours": ours(product, game, count, f"{product}.pdf"), **rivals("same.html"), **more}, rounds)
    own = costs["ours"]
    for name in rivals("same.html"):
        other = costs[name]
        measured = f"{own.seconds:.1f} s against {other.seconds:.1f} s"
        plain = name == "weasyprint"
        measured += f"; {own.megabytes:.0f} MB against {other.megabytes:.0f} MB" * plain
        row(
            f"{label}, against {name}", measured, f"{other.seconds / own.seconds:.2f} times as fast", "2; aim 3" * plain
        )
    return costs


def measure(game: str, rounds: int, long_job: bool) -> None:
    row("Work", "Measured", "Result", "Target")
    row(*["---"] * 4)
    default = [str(BIN / "rulepress"), "pack", game, "--seed=bench", "--force"]
    small = side_by_side({"pack": default, "import": [sys.executable, "-c", "import weasyprint"]}, 3 * rounds)
    pack, loading = small["pack"].seconds, small["import"].seconds
    row(
        "default pack, against `import weasyprint`",
        f"{pack:.2f} s against {loading:.2f} s",
        f"{pack / loading:.2f} times",
        "4",
    )

    more = {"long": ours("pack", game, 2000, "long.pdf")} if long_job else {}
    sheets = against_rivals("200 sheets", "pack", game, 200, rounds, **more)
    size = Path("pack.pdf").stat().st_size / 1000
    row("file size, 200 sheets", f"{size:,.0f} KB", f"{size / 200:.1f} KB a sheet", "15")
    if long := sheets.get("long"):
        ratio = long.seconds / sheets["ours"].seconds
        row("2,000 sheets, against 200", f"{long.seconds:.0f} s", f"{ratio:.1f} times", "11")
        row("largest process, 2,000 sheets", "", f"{long.megabytes:.0f} MB", "300")
    against_rivals("500 cards", "deck", game, 500, rounds)

    light = (["--help"], ["roll", game, "character"], ["pack", game, "--json"])
    tracing = [sys.executable, "-X", "importtime", "-m", "generator"]
    imports = [subprocess.run([*tracing, *each], capture_output=True, text=True, check=True).stderr for each in light]
    row("`--help`, `roll`, `--json`", "", f"{sum('weasyprint' in each for each in imports)} import WeasyPrint", "0")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="oldheads")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--short", action="store_true", help="leave out the 2,000 sheets")
    arguments = parser.parse_args()
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)  # as pip does for an installed package
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}; {arguments.game}\n")
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        measure(arguments.game, arguments.rounds, not arguments.short)


if __name__ == "__main__":
    main()
