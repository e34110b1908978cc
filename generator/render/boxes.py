"""Reads and retouches pages that WeasyPrint has laid out, which saves laying them out again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from math import ceil
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from generator.errors import Problem, doubt
from generator.render import weasy
from generator.render.fillers import Leaf
from generator.render.piece import LIKELY_PAGE

PX_A_MM = 96 / 25.4
_LEAST_PICTURE = 14 * PX_A_MM  # in height; less is an ornament
_PLAIN_PAGES = ("", "bare")  # their names in the styles
_COARSEST = 150  # dots an inch
_FINE = 300


def _kinds() -> Any:
    return weasy.library().formatting_structure.boxes


def _within(box: Any) -> Iterator[Any]:
    """It and all that it holds, absolute boxes too."""
    waiting = [box]
    while waiting:
        box = waiting.pop()
        box = getattr(box, "_box", box)
        yield box
        waiting += getattr(box, "children", ())


def leaf(page: Any) -> Leaf:
    """A cover, a sheet or a full-page picture has no room."""
    kinds = _kinds()
    area = page._page_box
    bottom = area.content_box_y()
    has_picture = False
    for box in _within(area.children[0]):
        if isinstance(box, kinds.ReplacedBox):
            has_picture |= box.height >= _LEAST_PICTURE
        # Not the blocks round them, since one that runs on is stretched to the foot of the page.
        is_empty_block = isinstance(box, kinds.BlockBox) and not box.children and box.element_tag != "html"
        if is_empty_block or isinstance(box, kinds.ReplacedBox | kinds.LineBox | kinds.TableRowBox):
            bottom = max(bottom, box.position_y + box.margin_height())
    room = area.content_box_y() + area.height - bottom
    if area.page_type.name not in _PLAIN_PAGES and not area.page_type.blank:
        room = 0
    return Leaf(area.width / PX_A_MM, area.height / PX_A_MM, room / PX_A_MM, has_picture, list(page.anchors))


def empty_twins(pages: Sequence[Any]) -> str:
    """The HTML of as many pages, with the same sizes and margins."""
    rules = []
    for number, page in enumerate(pages, 1):
        area = page._page_box
        margins = f"{area.margin_top}px {area.margin_right}px {area.margin_bottom}px {area.margin_left}px"
        rules.append(f"@page :nth({number}) {{ size: {page.width}px {page.height}px; margin: {margins} }}")
    return f"<style>p + p {{ break-before: page }} {' '.join(rules)}</style>" + "<p>" * len(pages)


def copy_backgrounds(models: Sequence[Any], pages: Sequence[Any]) -> None:
    for model, page in zip(models, pages, strict=True):
        background = model._page_box.background
        if background and any(layer.image for layer in background.layers):
            page._page_box.background = background


def renumber(document: Any, numbers: Mapping[str, int]) -> bool:
    """Put the true number in each reference to a page. False, with nothing changed, if one has too little room."""
    changes: list[tuple[Any, Any, str]] = []
    for page in document.pages:
        for line in _within(page._page_box):
            if isinstance(line, _kinds().LineBox):
                changes += _wrong_numbers(line, numbers)
    if any(len(text) > len(box.text) for _, box, text in changes):
        return False
    for line, box, text in changes:
        _retype(line, box, text)
    document.pages = [weasy.library().Page(page._page_box) for page in document.pages]  # whose links have moved
    return True


def _texts(box: Any) -> Iterator[Any]:
    """Those on this line, and not those of the lines within it."""
    for child in box.children:
        if isinstance(child, _kinds().TextBox):
            yield child
        elif isinstance(child, _kinds().InlineBox):
            yield from _texts(child)


def _wrong_numbers(line: Any, numbers: Mapping[str, int]) -> Iterator[tuple[Any, Any, str]]:
    for box in _texts(line):
        if "::" in (box.element_tag or "") and (shown := box.element.get("data-page")):
            true = numbers.get(box.element.get("href", "")[1:], LIKELY_PAGE)
            text = re.sub(rf"(?<!\d){re.escape(shown)}(?!\d)", str(true), box.text)
            if text != box.text:
                yield line, box, text


def _retype(line: Any, box: Any, text: str) -> None:
    """The rest of the line closes up, unless it is set against the right edge."""
    layout = box.pango_layout = copy(box.pango_layout)  # other lines of the same words share it
    box.text = layout.text = text
    layout.reactivate(box.style)
    width, _ = weasy.library().text.line_break.line_size(layout.get_first_line()[0], box.style)
    layout.deactivate()
    saved = box.width - width
    box.width = width
    parts = list(_within(line))
    if box.style["text_align_all"] == "right" or any(part.is_leader for part in parts):
        box.position_x += saved
        return
    for part in parts:
        if part.position_x > box.position_x:
            part.position_x -= saved


def coarse_pictures(pages: Sequence[Any]) -> list[Problem]:
    """Each picture once, at the largest size at which it is printed."""
    coarsest: dict[str, tuple[float, int]] = {}
    for page in pages:
        for box in _within(page._page_box):
            image = getattr(box, "replacement", None)
            if isinstance(image, weasy.library().images.RasterImage) and box.element.get("src", "")[:5] != "data:":
                width, *_ = weasy.library().layout.replaced.replacedbox_layout(box)
                found = (96 * image.width / max(width, 1), image.width)
                name = PurePosixPath(unquote(box.element.get("src", ""))).name
                coarsest[name] = min(found, coarsest.get(name, found))
    problems = []
    for name, (dots, pixels) in coarsest.items():
        if dots < _COARSEST:
            cause = f"the picture {name} has only {dots:.0f} dots an inch at its printed size, and will look coarse"
            remedy = f"use one about {ceil(pixels * _FINE / dots):,} pixels wide, or an SVG"
            problems.append(doubt(cause, remedy, kind="picture", subject=name))
    return problems
