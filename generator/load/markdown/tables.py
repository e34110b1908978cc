"""A Markdown table's shape: what to print, and which of it can be rolled."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from generator.errors import Problem, UserError
from generator.load.markdown.draft import Draft
from generator.load.reader import Map, Scalar, scalar_at
from generator.load.rules import RowSpec, TableSpec
from generator.load.spans import read_span
from generator.load.table_trees import column_key, die_in, table_tree
from generator.load.tables import build_table

_DIE = re.compile(r"(?<![\w+-])\d{0,2}[dD](?:\d{1,4}|%)(?:[+-]\d{1,2})?(?!\w)")
_ROLL_WORDS = ("roll", "die", "dice", "d", "die roll", "dice roll")
_USUAL_ROLLS = ((1, 4), (1, 6), (1, 8), (1, 10), (1, 12), (1, 20), (1, 100), (2, 12), (3, 18), (11, 66))
_NO_RESULT = "—"


class WrittenCell(NamedTuple):
    text: str = ""  # as Markdown
    words: str = ""
    line: int = 0
    is_bold: bool = False
    align: str = "left"


@dataclass(frozen=True)
class WrittenTable:
    """`heads` may all be empty."""

    heads: list[WrittenCell]
    rows: list[list[WrittenCell]]

    def columns(self, start: int, end: int) -> "WrittenTable":
        rows = [row[start:end] for row in self.rows]
        return WrittenTable(self.heads[start:end], [row for row in rows if any(cell.text for cell in row)])

    @property
    def firsts(self) -> list[int]:
        """The lowest roll of each row; none unless nearly every row starts with a roll."""
        spans = [read_span(_roll(row[0].words)) for row in self.rows]
        lows = [span.low for span in spans if span]
        return lows if len(lows) >= 0.7 * len(spans) else []


def shaped(lines: list[list[WrittenCell]]) -> WrittenTable:
    """Markdown demands a line of headings, so authors leave it empty, or put the first row there."""
    heads, *rows = lines
    if not any(cell.text for cell in heads) and len(rows) > 1:
        first = [cell for cell in rows[0] if cell.text]
        if first and not read_span(first[0].words) and (all(cell.is_bold for cell in first) or _names_die(first[0])):
            heads, *rows = rows
        elif len(first) > 2 and all(read_span(cell.words) for cell in first) and not WrittenTable([], rows[1:]).firsts:
            heads, *rows = rows  # the rolls run along the top
    elif heads[0].words == "1" and rows and rows[0][0].words in ("2", "3", "4") and len(heads) > 1:
        heads, rows = [WrittenCell(line=heads[0].line)] * len(heads), lines
    kept = [at for at in range(len(heads)) if heads[at].text or any(row[at].text for row in rows)]
    if any(cell.text for cell in heads) or len(kept) > 1:  # a column that only parts two others
        heads, *rows = ([line[at] for at in kept] for line in (heads, *rows))
    return _unfolded(WrittenTable(heads, rows))


def _parts(grid: WrittenTable) -> list[WrittenTable]:
    """The tables that stand side by side in it, each with a column of rolls."""
    width = len(grid.heads)
    for step in range(2, width // 2 + 1):
        parts = [grid.columns(start, start + step) for start in range(0, width, step)]
        is_alike = all(part.heads[0].words in (grid.heads[0].words, "") or _names_die(part.heads[0]) for part in parts)
        if width % step == 0 and is_alike and all(part.firsts for part in parts):
            return parts
    return [grid]


def _unfolded(grid: WrittenTable) -> WrittenTable:
    """One table that was typed in several stretches, as in 1 | Ash | 11 | Birch. The page folds it again."""
    parts = _parts(grid)
    lows = [low for part in parts for low in part.firsts]
    headings = {tuple(cell.words for cell in part.heads) for part in parts if any(cell.text for cell in part.heads)}
    if len(parts) == 1 or len(set(lows)) < len(lows) or len(headings) > 1:
        return grid
    rows = [row for part in parts for row in part.rows]
    if not _names_die(grid.heads[0]) and not _is_one_count(rows):
        return grid
    if len(rows) == len(lows):
        rows = [row for _, row in sorted(zip(lows, rows, strict=True), key=lambda pair: pair[0])]
    return WrittenTable(parts[0].heads, rows)


def _is_one_count(rows: list[list[WrittenCell]]) -> bool:
    """Whether their numbers follow on from each other, as the results of a die or a d66 do."""
    spans = sorted(filter(None, (read_span(_roll(row[0].words)) for row in rows)), key=lambda span: span.low)
    return all(above.low - below.high == 1 or below.high % 10 == 6 for below, above in pairwise(spans))


def _upright(grid: WrittenTable) -> WrittenTable:
    """One whose rolls run along the top, with or without a column of labels, turned to run down."""
    lines = [grid.heads, *grid.rows] if any(cell.text for cell in grid.heads) else grid.rows
    columns = [list(column) for column in zip(*lines, strict=True)]
    if len(lines) < 2 or len(columns) < 3 or WrittenTable([], lines[1:]).firsts:
        return grid
    heads = columns.pop(0) if _names_die(lines[0][0]) else [WrittenCell(line=lines[0][0].line)] * len(lines)
    turned = WrittenTable(heads, columns)
    return turned if len(turned.firsts) == len(columns) else grid


def _names_die(cell: WrittenCell) -> bool:
    return bool(die_in(cell.words) or _DIE.search(cell.words)) or cell.words.lower() in _ROLL_WORDS


def _roll(words: str) -> str:
    """As in "3." and "1, 2"."""
    words = words.rstrip(".):")
    if re.fullmatch(r"\d{1,4}(?: ?(?:,|/|or) ?\d{1,4})+", words):
        numbers = [int(number) for number in re.findall(r"\d+", words)]
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return f"{numbers[0]}-{numbers[-1]}"
    return words


class Rolled(NamedTuple):
    grid: WrittenTable
    die: str  # empty where it must follow from the rolls
    is_meant: bool  # whether a heading says that it is for rolling


def rolled_parts(grid: WrittenTable, heading: str) -> Iterator[Rolled]:
    """`heading` is that above the table, which may name the die."""
    for part in _parts(_upright(grid)):
        if len(part.heads) < 2 or not part.rows:
            continue
        head = part.heads[0]
        if _names_die(head):
            die = die_in(head.words) or _die_among(head.words) or _die_among(heading)
            if part.firsts or die_in(head.words):
                yield Rolled(part, die, is_meant=bool(die) or len(part.firsts) == len(part.rows))
        elif head.words in ("", "#") and part.firsts:
            die = _die_among(heading)
            if die or (not head.words and _spans_a_die(part)):
                yield Rolled(part, die, is_meant=False)


def rolled_list(grid: WrittenTable, above: str) -> Iterator[Rolled]:
    """A numbered list is a table if the words above it name a die. One that the die does not fit is only a list."""
    if die := _die_among(above):
        yield Rolled(grid, die, is_meant=False)


def _spans_a_die(grid: WrittenTable) -> bool:
    last = read_span(_roll(grid.rows[-1][0].words))
    return last is not None and (grid.firsts[0], last.high) in _USUAL_ROLLS


def _die_among(words: str) -> str:
    found = _DIE.search(words)
    return die_in(found[0]) if found else ""


def without_die(heading: str) -> str:
    return _DIE.sub("", re.sub(rf"(?i)\((?:roll )?{_DIE.pattern}\)", "", heading)).strip(" :-–—")


def game_table(rolled: Rolled, name: str, draft: Draft) -> Map:
    """The table's tree. Raises UserError if it cannot be rolled as it is written."""
    grid = rolled.grid
    line = grid.heads[0].line
    headings = [draft.scalar(words, line) for words in ("roll", "name", *_column_names(grid.heads[2:]))]
    rows: list[list[Scalar]] = []
    for roll, *cells in grid.rows:
        words = [_as_text(cell) for cell in cells]
        words[0] = words[0] or _NO_RESULT
        if rows and not roll.words:  # the row above runs on
            for at, more in enumerate(cells, 1):
                rows[-1][at] = scalar_at(rows[-1][at].place, f"{rows[-1][at]} {more.words}".strip())
        else:
            rows.append([draft.scalar(each, roll.line) for each in (_roll(roll.words), *words)])
    _read_zero_as_ten(rows, rolled.die)
    tree = table_tree(headings, rows, {}, doubts=[])  # those are about reckoning with a spreadsheet's columns
    tree["repeats"] = draft.scalar("true", line)
    if rolled.die:
        tree["die"] = draft.scalar(rolled.die, line)
    problems: list[Problem] = []
    table = build_table(name, TableSpec.model_validate(tree, context=problems), problems)
    if not table.die and table.is_open:
        problems.append(Problem("its rolls do not show which die to roll", "name the die in its first heading"))
    if problems:
        raise UserError.of(replace(problem, place=problem.place or draft.place(line)) for problem in problems)
    return tree


