"""Lists of items, in which those of one name stack."""

from collections import Counter

from generator.formula import Row, Scope, Value, listed, show, whole
from generator.load.game import Game
from generator.load.steps import Gift


def items_of(gift: Gift, game: Game, scope: Scope, or_plain: bool) -> list[Row]:
    """The item that a step names, or all of them where the name is one formula that gives a list."""
    text = gift.name
    if gift in game.described:
        cells = game.described[gift].cells
        return [Row({**cells, "name": cells["name"] or text(scope)})]
    if len(text.formulas) == 1 and not any(text.words):
        value = text.formulas[0].unrolled(scope)
        if isinstance(value, list):
            scope.record.spend(len(value))
            return [each if isinstance(each, Row) else game.item(show(each), or_plain) for each in value]
    return [game.item(text(scope), or_plain)]


def held(items: Value) -> Counter[str]:
    """How many the list holds of each name."""
    counts = Counter[str]()
    for item in listed(items):
        count = item.cells.get("count") if isinstance(item, Row) else None
        counts[show(item)] += count if isinstance(count, int) else 1
    return counts


def stacked(items: Value, item: Row, change: int, scope: Scope) -> list[Value]:
    """The list with `change` more of the item, or fewer."""
    items = list(listed(items))
    position = items.index(item.name) if item.name in items else len(items)
    count = change
    if position < len(items):
        earlier = items.pop(position)
        count += whole(scope.column(earlier, "count"))
        if isinstance(earlier, Row):
            item = earlier
    if count > 0:
        items.insert(position, item.counted(count))
    return items
