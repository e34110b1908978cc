"""Prints many adventures on both papers, and names any that loses a word. It is too slow for `make test`.

python -m tests.sites.printed_census SEEDS
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import generator as rp
from tests.paper import squeezed, texts

NOT_PRINTED = {"role", "shape", "kind", "plot", "lock", "followers_are"}
loaded = cache(rp.load_game)


def lost_words(job, path):
    pages = [squeezed(page) for page in texts(path)]
    whole = json.loads(job.json())
    lost = [] if len(pages) == 2 else [f"{len(pages)} pages"]
    for record in (whole["site"], *whole["rooms"]):
        for key, value in record.items():
            if isinstance(value, str) and key not in NOT_PRINTED and squeezed(value) not in "".join(pages):
                lost.append(value)
    return lost


def faults_of(case):
    game, seed = case
    job = rp.adventure(loaded(game), seed=seed, level=1 + seed % 3)
    job._save.records.clear()  # the cards are the deck's business
    faults = []
    for paper in ("a4", "letter"):
        with TemporaryDirectory() as folder:
            job.write(Path(folder, "a.pdf"), rp.Printer(paper))
            faults += [f"{game} {seed} {paper}: {lost}" for lost in lost_words(job, Path(folder, "a.pdf"))]
    return faults + [f"{game} {seed}: {notice}" for notice in job.notices]


def main():
    cases = [(game, seed) for seed in range(int(sys.argv[1])) for game in rp.games()]
    faulty = 0
    with ProcessPoolExecutor() as pool:
        for done, faults in enumerate(pool.map(faults_of, cases), 1):
            faulty += bool(faults)
            for fault in faults:
                print(fault, flush=True)
            print(f"{done} of {len(cases)} printed, {faulty} with a fault", end="\r", file=sys.stderr)
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
