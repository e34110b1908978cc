"""Mends the tags that WeasyPrint gives a book, so that they meet PDF/UA-1 whatever its HTML was."""

import re
from collections import defaultdict
from functools import partial
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, NullObject, TextStringObject

from generator.press.objects import pdf, redraw

HEADING = re.compile(r"/H([1-6])")
MARKED_CONTENT = re.compile(rb"/\w+\s*<</MCID (\d+)>>\s*BDC")


def mend(writer: PdfWriter) -> None:
    root: Any = writer.root_object["/StructTreeRoot"]
    tree = _Tree()
    for document in root["/K"]:
        tree.visit(document)
    if tree.ids:
        names = [part for key in sorted(tree.ids) for part in (TextStringObject(key), tree.ids[key])]
        root.update(pdf({"/IDTree": writer._add_object(pdf({"/Names": names}))}))

    numbers = root["/ParentTree"]["/Nums"]
    parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
    pages: list[Any] = list(writer.pages)
    for page in pages:
        if "/StructParents" not in page:
            continue
        read_aloud = tree.content[page.indirect_reference.idnum]
        redraw(page["/Contents"], partial(_with_artifacts, read_aloud))
        owners = parents[page["/StructParents"]]
        owners[:] = [owner if mcid in read_aloud else NullObject() for mcid, owner in enumerate(owners)]
    _describe_links(writer)


class _Tree:
    """Mends each element in reading order, and notes what the tree holds."""

    def __init__(self) -> None:
        self.ids: dict[str, IndirectObject] = {}
        self.content: dict[int, set[int]] = defaultdict(set)  # for each page's object, its marked content
        self._headings: list[int] = []  # the levels, as the HTML had them, of the headings that we are under

    def visit(self, reference: IndirectObject) -> None:
        element: Any = reference.get_object()
        if "/S" not in element:  # it stands for an annotation
            return
        if "/ID" in element:
            self.ids[str(element["/ID"])] = reference
        if heading := HEADING.fullmatch(element["/S"]):
            self._renumber(element, int(heading[1]))
        if element["/S"] == "/TH":
            element["/A"].update(pdf({"/Scope": self._scope(element)}))

        children = element["/K"]
        children[:] = [child for child in children if not _is_decoration(child)]
        for child in children:
            if isinstance(child, int):
                self.content[element.raw_get("/Pg").idnum].add(child)
            else:
                self.visit(child)

    def _renumber(self, heading: Any, level: int) -> None:
        """No level may be skipped. WeasyPrint also tags the unnamed boxes within a heading as headings."""
        if HEADING.fullmatch(heading["/P"]["/S"]):
            heading.update(pdf({"/S": "/NonStruct"}))
            return
        self._headings = [*(above for above in self._headings if above < level), level]
        heading.update(pdf({"/S": f"/H{len(self._headings)}"}))

    def _scope(self, head: Any) -> str:
        row = [cell.get_object()["/S"] for cell in head["/P"]["/K"]]
        return "/Row" if "/TD" in row else "/Column"


def _is_decoration(child: Any) -> bool:
    """A picture that is given no description, as in HTML."""
    element = child.get_object()
    return isinstance(element, dict) and element.get("/S") == "/Figure" and "/Alt" not in element


def _with_artifacts(read_aloud: set[int], operators: bytes) -> bytes:
    """Whatever the tree does not hold, such as running heads and decoration, is marked as no part of the text."""
    return MARKED_CONTENT.sub(lambda mark: mark[0] if int(mark[1]) in read_aloud else b"/Artifact BMC", operators)


def _describe_links(writer: PdfWriter) -> None:
    """WeasyPrint describes a link by its anchor's id, which is not meant for people."""
    pages: list[Any] = list(writer.pages)
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(pages, 1)}
    names = writer.get_named_dest_root()
    targets = dict(zip(names[::2], names[1::2], strict=True))
    for page in pages:
        for annotation in page.annotations or ():
            link = annotation.get_object()
            if target := targets.get(link.get("/Dest")):
                link.update(pdf({"/Contents": TextStringObject(f"→ {numbers[target[0].idnum]}")}))
