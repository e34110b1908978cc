"""Draws the README's picture from real pages: a sheet, some cards and the zine's cover."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

import generator as rp

DPI, GAP = 100, 18


def pages(job: rp.Job, numbers: list[int], scale: float = 1) -> list[Image.Image]:
    with TemporaryDirectory() as scratch:
        path = job.write(Path(scratch) / "pages.pdf", rp.Printer(layout="pages"))[0].path
        with pypdfium2.PdfDocument(path) as document:
            return [document[number].render(scale * DPI / 72).to_pil().convert("L") for number in numbers]


def main(target: str) -> None:
    game = rp.load_game("oldheads")
    (sheet,) = pages(rp.pack(game, seed="first-night", count=1, where='background == "Beekeeper"'), [1])
    (cover,) = pages(rp.zine(game), [0])
    deck = rp.deck(game, seed="first-night", foes=["Beastman", "Beasthulk", "Beastling"], backs=True)
    cards = pages(deck, [0, 2, 4, 1], scale=(sheet.height - GAP) / (2 * 3.5 * DPI))
    picture = Image.new("L", (2 * sheet.width + 2 * cards[0].width + 5 * GAP, sheet.height + 2 * GAP), 214)
    picture.paste(sheet, (GAP, GAP))
    for turn, card in enumerate(cards):
        picture.paste(
            card, (sheet.width + 2 * GAP + turn % 2 * (card.width + GAP), GAP + turn // 2 * (card.height + GAP))
        )
    picture.paste(cover, (picture.width - cover.width - GAP, GAP))
    picture.quantize(16).save(target, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
