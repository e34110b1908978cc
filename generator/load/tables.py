"""Tables ready to roll: typed rows, each with its place on the die."""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product

from generator import limits
from generator.errors import Problem, UserError
from generator.formula import Formula, Record, Row, Scope, Value, World, whole
from generator.load.columns import Column, declare, read_cells
from generator.load.reader import map_at
from generator.load.rules import RowSpec, TableSpec

_D66 = [10 * tens + units for tens, units in product(range(1, 7), repeat=2)]
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


@dataclass(frozen=True)
class TableRow:
    row: Row
    spec: RowSpec
    chance: float


@dataclass(frozen=True)
class Table:
    spec: TableSpec
    columns: Mapping[str, Column]
    entries: tuple[TableRow, ...]
    die: str  # empty for ranges that no die gives

    @property
    def rows(self) -> list[Value]:
        return [entry.row for entry in self.entries]

    @cached_property
    def by_roll(self) -> dict[int, TableRow]:
        spans = ((entry, entry.row.span or (0, 0)) for entry in self.entries)
        return {roll: entry for entry, (low, high) in spans for roll in range(low, high + 1)}

    def at(self, roll: int) -> TableRow:
        """Past either end, the end row."""
        return self.by_roll.get(roll) or self.by_roll[min(self.by_roll, key=lambda each: abs(each - roll))]


def even_die(count: int) -> tuple[str, list[int]]:
    """The die for so many equally likely rows, and its results."""
    if count == len(_D66):
        return "d66", _D66
    return "d(66)" if count == 66 else f"d{count}", list(range(1, count + 1))


def build_table(name: str, spec: TableSpec, problems: list[Problem]) -> Table:
    columns = declare(spec.columns, problems)
    own_keys = set(RowSpec.keys()) - {"name", "image"}
    for key in sorted(columns.keys() & own_keys):
        problems.append(Problem(f"'{key}' is a key of every row", "rename the column", spec.columns[key].place))
    if not 0 < len(spec.rows) <= limits.LIST_LENGTH:
        cause = f"the table '{name}' has {len(spec.rows)} rows"
        problems.append(Problem(cause, f"give it from 1 to {limits.LIST_LENGTH:,}", spec.place("rows")))
        return Table(spec, columns, (), "")
    try:
        die, spans, chances = _spread(spec)
    except UserError as error:
        problems += error.problems
        die, spans, chances = "", [(0, 0)] * len(spec.rows), [Fraction(1)] * len(spec.rows)
    entries, seen = [], set()
    for row, (low, high), chance in zip(spec.rows, spans, chances, strict=True):
        if not row.name.strip() or row.name.casefold() in seen:
            cause = f"'{name}' has two rows named '{row.name}'" if row.name.strip() else "this row has no name"
            problems.append(Problem(cause, "give each a name of its own; quote one that holds ': '", row.place()))
        seen.add(row.name.casefold())
        # Without a name, its keys are most likely the halves of a text with a colon.
        given = {key: node for key, node in row.node.items() if key not in own_keys} if row.name else {}
        try:
            cells = read_cells(map_at(row.place() or spec.node.place, given), columns, also_known=RowSpec.keys())
        except UserError as error:
            problems += error.problems
            cells = read_cells({}, columns) | {"name": row.name}
        roll = str(low) if low == high else f"{low}–{high}"
        facts: dict[str, Value] = {"roll": roll, "chance": chance, "origin": row.origin or spec.origin}
        entries.append(TableRow(Row(cells, (low, high), facts), row, float(chance)))
    return Table(spec, columns, tuple(entries), die)


def _spread(spec: TableSpec) -> tuple[str, list[tuple[int, int]], list[Fraction]]:
    """The table's die, and each row's span and chance on it."""
    if any(row.roll for row in spec.rows):
        spans = _spans(spec)
        low, high = min(span[0] for span in spans), max(span[1] for span in spans)
        die = spec.die.source if spec.die else _implied_die(low, high)
        if high - low >= limits.SIDES:
            raise UserError(f"the rolls span more than the limit of {limits.SIDES:,}", "narrow them", spec.place())
        results = _results(die, spec) if die else dict.fromkeys(range(low, high + 1), Fraction(1, high - low + 1))
        if faults := list(_gaps_and_overlaps(spec, spans, results)):
            raise UserError.of(faults)
        chances = [
            sum((results[roll] for roll in range(low, high + 1) if roll in results), Fraction()) for low, high in spans
        ]
        return die, spans, chances
    die = spec.die.source if spec.die else even_die(len(spec.rows))[0]
    results = _results(die, spec)
    if len(results) != len(spec.rows):
        cause = f"{die} has {len(results)} results, but there are {len(spec.rows)} rows"
        raise UserError(cause, "remove `die`, or give each row its `roll`", spec.place("die"))
    return die, [(result, result) for result in results], list(results.values())


def _results(die: str, spec: TableSpec) -> dict[int, Fraction]:
    try:
        odds = Formula(die).odds(Scope(Record(World(), {})))
        return dict(sorted((whole(result), chance) for result, chance in odds.items()))
    except UserError as error:
        raise error.at(spec.place("die")) from None


def _implied_die(low: int, high: int) -> str:
    if (low, high) == (11, 66):
        return "d66"
    if low == 1 and high != 66:
        return f"d{high}"
    return f"{low}d{high // low}" if 1 < low <= 4 and high % low == 0 and high // low in _USUAL_SIDES else ""


def _spans(spec: TableSpec) -> list[tuple[int, int]]:
    spans, problems = [], []
    for row in spec.rows:
        found = re.fullmatch(r"(-?[0-9]{1,9})(?: ?[-–] ?(-?[0-9]{1,9}))?", row.roll.strip())
        ends = [100 if end == "00" else int(end) for end in (found[1], found[2] or found[1])] if found else []
        if not ends or ends[0] > ends[1]:
            cause = f"'{row.roll}' is not a roll" if row.roll else f"'{row.name}' has no roll, but other rows do"
            problems.append(Problem(cause, "write one such as 3 or 3-5", row.place("roll")))
        else:
            spans.append((ends[0], ends[1]))
    if problems:
        raise UserError.of(problems)
    return spans


def _gaps_and_overlaps(
    spec: TableSpec, spans: list[tuple[int, int]], results: Mapping[int, Fraction]
) -> Iterator[Problem]:
    rising = sorted(zip(spans, spec.rows, strict=True), key=lambda pair: pair[0])
    covered: set[int] = set()
    reached, owner = rising[0][0][0] - 1, rising[0][1]
    for (low, high), row in rising:
        if low <= reached:
            cause = f"a roll of {low} gives both '{owner.name}' and '{row.name}'"
            yield Problem(cause, "remove the overlap", row.place("roll"))
        covered.update(range(max(low, reached + 1), high + 1))
        if high > reached:
            reached, owner = high, row
    gaps: dict[int, list[int]] = {}  # by the row above them, or else the last
    for roll in (roll for roll in results if roll not in covered):
        gaps.setdefault(min(bisect(rising, roll, key=lambda pair: pair[0][0]), len(rising) - 1), []).append(roll)
    for index, rolls in gaps.items():
        cause = f"no row has the roll {', '.join(map(str, rolls[:10]))}"
        yield Problem(cause, "close the gap: widen a row's roll, or add a row", rising[index][1].place("roll"))