def plain_table(grid: WrittenTable, draft: Draft) -> Map:
    """The tree of one that has no rolls, such as a price list. Its first column of words holds the names."""
    line = grid.heads[0].line
    columns = enumerate(zip(*grid.rows, strict=True))
    named = next((at for at, cells in columns if not all(read_span(cell.words) for cell in cells)), 0)
    keys = _column_names(grid.heads[:named] + grid.heads[named + 1 :])
    keys.insert(named, "name")
    rows = []
    for row in grid.rows:
        is_subheading = len(row) > 1 and row[0].is_bold and not any(cell.words for cell in row[1:])
        if row[named].words and not is_subheading:
            rows.append([draft.scalar(_as_text(cell), cell.line) for cell in row])
    tree = table_tree([draft.scalar(key, line) for key in keys], rows, {}, doubts=[])
    tree["repeats"] = draft.scalar("true", line)
    return tree


def _as_text(cell: WrittenCell) -> str:
    """A row's words are never a formula."""
    return cell.words.replace("{{", "{ {")


def _column_names(heads: list[WrittenCell]) -> list[str]:
    names: list[str] = []
    for number, head in enumerate(heads, 2):
        name = column_key(head.words) or "details"
        if name in names or name in (*RowSpec.keys(), "result", "node", "chance", "count"):
            name = f"{name}_{number}"
        names.append(name)
    return names


def _read_zero_as_ten(rows: list[list[Scalar]], die: str) -> None:
    last = rows[-1][0]
    if die.lower() in ("d10", "1d10") and re.fullmatch(r"(\d[-–])?0", last):
        rows[-1][0] = scalar_at(last.place, f"{last[:-1]}10")
