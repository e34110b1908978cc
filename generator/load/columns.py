"""A column's type, and how a cell as typed becomes a value of it."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from generator.errors import Place, Problem, UserError
from generator.formula import Formula, Record, Row, Scope, Text, Value, World, show
from generator.formula.tree import Constant, Name
from generator.formula.values import Cell, Number, bounded_number, bounded_text, check_list_length
from generator.load.base import not_one_value, text_of, unknown_key
from generator.load.reader import Map, Node, Scalar

_BLANKS: dict[str, Value] = {"text": "", "number": 0, "flag": False, "dice": "", "formula": 0, "list": []}
_FLAGS = {**dict.fromkeys(("true", "yes", "y", "x", "1"), True), **dict.fromkeys(("false", "no", "n", "0"), False)}
_DICE = r"\d{0,4}[dD]\d{1,5}(?: ?[-+] ?\d{1,5})?"


@dataclass(frozen=True)
class Unrolled:
    """A formula's cell; in a dice column (`as_text`) even a plain number is notation."""

    formula: Formula
    as_text: bool

    def __call__(self, scope: Scope) -> Value:
        value = self.formula.unrolled(scope)
        return show(value) if self.as_text else value


def read_number(text: str) -> Number | None:
    """As people type one: +1, 010, −3, 1.5, 1/2, ½, 12′."""
    text = unicodedata.normalize("NFKC", text.strip().rstrip("′'’\"″")).translate(str.maketrans("⁄−–", "/--"))
    if re.fullmatch(r"[-+]?[0-9]{1,15}(\.[0-9]{1,20})?|[-+]?[0-9]/[1-9][0-9]{0,3}", text):
        return bounded_number(Fraction(text))
    return None


@dataclass(frozen=True)
class Column:
    type: str
    default: Cell = None
    columns: Mapping[str, "Column"] = field(default_factory=dict)  # of a list's rows

    @property
    def blank(self) -> Value:
        return _BLANKS[self.type]

    def read(self, node: Any, literal: bool = False) -> Cell:
        """`literal` is for users' own files, whose text stays text and whose nodes may have no place."""
        place = getattr(node, "place", None)
        try:
            if self.type == "list":
                return self._rows(node, literal)
            if not isinstance(node, str):
                raise not_one_value(node) if place else UserError("this holds several values", "give one")
            if self.type == "text" and "{{" in node and isinstance(node, Scalar) and not literal:
                return text_of(node)
            return self._scalar(str(node), place, literal)
        except UserError as error:
            raise error.at(place) from None

    def _scalar(self, text: str, place: Place | None, literal: bool) -> Cell:
        if not text.strip():
            return self.blank
        if self.type == "text":
            return Text(text, place) if "{{" in text and not literal else bounded_text(text)
        if self.type == "flag":
            if text.strip().lower() not in _FLAGS:
                raise UserError(f"'{text}' is neither true nor false", "write one of them")
            return _FLAGS[text.strip().lower()]
        if self.type == "number" or (literal and self.type == "formula"):
            if (value := read_number(text)) is None:
                raise UserError(f"'{text}' is not a number", "write one such as 3 or 1/2")
            return value
        cell = Unrolled(Formula(text, place), self.type == "dice")
        if literal or isinstance(cell.formula.node, Constant) or self.type == "dice":
            if not any(isinstance(node, Name) for node in cell.formula.node.walk()):
                return cell(Scope(Record(World(), {})))
            if literal:
                raise UserError(f"'{text}' is not dice", "write dice such as 1d6+1")
        return cell

    def _rows(self, node: Any, literal: bool) -> list[Value]:
        if isinstance(node, str):
            entries = [part.strip() for part in re.split("[;\n]", node) if part.strip()]
            if self.columns and re.fullmatch("[0-9]{1,2}", node.strip()):
                entries = [""] * int(node)  # a bare count of them
        else:
            entries = node if isinstance(node, list) else [node]
        check_list_length(len(entries))
        if not self.columns:
            return [show(Column("text").read(entry, literal=True)) for entry in entries]  # type: ignore[arg-type]
        return [
            Row(read_cells(self._spelled_out(entry) if isinstance(entry, str) else entry, self.columns, literal))
            for entry in entries
        ]

    def _spelled_out(self, entry: str) -> dict[str, str]:
        """The cells of a list's row typed as one text: "Claws 1d6", "Gore: pushes you back"."""
        first = {column.type: name for name, column in reversed(list(self.columns.items()))}
        if "dice" in first and (found := re.search(rf"[ ,(]+({_DICE})\b\)?", entry)):
            cells = {"name": entry[: found.start()], first["dice"]: found[1]}
            rest = entry[found.end() :].strip(" ,.")
            if not rest:
                return cells
            if "text" in first:
                return cells | {first["text"]: rest}
        halves = re.split(r"[:.] ", entry, maxsplit=1)
        if len(halves) == 2 and "text" in first:
            return {"name": halves[0], first["text"]: halves[1]}
        return {"name": entry}


def read_cells(
    given: Any, columns: Mapping[str, Column], literal: bool = False, also_known: Collection[str] = ()
) -> dict[str, Cell]:
    """A row's cells, with defaults for those not given. A misspelt key may be meant as one of `also_known`."""
    if not isinstance(given, dict):
        raise UserError("a row is wanted here", "write its keys, as in {name: Claw}", getattr(given, "place", None))
    cells: dict[str, Cell] = {"name": ""} | {name: column.default for name, column in columns.items()}
    problems = []
    for key, node in given.items():
        try:
            if key in columns or key in ("name", "image"):
                cells[str(key)] = columns.get(key, Column("text")).read(node, literal or key in ("name", "image"))
            elif isinstance(given, Map) and not literal:
                problems.append(unknown_key(key, given, ["name", *columns, *also_known]))
            else:
                problems.append(Problem(f"unknown key '{key}'", f"use one of: {', '.join(['name', *columns])}"))
        except UserError as error:
            where = f" (in '{key}')" if literal else ""
            problems += (replace(each, cause=each.cause + where) for each in error.problems)
    if problems:
        raise UserError.of(problems)
    return cells


def declare(declarations: Mapping[str, Node], problems: list[Problem]) -> dict[str, Column]:
    columns = {}
    for name, node in declarations.items():
        try:
            columns[str(name)] = _declared(node, problems)
        except UserError as error:
            problems += error.problems
    return columns


def _declared(node: Node, problems: list[Problem]) -> Column:
    if isinstance(node, list):
        if len(node) == 1 and isinstance(node[0], Map):
            inner = declare({key: value for key, value in node[0].items() if key != "name"}, problems)
            return Column("list", [], inner)
        return Column("list", Column("list").read(node))
    if isinstance(node, Map):
        raise UserError("this is no column's type", f"write a default or one of: {', '.join(_BLANKS)}", node.place)
    if node in _BLANKS:
        return Column(str(node), _BLANKS[node])
    column = column_like(node)
    return Column(column.type, column.read(node))


def column_like(node: Node) -> Column:
    """The column that such a cell belongs in."""
    kind = "text"
    if not isinstance(node, Scalar):
        kind = "list"
    elif node in ("true", "false"):
        kind = "flag"
    elif not node.quoted and read_number(node) is not None:
        kind = "number"
    elif re.fullmatch(_DICE, node):
        kind = "dice"
    return Column(kind, _BLANKS[kind])
