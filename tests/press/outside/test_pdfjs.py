import json
import subprocess
from pathlib import Path

import pdfplumber
from pypdf import PdfReader

import generator as rp
from generator.paper import Printer


def test_a_sheet_is_typed_into_saved_and_opened_again(tools, tmp_path):
    blank = tmp_path / "blank.pdf"
    rp.sheet("oldheads", fillable=True).write(blank, Printer(layout="pages"))
    fields = [each.get_object() for each in PdfReader(blank).pages[-1].annotations]
    typed = {field["/T"]: "Nguyễn’s two-handed sword" if field["/FT"] == "/Tx" else True for field in fields}

    saved = tmp_path / "saved.pdf"
    command = ["node", Path(__file__).with_name("fill.mjs"), tools / "pdfjs", blank, saved, json.dumps(typed)]
    reopened = json.loads(subprocess.check_output(command).splitlines()[-1])
    assert [field["name"] for field in reopened] == list(typed)
    for field in reopened:
        if typed[field["name"]] is True:
            assert field["value"] == "Yes"
        else:
            assert field["value"] == typed[field["name"]]
            assert "".join(field["drawn"].split()) == "Nguyễn’stwo-handedsword"

    subprocess.run(["qpdf", "--flatten-annotations=all", saved, flat := tmp_path / "flat.pdf"], check=True)
    with pdfplumber.open(flat) as pdf:
        page = pdf.pages[-1]
        boxes = [[float(part) for part in field["/Rect"]] for field in fields if field["/FT"] == "/Tx"]
        last_letters = [char for char in page.chars if char["text"] == "d"]
    for left, bottom, right, top in boxes:
        inside = [d for d in last_letters if left <= d["x0"] and d["x1"] <= right and bottom <= d["matrix"][5] <= top]
        assert len(inside) >= 3  # those of "handed" and "sword"
