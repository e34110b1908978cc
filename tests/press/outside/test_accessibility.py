import os
import subprocess

import generator as rp
from generator.paper import Printer
from tests.press.proofs import UNTIDY_BOOK


def test_books_pass_qpdf_and_pdf_ua(press, weasy, tools, tmp_path):
    untidy = weasy("@page {size: A5; @top-left {content: 'Head'}}", UNTIDY_BOOK, pdf_tags=True)
    books = [press("book", [untidy], Printer(layout="pages"), author="A & B")]
    for game in ("odnd", "oldheads"):
        chapters = list(rp.load_game(game).spec.chapters)
        books.append(tmp_path / f"{game}.pdf")
        rp.zine(game, chapters=() if "CI" in os.environ else chapters[1:2]).write(books[-1], Printer(layout="pages"))
    for book in books:
        subprocess.run(["qpdf", "--check", book], check=True, capture_output=True)

    programs = os.pathsep.join([str(tools / "verapdf/bin"), str(tools / "verapdf/lib/jvm/bin"), os.environ["PATH"]])
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *books]
    report = subprocess.run(command, env=os.environ | {"PATH": programs}, capture_output=True, text=True).stdout
    assert [line.split()[0] for line in report.splitlines()] == ["PASS"] * len(books), report
