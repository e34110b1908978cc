"""Which table each sign-up sits at."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from generator.errors import Problem, doubt, note
from generator.inputs.signup import SignUp
from generator.inputs.signup_cells import slot_key, table_key, table_number
from generator.phrases import squashed
from generator.wording import Wording, counted

USUAL_SIZE = 6


def table_name(slot: str, table: str) -> str:
    """For messages: "table 2 (Sat AM)"."""
    name = table if table.casefold().startswith("table") else f"table {table}"
    if not table:
        return slot or "no table"
    return f"{name} ({slot})" if slot else name


def spelt_alike(signups: Sequence[SignUp], notices: list[Problem]) -> list[SignUp]:
    """With one spelling for each slot and each table: the commonest."""
    slots = _spellings((signup.slot for signup in signups), slot_key, "slot", notices)
    tables = _spellings((signup.table for signup in signups), table_key, "table", notices)
    signups = [replace(signup, slot=slots[signup.slot], table=tables[signup.table]) for signup in signups]
    scenarios = defaultdict(set)
    for signup in signups:
        if signup.table and signup.scenario:
            scenarios[signup.slot, signup.table, signup.game].add(squashed(signup.scenario))
    # Some services number the tables of each adventure from 1.
    return [
        replace(signup, table=f"{signup.scenario} {table_key(signup.table)}")
        if signup.scenario and len(scenarios[signup.slot, signup.table, signup.game]) > 1
        else signup
        for signup in signups
    ]


def _spellings(texts: Iterable[str], key: Callable[[str], str], what: str, notices: list[Problem]) -> dict[str, str]:
    alike = defaultdict(list)
    for text, _ in Counter(texts).most_common():
        alike[text and key(text)].append(text)
    for spellings in alike.values():
        if len(spellings) > 1:
            others = ", ".join(f"'{each}'" for each in spellings[1:])
            notices.append(note(f"{others}: the same {what} as '{spellings[0]}'", kind=what, subject=spellings[0]))
    return {text: spellings[0] for spellings in alike.values() for text in spellings}


@dataclass
class _Table:
    name: str
    game: str
    players: int = 0
    asked: set[str] = field(default_factory=set)  # its adventure and its referee


def _asked(signup: SignUp) -> frozenset[str]:
    return frozenset(squashed(text) for text in (signup.scenario, signup.referee) if text)


def at_tables(
    signups: Sequence[SignUp], referees: Sequence[SignUp], size: int | None, notices: list[Problem], *, always: bool
) -> list[SignUp]:
    """Everyone with a table. Unless `always`, a slot for which no table is named or needed stays one party."""
    seated = list(signups)
    slots = defaultdict(list)
    for at, signup in enumerate(signups):
        slots[signup.slot].append(at)
    for slot, members in slots.items():
        room = _Room([signups[at] for at in members], [each for each in referees if each.slot == slot], size)
        notices += room.crowded(slot)
        waiting = defaultdict(list)
        for at in members:
            if not signups[at].table:
                waiting[signups[at].game, _asked(signups[at])].append(at)
        if not (always or size or room.tables or len(waiting) > 1):
            continue
        is_news = bool(room.tables)  # where the list names no tables, the list of who sits where tells it all
        for (game, asked), group in sorted(waiting.items(), key=lambda pair: not pair[0][1]):
            for at, table in zip(group, room.seat(len(group), game, asked), strict=True):
                seated[at] = replace(signups[at], table=table)
                if is_news and signups[at].place.file:
                    cause = f"{signups[at].who} has no table, and is seated at {table_name(slot, table)}"
                    notices.append(note(cause, "", signups[at].place, kind="seated", subject=signups[at].who))
    return seated


class _Room:
    """The tables of one slot."""

    def __init__(self, signups: Sequence[SignUp], referees: Sequence[SignUp], size: int | None) -> None:
        self.tables: dict[tuple[str, str], _Table] = {}
        for signup in (*signups, *referees):
            if signup.table:
                table = self.tables.setdefault((signup.table, signup.game), _Table(signup.table, signup.game))
                table.asked |= _asked(signup)
        for signup in signups:
            if signup.table:
                self.tables[signup.table, signup.game].players += 1
        self.is_limited = bool(size)
        self.size = size or max([USUAL_SIZE, *(table.players for table in self.tables.values())])

    def crowded(self, slot: str) -> list[Problem]:
        doubts = []
        for table in self.tables.values():
            name = table_name(slot, table.name)
            if self.is_limited and table.players > self.size:
                players = counted(table.players, "player")
                cause = Wording("{name} has {players}, which is more than {table_size}", name=name, players=players)
                doubts.append(doubt(cause, "they sit as the list says", kind="table", subject=name))
        for name, games in Counter(table.name for table in self.tables.values()).items():
            if games > 1:
                clash = f"{table_name(slot, name)} has {games} games at once, so each is printed as a table of its own"
                doubts.append(doubt(clash, "check its rows", kind="table", subject=table_name(slot, name)))
        return doubts

    def seat(self, people: int, game: str, asked: frozenset[str]) -> list[str]:
        """A table for each of so many: first the empty chairs, then new and even tables. Neighbours sit together."""
        tables = [table for table in self.tables.values() if table.game == game and asked <= table.asked]
        chairs = min(people, sum(max(0, self.size - table.players) for table in tables))
        names = _dealt(chairs, tables)
        last = max((table_number(table.name) or 0 for table in self.tables.values()), default=0)
        wanted = ceil((people - chairs) / self.size)
        new = [_Table(str(last + turn), game, 0, set(asked)) for turn in range(1, wanted + 1)]
        self.tables |= {(table.name, game): table for table in new}
        return names + _dealt(people - chairs, new)


def _dealt(people: int, tables: Sequence[_Table]) -> list[str]:
    """Each goes to the emptiest table."""
    before = [table.players for table in tables]
    for _ in range(people):
        min(tables, key=lambda table: table.players).players += 1
    names = []
    for table, players in zip(tables, before, strict=True):
        names += [table.name] * (table.players - players)
    return names
