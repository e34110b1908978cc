"""Several foes whose stats stand side by side, a column for each."""

import re
from dataclasses import replace

from generator.inputs.foes.entry import Stat
from generator.inputs.foes.notation import masked, plain, without_rules
from generator.inputs.foes.words import CALLED, LABELS

_MOST_COLUMNS = 16
_UNKNOWN = {"damage": "see the listed damage"}  # or a weapon would be given the usual
_JOINS = re.compile(r"(?:[,;/+×&:-]|\b(?:or|and|to|x|by|plus|fly|swim|fl|sw|wild|lair|unarmou?red|form))$", re.I)


def side_by_side(stats: list[Stat]) -> tuple[list[list[Stat]], list[Stat]]:
    """The stats of each foe, and those that could not be parted among them."""
    count = _count(stats)
    if count == 1:
        return [stats], []
    columns: list[list[Stat]] = [[] for _ in range(count)]
    unparted = []
    for stat in stats:
        cells = _cells(stat.text, count)
        if not cells and stat.meaning in CALLED:
            unparted.append(stat)
            cells = _cells(stat.text.partition("\n")[0], count) or [_UNKNOWN.get(stat.meaning, "")] * count
            for column in columns:
                column.append(Stat(f"{stat.label} of all sorts", "kept", stat.text))
        for column, cell in zip(columns, cells or [stat.text] * count, strict=True):
            column.append(replace(stat, text=cell))
    return columns, unparted


def without_twin_labels(text: str) -> str:
    """'AC: 5 ⇥ AC: 7', from two blocks that were printed side by side, as 'AC: 5 ⇥ 7'."""
    return re.sub(
        r"^([^:\t\n]{2,25}):[ \t]*([^\n]*)$",
        lambda line: f"{line[1]}: " + re.sub(rf"\s{re.escape(line[1])}:[ \t]*", "\t", line[2]),
        text,
        flags=re.M,
    )


def column_names(heading: str, count: int) -> list[str]:
    """The names over the columns; none where the line does not have one for each."""
    after_no_sort = "".join(rf"(?<!\b{sort})" for sort in LABELS["sorts"])  # 'Mountain Lion' is one name
    ways = [heading.split("\t"), heading.split(), re.split(r" (?=[A-Z])", heading)]
    for names in [*ways, re.split(f"(?i){after_no_sort} ", heading)]:
        names = [name.strip() for name in names if name.strip()]
        if len(names) == count or ("\t" in heading and len(names) == count + 1):
            return names
    return []


def _count(stats: list[Stat]) -> int:
    texts = {stat.meaning: stat.text for stat in reversed(stats)}
    hd, ac = texts.get("hd", ""), texts.get("ac", "")
    if tabbed := max(len(_tabbed(hd)), len(_tabbed(ac))) - 1:
        return tabbed + 1 if 0 < tabbed < _MOST_COLUMNS else 1
    count = len(_spaced(hd))
    agree = sum(len(_spaced(stat.text)) == count for stat in stats if stat.meaning in ("ac", "damage", "morale"))
    return count if 1 < count <= _MOST_COLUMNS and agree else 1


def _tabbed(text: str) -> list[str]:
    return [cell for cell in text.split("\n")[0].split("\t") if cell.strip()]


def _spaced(text: str) -> list[str]:
    """Cut before each number that starts a new value: '15 (13) 14', '2 claws/1 bite 1 bite'."""
    outside = masked(plain(text))
    cells, start = [], 0
    for space in re.finditer(r"\s+(?=-?\d|[½¼]|None\b|Nil\b)", outside):
        if not _JOINS.search(outside[start : space.start()]):
            cells.append(text[start : space.start()])
            start = space.end()
    return [*cells, text[start:]]


def _cells(text: str, count: int) -> list[str]:
    """One for each column, or none. A value that stands once is true of all."""
    rows = [row.split("\t") for row in text.split("\n")]
    if len(rows[0]) > 1:
        rows = [row if len(row) == count else [cell for cell in row if cell.strip()] for row in rows]
        if all(len(row) == count for row in rows) and all(rows[0]):
            return [" ".join(cells) for cells in zip(*rows, strict=True)]
        if len(rows) > 1 or len([cell for cell in rows[0] if cell]) > 1:
            return []
    even = _evenly(text.split("\n"), count)
    if even and len(rows) > 1:
        return even
    text = without_rules(" ".join(text.split()))
    words = text.split()
    share = len(words) // count
    if share and words == words[:share] * count:
        return [" ".join(words[:share])] * count
    cells = _spaced(text)
    if len(cells) == count:
        return cells
    if len(words) == count and all(word[0].isupper() for word in words):
        return words
    return even or ([text] * count if len(cells) == 1 else [])


def _evenly(lines: list[str], count: int) -> list[str]:
    """Cells that are alike in where they have numbers, and may each be wrapped: 'Lair 1d4 Lair 2d6'."""
    cells = [""] * count
    for words in map(str.split, lines):
        share, spare = divmod(len(words), count)
        shape = [bool(re.search(r"\d", word)) for word in words]
        if spare or shape != shape[:share] * count:
            return []
        cells = [" ".join([cell, *words[at * share : (at + 1) * share]]).strip() for at, cell in enumerate(cells)]
    is_whole = all(re.search(r"\d", cell) and not _JOINS.search(cell) for cell in cells)
    return cells if is_whole else []
