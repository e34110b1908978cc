"""Draws the README's picture and the gallery's, from real pages, into the given folder."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

import generator as rp

SEED = "first-night"
HEIGHT, GAP, GROUND = 760, 16, "#d6d6d6"  # pixels
SIGNUPS = """Name,Pronouns,Slot,Game,Table,Role
Gus,he/him,Sat AM,Oldheads,1,GM
Ida,she/her,Sat AM,Oldheads,1,Player
Olu,,Sat AM,Oldheads,1,Player
Wen,they/them,Sat AM,Oldheads,1,Player
Bo,,Sat AM,Oldheads,1,Player
"""


def pages(path: Path, numbers: Sequence[int]) -> list[Image.Image]:
    with pypdfium2.PdfDocument(path) as document:
        return [document[number].render(2.5).to_pil().convert("RGB") for number in numbers]


def printed(job: rp.Job, *numbers: int) -> list[Image.Image]:
    with TemporaryDirectory() as scratch:
        return pages(job.write(Path(scratch) / "pages.pdf", rp.Printer(layout="pages"), jobs=2)[0].path, numbers)


def row(images: Sequence[Image.Image], height: int = HEIGHT, gap: int = GAP) -> Image.Image:
    scaled = [image.resize((round(image.width * height / image.height), height), Image.LANCZOS) for image in images]
    picture = Image.new("RGB", (sum(image.width + gap for image in scaled) - gap, height), GROUND)
    left = 0
    for image in scaled:
        picture.paste(image, (left, 0))
        left += image.width + gap
    return picture


def two_rows(images: Sequence[Image.Image]) -> Image.Image:
    half = len(images) // 2
    height = (HEIGHT - GAP) // 2
    upper, lower = row(images[:half], height), row(images[half:], height)
    picture = Image.new("RGB", (upper.width, HEIGHT), GROUND)
    picture.paste(upper, (0, 0))
    picture.paste(lower, (0, height + GAP))
    return picture


def save(picture: Image.Image, path: Path) -> None:
    framed = Image.new("RGB", (picture.width + 2 * GAP, picture.height + 2 * GAP), GROUND)
    framed.paste(picture, (GAP, GAP))
    path.parent.mkdir(exist_ok=True)
    framed.quantize(64, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def event_pages() -> list[Image.Image]:
    with TemporaryDirectory() as scratch:
        signups = Path(scratch) / "signups.csv"
        signups.write_text(SIGNUPS, encoding="utf-8")
        rp.event(signups, seed=SEED, title="FenCon").write(Path(scratch) / "con", rp.Printer(layout="pages"))
        table = next(Path(scratch).glob("con/tables/*.pdf"))
        return pages(table, [0, 1, 3])


def main(docs: Path) -> None:
    games = [rp.load_game(name) for name in ("oldheads", "boons", "odnd")]
    sheets = [printed(rp.pack(game, seed=SEED, count=1, level=2), 1)[0] for game in games]
    foes = [printed(rp.deck(game, seed=SEED, count=3, source="bestiary", backs=True), 0, 2, 4, 1) for game in games]
    sets = [printed(rp.cards(game, name), 0, 1) for game in games for name in ("spells", "gear")]
    books = [printed(rp.zine(game), 0, 3, 4) for game in games]
    sites = [printed(rp.adventure(game, seed=SEED, rooms=9), 0)[0] for game in games]

    cards = two_rows([foes[1][0], foes[2][0], foes[0][0], foes[1][3]])
    save(row([sheets[0], cards, sites[1], books[2][0]]), docs / "products.png")
    gallery = {
        "sheets": row(sheets),
        "foes": two_rows([card for turn in range(4) for card in (deck[turn] for deck in foes)]),
        "cards": two_rows([each[turn] for turn in range(2) for each in sets]),
        "covers": row([book[0] for book in books]),
        "spreads": row([row(book[1:], gap=0) for book in books[:2]]),
        "adventures": row(sites),
        "event": row(event_pages()),
    }
    for name, picture in gallery.items():
        save(picture, docs / "gallery" / f"{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
