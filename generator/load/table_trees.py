"""From headings and rows of text, as a spreadsheet or a Markdown table holds them, to a table's tree."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from generator.errors import Problem, UserError, doubt
from generator.formula import Formula
from generator.formula.tree import Dice, Name
from generator.load.columns import Column, read_number
from generator.load.reader import Map, Node, Scalar, map_at, scalar_at, seq_at
from generator.load.rules import RowSpec

_DASHES = ("-", "–", "—")  # what books print in a cell that has no number
_FLAGS = ("true", "false", "yes", "no", "y", "n", "x")
_TOTAL = re.compile(r"(?i)(?:grand |sub-?)?(?:totals?|sum):?")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[, \xa0\u202f][0-9]{3})+(?:\.[0-9]+)?")
_MEASURE = re.compile(r"[$£€]? ?[0-9][0-9,.]*(?: ?[^\W\d]{1,6}\.?)?")
_DIE_IN_HEADING = re.compile(r"(?i:roll\b)?[ (]*(.*?)\)?(?i: roll)?")


def table_tree(
    headings: Sequence[Scalar], rows: Sequence[Sequence[Scalar]], declared: Mapping[str, Column], doubts: list[Problem]
) -> Map:
    """What `columns`, `rows` and `die` would hold if the table were typed as YAML. Each cell keeps its place.

    `declared` are the columns that have a type already; that of the others follows from their cells.
    """
    place = headings[0].place
    keys = _keys(headings, declared)
    cells = [_row(keys, row) for row in rows]
    if len(cells) > 1 and "roll" not in cells[-1] and _TOTAL.fullmatch(str(cells[-1].get("name", ""))):
        total = cells.pop()["name"]
        cause = f"'{total}' looks like the sum of the rows above, so it is left out of the table"
        doubts.append(doubt(cause, "if it is a row, move it up", total.place, kind="table"))
    columns = map_at(place)
    for key in keys:
        if key and key not in declared and key not in RowSpec.keys():  # noqa: SIM118
            column = [row[key] for row in cells if key in row]
            columns[key] = scalar_at(key.place, _type_of(column))
            if columns[key] == "text":
                doubts += _nearly_numbers(key, column)
    for row in cells:
        for name, cell in list(row.items()):
            kind = declared[name].type if name in declared else str(columns.get(name))
            if cell in _DASHES and kind != "text" and name not in ("name", "roll"):
                del row[name]
            elif kind == "number":
                row[name] = scalar_at(cell.place, _ungrouped(str(cell)))
    tree = map_at(place, {"columns": columns, "rows": seq_at(place, cells)})
    if die := die_in(headings[0]):
        tree["die"] = scalar_at(place, die)
    return tree


def die_in(heading: str) -> str:
    """The dice of a heading such as "d6", "2D6" or "Roll (d100)"; empty if it is another heading."""
    found = _DIE_IN_HEADING.fullmatch(heading.strip())
    return found[1] if found and _is_dice(found[1]) else ""


def column_key(heading: str) -> str:
    """A heading as formulas name it: Cost (gp) is cost_gp."""
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))


def _keys(headings: Sequence[Scalar], declared: Collection[str]) -> list[Scalar]:
    """The row key of each column; empty for one without a heading."""
    spellings = {column_key(name): name for name in declared}
    names = []
    for heading in headings:
        key = column_key(heading)
        names.append(spellings.get(key, key))
    if die_in(headings[0]):
        names[0] = "roll"
    if "name" not in names:
        free = [at for at, name in enumerate(names) if name and name != "roll" and name not in declared]
        if not free:
            raise UserError("no column holds the rows' names", "add one with the heading Name", headings[0].place)
        names[free[0]] = "name"
    for at, name in enumerate(names):
        if name and name in names[:at]:
            cause = f"the headings '{headings[names.index(name)]}' and '{headings[at]}' name the same column"
            raise UserError(cause, "rename one", headings[at].place)
    return [scalar_at(heading.place, name) for heading, name in zip(headings, names, strict=True)]


def _row(keys: Sequence[Scalar], cells: Sequence[Scalar]) -> Map:
    """An empty cell is left out, so that its column's default holds."""
    row = map_at(cells[0].place)
    problems = []
    for at, cell in enumerate(cells):
        if not cell:
            continue
        if at < len(keys) and keys[at]:
            row[keys[at]] = cell
        else:
            remedy = "give the column a heading, or put quotes round text that holds a comma"
            problems.append(Problem(f"'{cell[:40]}' is in a column without a heading", remedy, cell.place))
    if problems:
        raise UserError.of(problems)
    return row


def _type_of(cells: Sequence[Node]) -> str:
    texts = [str(cell) for cell in cells if cell not in _DASHES]
    if not texts:
        return "text"
    if all(_is_number(text) for text in texts):
        return "number"
    if all(text.lower() in _FLAGS for text in texts):
        return "flag"
    if all(_is_number(text) or _is_dice(text) for text in texts):
        return "dice"
    return "text"


def _nearly_numbers(key: str, cells: Sequence[Node]) -> Iterator[Problem]:
    """A column of prices such as 5 gp prints well, but no formula can add it up."""
    filled = [cell for cell in cells if cell not in _DASHES]
    measures = [cell for cell in filled if _MEASURE.fullmatch(str(cell))]
    odd = [cell for cell in filled if not _is_number(str(cell)) and not str(cell).isdecimal()]
    if odd and len(measures) > len(filled) / 2:
        cause = f"'{str(odd[0])[:40]}' is not a plain number, so the column '{key}' is read as text"
        remedy = f"to reckon with it, leave only numbers in it; to keep it, give the table `columns: {{{key}: text}}`"
        yield doubt(cause, remedy, odd[0].place, kind="table")


def _ungrouped(text: str) -> str:
    """As in 1,200."""
    return re.sub(r"[,\s]", "", text) if _GROUPED.fullmatch(text) else text


def _is_number(text: str) -> bool:
    """Not 30′ or 007, which would lose something in print."""
    return read_number(_ungrouped(text)) is not None and text[-1].isnumeric() and not re.match("0[0-9]", text)


def _is_dice(text: str) -> bool:
    try:
        nodes = list(Formula(text).node.walk())
    except UserError:
        return False
    return any(isinstance(node, Dice) for node in nodes) and not any(isinstance(node, Name) for node in nodes)
