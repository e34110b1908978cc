"""Tables ready to roll: typed rows, each with its place on the die."""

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
from generator.load.spans import Span, read_span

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
    is_open: bool = False  # whether a roll is such as 12+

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
        die = ""
        spans = [(0, 0)] * len(spec.rows)
        chances = [Fraction(1)] * len(spec.rows)
    typed = [read_span(row.roll) for row in spec.rows]
    entries = []
    seen = set()
    for row, span, written, chance in zip(spec.rows, spans, typed, chances, strict=True):
        if not row.name.strip() or (row.name.casefold() in seen and not spec.repeats):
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
        roll = written.label if written else str(span[0])
        facts: dict[str, Value] = {"roll": roll, "chance": chance, "origin": row.origin or spec.origin}
        entries.append(TableRow(Row(cells, span, facts), row, float(chance)))
    is_open = any(span.open_below or span.open_above for span in typed if span)
    return Table(spec, columns, tuple(entries), die, is_open)


def _spread(spec: TableSpec) -> tuple[str, list[tuple[int, int]], list[Fraction]]:
    """The table's die, and each row's span and chance on it."""
    if any(row.roll for row in spec.rows):
        return _spread_by_rolls(spec)
    die = spec.die.source if spec.die else even_die(len(spec.rows))[0]
    results = _results(die, spec)
    if len(results) != len(spec.rows):
        cause = f"{die} has {len(results)} results, but there are {len(spec.rows)} rows"
        raise UserError(cause, "remove `die`, or give each row its `roll`", spec.place("die"))
    return die, [(result, result) for result in results], list(results.values())


def _spread_by_rolls(spec: TableSpec) -> tuple[str, list[tuple[int, int]], list[Fraction]]:
    typed = _spans(spec)
    least = min(span.low for span in typed)
    most = max(span.high for span in typed)
    if most - least >= limits.SIDES:
        raise _too_wide(spec)
    die = spec.die.source if spec.die else _implied_die(least, most)
    if not spec.die and any(span.open_above for span in typed) and die == f"d{most}":
        die = die if most in (*_USUAL_SIDES, 100) else ""  # "5+" does not make a d5
    evenly = dict.fromkeys(range(least, most + 1), Fraction(1, most - least + 1))
    results = _results(die, spec) if die else evenly
    spans = [span.within(min(results), max(results)) for span in typed]
    if any(high - low >= limits.SIDES for low, high in spans):
        raise _too_wide(spec)
    if faults := list(_gaps_and_overlaps(spec, spans, results)):
        raise UserError.of(faults)
    return die, spans, [_chance(span, results) for span in spans]


def _too_wide(spec: TableSpec) -> UserError:
    return UserError(f"the rolls span more than the limit of {limits.SIDES:,}", "narrow them", spec.place())


def _chance(span: tuple[int, int], results: Mapping[int, Fraction]) -> Fraction:
    return sum((results[roll] for roll in range(span[0], span[1] + 1) if roll in results), Fraction())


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
    if 1 < low <= 4 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    return ""


def _spans(spec: TableSpec) -> list[Span]:
    spans = []
    problems = []
    for row in spec.rows:
        if span := read_span(row.roll):
            spans.append(span)
            continue
        cause = f"'{row.roll}' is not a roll" if row.roll else f"'{row.name}' has no roll, but other rows do"
        problems.append(Problem(cause, "write one such as 3, 3-5, 12+ or 2 or less", row.place("roll")))
    if problems:
        raise UserError.of(problems)
    return spans


def _gaps_and_overlaps(
    spec: TableSpec, spans: list[tuple[int, int]], results: Mapping[int, Fraction]
) -> Iterator[Problem]:
    rising = sorted(zip(spans, spec.rows, strict=True), key=lambda pair: pair[0])
    covered: set[int] = set()
    (lowest, _), owner = rising[0]
    reached = lowest - 1
    for (low, high), row in rising:
        if low <= reached:
            cause = f"a roll of {low} gives both '{owner.name}' and '{row.name}'"
            yield Problem(cause, "remove the overlap", row.place("roll"))
        covered.update(range(max(low, reached + 1), high + 1))
        if high > reached:
            reached = high
            owner = row
    gaps: dict[int, list[int]] = {}  # by the row above them, or else the last
    for roll in (roll for roll in results if roll not in covered):
        above = bisect(rising, roll, key=lambda pair: pair[0][0])
        gaps.setdefault(min(above, len(rising) - 1), []).append(roll)
    for index, rolls in gaps.items():
        cause = f"no row has the roll {', '.join(map(str, rolls[:10]))}"
        yield Problem(cause, "close the gap: widen a row's roll, or add a row", rising[index][1].place("roll"))
