"""Quicker ways to the same PDF, where WeasyPrint's general ones take much of a job's time."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any
from weakref import ref

# Our art's paths: absolute commands, each with its own whole numbers.
_PLAIN_PATH = re.compile(r"(?:M-?\d+ -?\d+(?:L-?\d+ -?\d+|Q-?\d+ -?\d+ -?\d+ -?\d+)*Z?)+")
_COMMAND = re.compile(r"([MLQZ])([^MLQZ]*)")
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
_LONG_STYLES = 5_000  # letters
_NOT_SELF_CONTAINED = re.compile(r"@(?!page|font-face|top-|bottom-|left-|right-|media)")
_RELATIVE_ADDRESS = re.compile(r'url[() ](?!"(?:data|file):)')
_MEANINGLESS = ("/Span", "/NonStruct")
_HOLD_TEXT = {*_MEANINGLESS, "/P", "/TD", "/TH", "/Lbl", "/LBody", "/Div", *(f"/H{level}" for level in range(1, 7))}


def with_plain_paths(draw_any: Callable[[Any, Any, float], None]) -> Callable[[Any, Any, float], None]:
    """WeasyPrint reads every number of an SVG's path as a length that may have a unit."""

    def draw(svg: Any, node: Any, font_size: float) -> None:
        path = node.get("d", "")
        operators = svg.stream.stream
        if any(map(node.get, _MARKERS)):
            draw_any(svg, node, font_size)
        elif known := _operators_of(path):
            operators += known
        elif _PLAIN_PATH.fullmatch(path):
            known.append(path_operators(path))
            operators += known
        else:
            start = len(operators)
            draw_any(svg, node, font_size)
            known += operators[start:]

    return draw


@lru_cache(maxsize=512)
def _operators_of(_path: str) -> list[bytes]:
    """Empty until it has been drawn. Rows of tick boxes come again and again."""
    return []


def path_operators(path: str) -> bytes:
    operators = []
    point = ""
    for letter, numbers in _COMMAND.findall(path):
        if letter == "Q":  # PDF has only cubic curves, whose handles lie two thirds of the way to the pull
            x0, y0 = map(int, point.split())
            pull_x, pull_y, x, y = map(int, numbers.split())
            first = f"{(x0 + 2 * pull_x) / 3:.2f} {(y0 + 2 * pull_y) / 3:.2f}"
            second = f"{(x + 2 * pull_x) / 3:.2f} {(y + 2 * pull_y) / 3:.2f}"
            point = f"{x} {y}"
            operators.append(f"{first} {second} {point} c")
        elif letter == "Z":
            operators.append("h")
        else:
            point = numbers
            operators.append(f"{point} {letter.lower()}")
    return "\n".join(operators).encode()


class CharacterRuns(dict[tuple[Collection[str], bool], re.Pattern[str]]):
    """For the HTML parser's cache of patterns, which it fills under the wrong keys and so never finds."""

    def __missing__(self, key: tuple[Collection[str], bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        listed = re.escape("".join(characters))
        self[key] = re.compile(f"[{listed}]+" if are_wanted else f"[^{listed}]+")
        return self[key]


def with_kept_styles(parse: Callable[..., Any], listening: Callable[[], Any]) -> Callable[..., Any]:
    """A job's styles take as long to read as a sheet does to lay out, and every layout has the same."""

    def stylesheet(**given: Any) -> Any:
        source = given.get("string", "")
        if len(source) < _LONG_STYLES or _NOT_SELF_CONTAINED.search(source):
            return parse(**given)
        folder = given["base_url"] if _RELATIVE_ADDRESS.search(source.lower()) else None
        kept = _kept_styles(source, folder, given["media_type"], ref(given["font_config"]))
        if kept:
            given["page_rules"] += kept[0].page_rules
            return kept[0]
        with listening() as complaints:
            sheet = parse(**given | {"page_rules": []})
        given["page_rules"] += sheet.page_rules
        if not complaints:  # or they would be heard only once
            kept.append(sheet)
        return sheet

    return stylesheet


@lru_cache(maxsize=32)
def _kept_styles(*_source_and_setting: object) -> list[Any]:
    return []


def with_kept_selectors(compile_selectors: Callable[[str], Any]) -> Callable[[Any], Any]:
    """The styles of a kit's sheets, cards and books share most of their selectors."""
    kept = lru_cache(maxsize=4096)(compile_selectors)
    return lambda tokens: kept("".join(token.serialize() for token in tokens))


def ready_for_the_press(_document: Any, pdf: Any) -> None:
    """A finisher for a tagged book, all of whose objects the press has to read, and then packs itself."""
    root = _object(pdf, pdf.catalog["StructTreeRoot"])
    heirs: dict[bytes, bytes] = {}
    for reference in root["K"]:
        _absorb_spans(pdf, _object(pdf, reference), heirs)
    for owners in _object(pdf, root["ParentTree"])["Nums"]:
        if isinstance(owners, list):
            owners[:] = [_heir(owner, heirs) for owner in owners]

    write = pdf.write
    pdf.write = lambda output, version, identifier, compress: write(output, version, identifier, compress=False)


def _absorb_spans(pdf: Any, element: Any, heirs: dict[bytes, bytes]) -> None:
    """WeasyPrint gives each line's words a tag of their own, which says nothing. Their paragraph can hold them."""
    children = []
    for reference in element["K"]:
        child = None if isinstance(reference, int) else _object(pdf, reference)
        if child and "S" in child:
            _absorb_spans(pdf, child, heirs)
            is_only_text = all(isinstance(each, int) for each in child["K"])
            if is_only_text and child["S"] in _MEANINGLESS and element["S"] in _HOLD_TEXT:
                children += child["K"]
                heirs[reference] = element.reference
                continue
        children.append(reference)
    element["K"][:] = children


def _heir(reference: bytes, heirs: dict[bytes, bytes]) -> bytes:
    while reference in heirs:
        reference = heirs[reference]
    return reference


def _object(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
