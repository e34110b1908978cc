"""Items that a step describes in place."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from generator.errors import Problem, UserError
from generator.formula import Row
from generator.load.columns import Column, column_like, read_cells
from generator.load.steps import Gift, Step
from generator.load.tables import Table


def describe_gifts(
    steps: Iterable[Step], tables: Mapping[str, Table], problems: list[Problem]
) -> tuple[dict[Gift, Row], dict[str, Column]]:
    """The row of each item that is described, and the columns of all items.

    An item starts as the row of its name, if there is one, and else with the defaults of the item tables.
    """
    stocks = [table for table in reversed(list(tables.values())) if table.spec.items]
    shared = {name: column for table in stocks for name, column in table.columns.items()}
    goods = {entry.row.name.casefold(): entry.row for table in stocks for entry in table.entries}
    columns = dict(shared)
    rows = {}
    for gift in (gift for step in steps for gift in step.give):
        if gift.cells is None:
            continue
        try:
            own = dict(shared)
            for key, node in gift.cells.items():
                # A key that is nearly a column is a slip, which read_cells reports.
                if key != "image" and not get_close_matches(key, shared, cutoff=0.8):
                    own[str(key)] = column_like(node)
            cells = read_cells(gift.cells, own)
        except UserError as error:
            problems += error.problems
            continue
        columns |= own
        if stocked := goods.get(gift.name.source.casefold()):
            cells = {**stocked.cells, **{str(key): cells[key] for key in gift.cells}}
        rows[gift] = Row(cells)
    return rows, columns
