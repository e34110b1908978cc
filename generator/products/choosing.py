"""Which characters the user means, by number, player, table or slot."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from generator.errors import UserError, suggest
from generator.formula import show
from generator.inputs.signup_cells import slot_key, table_key
from generator.phrases import phrases, plain
from generator.products.saved import only_these
from generator.products.seating import Member, number_of
from generator.products.tables import table_name

Chosen: TypeAlias = str | int | Iterable[str | int]  # as 7, "Ann Reed" or "7,12-18,table 2"


class Selection:
    """`numbers` are those of all the characters chosen; `at_whole_tables` are those chosen with their table or slot."""

    def __init__(self, typed: Chosen | None, members: Sequence[Member], setting: str = "only") -> None:
        self.members = members
        self.setting = setting
        self.at_whole_tables: set[int] = set()
        self._chosen: set[int] = set()
        if typed is not None:
            for text in [typed] if isinstance(typed, str | int) else typed:
                self._add(str(text))
            if not self._chosen:
                raise UserError("nobody is chosen", "give numbers, players or tables", setting=setting)
        self.numbers = sorted(self._chosen)

    def _add(self, text: str) -> None:
        if re.fullmatch(r"[\d\s,;–-]*", text):
            self._chosen.update(only_these(text, [member.record for member in self.members], self.setting))
        elif found := self._named(text):  # first whole, as in "Okafor, Zoë"
            self._chosen.update(number_of(member.record) for member in found)
        elif found := at_table(self.members, text):
            self.at_whole_tables.update(number_of(member.record) for member in found)
            self._chosen |= self.at_whole_tables
        elif re.search("[,;]", text):
            for part in filter(str.strip, re.split(";" if ";" in text else ",", text)):
                self._add(part.strip())
        else:
            self._add(self._only_one_called(text))

    def _named(self, text: str) -> list[Member]:
        words = sorted(plain(text).split())
        return [member for member in self.members if words and any(words == sorted(name) for name in _names(member))]

    def _only_one_called(self, text: str) -> str:
        """The numbers of the one person who has these words in their name."""
        words = set(plain(text).split())
        found = [member for member in self.members if words and any(words <= set(name) for name in _names(member))]
        people = list(dict.fromkeys(member.signup.player or show(member.record.get("name")) for member in found))
        if len(people) == 1:
            return ",".join(str(member.record["number"]) for member in found)
        if people:
            raise UserError(f"'{text[:60]}' could be more than one player", suggest("", people), setting=self.setting)
        tables = {table_name(each.signup.slot, each.signup.table) for each in self.members if each.signup.table}
        if phrases("table").begin(text):
            remedy = suggest("", tables) if tables else "give numbers or players, as nobody has a table"
            raise UserError(f"there is no '{text[:60]}'", remedy, setting=self.setting)
        players = {member.signup.player or show(member.record.get("name")) for member in self.members}
        cause = f"'{text[:60]}' is not a number, a player or a table"
        raise UserError(cause, suggest(text[:60], players | tables), setting=self.setting)


def at_table(members: Sequence[Member], text: str) -> list[Member]:
    """Here "table 2" is that table in every slot; "Sat AM table 2" is one; "Sat AM" is all of the slot's."""
    words = slot_key(text).split()
    found = []
    for member in members:
        slot, table = member.signup.slot, member.signup.table
        rest = _without(slot_key(slot).split(), words) if slot else None
        names = [table_key(text), table_key(" ".join(rest))] if rest else [table_key(text)]
        is_whole_slot = rest == [] and not text.strip().isdecimal()  # a bare number is a table's
        if is_whole_slot or (table and table_key(table) in names):
            found.append(member)
    return found


def _names(member: Member) -> list[list[str]]:
    return [plain(name).split() for name in (member.signup.player, show(member.record.get("name")))]


def _without(run: list[str], words: list[str]) -> list[str] | None:
    """The words without this run of them at their start or their end."""
    if words[: len(run)] == run:
        return words[len(run) :]
    return words[: -len(run)] if words[-len(run) :] == run else None
