"""How soon the browser page shows a picture of a long pack, against a pack of 6, and how soon Stop frees it."""

import argparse
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from urllib.parse import urlencode, urljoin
from urllib.request import ProxyHandler, build_opener

_PICTURE = re.compile(r'src="(/jobs/[^"]+\.png)"')
_POLL = 0.12  # seconds, as the page's own script
_open = build_opener(ProxyHandler({})).open


@contextmanager
def serving(game: str) -> Iterator[str]:
    command = [sys.executable, "-m", "generator", "serve", game, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def until_first_picture(site: str, game: str, count: int) -> tuple[float, str]:
    """The seconds from Make until a page's picture has arrived, and the job's address."""
    start = time.perf_counter()
    form = urlencode({"game": game, "product": "pack", "count": count, "seed": "bench"})
    job = _open(urljoin(site, "jobs"), form.encode()).url
    while not (picture := _PICTURE.search(page := _open(job).read().decode())):
        if "data-working" not in page:
            sys.exit(f"the pack of {count} failed")
        time.sleep(_POLL)
    _open(urljoin(site, picture[1])).read()
    return time.perf_counter() - start, job


def stop_in_layout(site: str, game: str, job: str) -> float:
    """The seconds from Stop, pressed while pages are laid out, until the next job has had its turn."""
    while not re.search(r"Laying out…</b> <span>", _open(job).read().decode()):
        time.sleep(_POLL)
    time.sleep(0.5)
    start = time.perf_counter()
    _open(f"{job}/stop", b"").read()
    following = _open(urljoin(site, "jobs"), urlencode({"game": game, "product": "sheet"}).encode()).url
    while "Waiting its turn" in _open(following).read().decode():
        time.sleep(0.02)
    seconds = time.perf_counter() - start
    while "data-working" in _open(following).read().decode():
        time.sleep(_POLL)
    return seconds


def measure(game: str, rounds: int = 3) -> dict[str, float]:
    """Medians in seconds, taken in turn on one warm server."""
    runs: dict[str, list[float]] = {"6": [], "300": [], "stop": []}
    with serving(game) as site:
        for _ in range(rounds):
            until_first_picture(site, game, 6)  # Stop ends the workers, and this warms the new ones
            runs["6"].append(until_first_picture(site, game, 6)[0])
            seconds, job = until_first_picture(site, game, 300)
            runs["300"].append(seconds)
            runs["stop"].append(stop_in_layout(site, game, job))
    return {name: median(seconds) for name, seconds in runs.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="oldheads")
    parser.add_argument("--rounds", type=int, default=3)
    times = measure(**vars(parser.parse_args()))
    print(f"first picture: {times['6']:.2f} s for 6 characters, {times['300']:.2f} s for 300")
    print(f"ratio: {times['300'] / times['6']:.2f}; Stop frees the queue in {times['stop']:.2f} s")
