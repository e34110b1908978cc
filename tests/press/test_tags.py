import re

import pytest
from pypdf import PdfReader

from generator.paper import Printer
from tests.press.proofs import UNTIDY_BOOK


@pytest.fixture
def book(press, weasy):
    pages = weasy("@page {size: A5; @top-left {content: 'Head'}}", UNTIDY_BOOK, pdf_tags=True)
    makers = {"author": "Ann <b> & Bo", "publisher": "Źdźbło", "licence": "CC BY 4.0", "subject": "Rules"}
    return PdfReader(press("book", [pages], Printer(layout="pages"), **makers), strict=True)


def elements(parent):
    for child in parent["/K"]:
        if not isinstance(child, int) and "/S" in child.get_object():
            yield child.get_object()
            yield from elements(child.get_object())


def test_the_tree_is_mended(book):
    root = book.root_object["/StructTreeRoot"]
    tree = list(elements(root))
    assert [each["/Alt"] for each in tree if each["/S"] == "/Figure"] == ["A square"]
    assert [each["/S"] for each in tree if re.fullmatch(r"/H\d", each["/S"])] == ["/H1", "/H2", "/H2"]
    heads = [each for each in tree if each["/S"] == "/TH"]
    assert [each["/A"]["/Scope"] for each in heads] == ["/Column", "/Column", "/Row"]
    assert root["/IDTree"]["/Names"][::2] == sorted(each["/ID"] for each in heads)

    first = book.pages[0]
    tagged = {mcid for each in tree for mcid in each["/K"] if isinstance(mcid, int) and each["/Pg"] == first}
    assert {int(mcid) for mcid in re.findall(rb"/MCID (\d+)", first.get_contents().get_data())} == tagged
    assert first.annotations[0].get_object()["/Contents"] == "→ 2"


def test_the_makers_are_in_the_metadata(book):
    xmp = book.xmp_metadata
    assert (xmp.dc_creator, xmp.dc_publisher) == (["Ann <b> & Bo"], ["Źdźbło"])
    assert [each["x-default"] for each in (xmp.dc_title, xmp.dc_rights, xmp.dc_description)] == [
        "Title",
        "CC BY 4.0",
        "Rules",
    ]
    assert (book.metadata.author, book.metadata.subject) == ("Ann <b> & Bo", "Rules")
