"""Tables as people type them, squared up. The standard drops a cell that has no heading, and refuses much else."""

import re

from generator.load.markdown.draft import Draft

_MARGIN = re.compile(r"[ \t>]*")
_RULE = re.compile(r"[-–—=:+| \t]+")
_BAR = re.compile(r"(?<!\\)\|")
_MOST_COLUMNS = 60


def square_tables(draft: Draft) -> None:
    lines: list[tuple[int, str]] = []
    run: list[tuple[int, str]] = []
    for number, line in enumerate([*draft.text.split("\n")[:-1], ""]):
        if _BAR.search(line) and not re.match(r"[ >]*(#+ |\[!)", line):
            run.append((number, line))
            continue
        lines += _squared(run)
        lines.append((number, line))
        run = []
    draft.rewrite(lines)


def _squared(run: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Lines with a bar in each: a table if one is a rule or, as kramdown has it, if all start with one."""
    bodies = [line[len(_margin(line)) :].strip() for _, line in run]
    rules = [at for at, body in enumerate(bodies) if _is_rule(body)]
    if not rules and (len(run) < 2 or not all(body.startswith("|") for body in bodies)):
        return run
    start = 0
    while rules and start < rules[0] - 1 and not bodies[start].startswith("|"):
        start += 1  # prose above the table
    rows: list[tuple[int, list[str]]] = []
    for at in range(start, len(run)):
        is_row_of_dashes = at in rules[1:] and "--" not in bodies[at]
        if at not in rules or is_row_of_dashes:
            rows.append((run[at][0], _cells(bodies[at])))
    width = max((len(cells) for _, cells in rows), default=0)
    if not 0 < width <= _MOST_COLUMNS:
        return run
    first, line = run[start]
    if not any(at > start for at in rules):
        rows.insert(0, (first, []))
    rows.insert(1, (first, _alignments(bodies[rules[0]] if rules else "", width)))

    margin = _margin(line)
    table = []
    for number, cells in rows:
        padded = cells + [""] * (width - len(cells))
        table.append((number, f"{margin}| {' | '.join(padded)} |"))
    return [*run[:start], (first, margin), *table, (run[-1][0], margin)]


def _alignments(rule: str, width: int) -> list[str]:
    """The rule as the standard has it, with its colons."""
    cells = []
    for cell in (_cells(rule) + [""] * width)[:width]:
        if not cell.endswith(":"):
            cells.append("---")
        else:
            cells.append(":-:" if cell.startswith(":") else "--:")
    return cells


def _margin(line: str) -> str:
    found = _MARGIN.match(line)
    return found[0] if found else ""


def _is_rule(body: str) -> bool:
    return bool(_RULE.fullmatch(body) and re.search("[-–—=]", body))


def _cells(body: str) -> list[str]:
    cells = _BAR.split(body.removeprefix("|"))
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip() for cell in cells]
