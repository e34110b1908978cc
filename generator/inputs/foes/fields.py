"""A game's own foe fields, and what a heading or label means beside them."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from generator.errors import UserError, suggest
from generator.inputs.foes.entry import LOOSE, FoeEntry, Stat
from generator.inputs.foes.labels import OWN, Labels
from generator.inputs.foes.notation import DICE, capital, sentence
from generator.inputs.foes.words import CALLED, LABELS, meaning_of
from generator.inputs.sheets import key, tidy, whole

IGNORE = "ignore"
_SAME_IN_ANY_GAME = ("name", "attacks", "special", "appearing", "morale", "hp", "move")  # so any usual heading will do
_IN_OLD_BOOKS = {"name", "hd", "hp", "ac", "morale", "move"}
_BLOW = re.compile(
    rf"Attacks?: (?P<labelled>.+?)\.?|(?P<bare>[A-Za-z ]{{1,30}} \({DICE}[^()]*\))\.?"
)  # on its own line
_AS_TEXT = ("text", "keep")


class Fields:
    def __init__(
        self,
        types: Mapping[str, str],
        needs: Collection[str],
        ascending_ac: bool = False,
        columns: Mapping[str, str] | None = None,
    ) -> None:
        """`types` has the type of each field. A foe with all of `needs` is in them. `columns` is the user's say."""
        self.types = dict(types)
        self.needs = list(needs)
        self.ascending_ac = ascending_ac
        self._by_key = {key(field): field for field in [*types, *needs, "name", "image"]}
        self._by_spelling = {each: field for field in types for each in _spellings(field)} | self._by_key
        self.chosen = {key(heading): self._checked(meaning) for heading, meaning in (columns or {}).items()}
        self.unmet = {key(heading): heading for heading in columns or {}}
        self._typed = {heading: self.chosen[key(heading)] for heading in columns or {}}

    def _checked(self, meaning: str) -> str:
        called = {key(words): stat for stat, words in CALLED.items()}
        if key(meaning) in (IGNORE, *_AS_TEXT):
            return key(meaning)
        if key(meaning) in self._by_key or meaning_of(meaning) or key(meaning) in called:
            return (
                meaning.strip() if key(meaning) not in called or key(meaning) in self._by_key else called[key(meaning)]
            )
        known = [*CALLED, *self.types, "special", "text", IGNORE]
        raise UserError(f"a column of foes cannot mean '{meaning}'", suggest(meaning, known), setting="columns")

    def read_as(self, heading: str) -> str:
        """The heading that the user wants this one to be read as."""
        self.unmet.pop(key(heading), None)
        return self.chosen.get(key(heading), heading)

    def meaning(self, heading: str) -> str:
        """As an old-style stat."""
        heading = self.read_as(heading)
        if heading == IGNORE:
            return "dropped"
        return heading if heading in CALLED else meaning_of(heading)

    def rank(self, cell: str) -> int:
        return int(key(cell) in self._by_key or key(cell) in self.chosen or bool(meaning_of(cell)))

    def is_header(self, cells: list[str]) -> bool:
        """Whether a row of a text's table names the stats of the rows below."""
        if any(re.search(r"[1-9]", cell) for cell in cells):
            return False
        meanings = set(map(self.meaning, cells))
        return bool(meanings & {"hd", "level"} and meanings & {"ac", "aac"}) or not self.lacking([*cells, "name"])

    @cached_property
    def labels(self) -> Labels:
        more: dict[str, str] = {}
        for field in self.types:
            if meaning_of(field) not in (*CALLED, "special") and field not in ("picture", "notes"):
                others = [each for each in _spellings(field) if not meaning_of(each) and each not in self._by_key]
                more |= dict.fromkeys([*others, field], OWN + field)
        for heading, meaning in self._typed.items():
            more[heading] = self.meaning(heading) if meaning not in more else more[meaning]
        return Labels(more)

    def own_fields(self, headings: list[str]) -> list[str]:
        """The game's field for each heading, or an empty text."""
        headings = [self.read_as(heading) for heading in headings]
        own = [self._by_spelling.get(key(heading), "") for heading in headings]
        for field in self._by_key.values():
            meaning = meaning_of(field)
            if (
                field in own
                or meaning not in _SAME_IN_ANY_GAME
                or (meaning == "move" and self.types.get(field) != "text")
            ):
                continue
            for at, heading in enumerate(headings):
                if (
                    not own[at]
                    and meaning_of(heading) == meaning
                    and key(heading) not in ("notes", "note", "description")
                ):
                    own[at] = field
                    break
        return own

    def lacking(self, headings: list[str]) -> list[str]:
        """What these headings lack to be the game's own."""
        headings = [self.read_as(heading) for heading in headings]
        present = {self._by_spelling.get(key(heading)) for heading in headings}
        if "name" in map(meaning_of, headings):
            present.add("name")
        return [field for field in self.needs if field not in present]

    def is_own(self, headings: list[str]) -> bool:
        """Where a game needs only what old books list too, a heading that just one of the two has decides."""
        if self.lacking(headings):
            return False
        if not _IN_OLD_BOOKS.issuperset(self.needs) or not {"hd", "ac"} <= set(self.needs):
            return True
        own = [self._by_key.get(key(self.read_as(heading)), "") for heading in headings]
        if any(field and meaning_of(field) != field for field in own):
            return True
        strange = {self.meaning(heading) for heading, field in zip(headings, own, strict=True) if not field}
        return not (self.ascending_ac or strange & {"attacks", "damage"})

    def settled(self, entry: FoeEntry) -> FoeEntry:
        """A stat block, as a foe in the game's own fields if its labels are those, and else as an old-style one."""
        labels = [stat.label for stat in entry.stats]
        for label in labels:
            self.read_as(label)
        own = self.own_fields(labels)
        if self._is_own_block(entry.stats, own):
            return replace(entry, own=self._values(entry, own))
        return replace(entry, stats=[_as_old_style(stat, entry) for stat in entry.stats])

    def _is_own_block(self, stats: list[Stat], own: list[str]) -> bool:
        native = [stat for stat in stats if stat.meaning.startswith(OWN) and re.match(r"[-+]?\d", stat.text)]
        foreign = {stat.meaning for stat, field in zip(stats, own, strict=True) if not field}
        has_hd = any(stat.meaning in ("hd", "level") for stat in stats)
        if all(field in (*own, "name") for field in self.needs):
            return bool(native) or not has_hd
        return len(native) > 1 and not foreign & {"ac", "hd", "level"}

    def _values(self, entry: FoeEntry, own: list[str]) -> dict[str, Any]:
        values: dict[str, Any] = {"name": entry.name}
        attacks: list[str] = []
        specials: list[str] = []
        notes: list[str] = []
        for stat, field in zip(entry.stats, own, strict=True):
            text = tidy(stat.text)
            if stat.meaning == "name" or not text or self.read_as(stat.label) == IGNORE:
                continue
            if stat.meaning == "attacks" or (stat.meaning == LOOSE and re.search(rf"\b{DICE}", text) and not specials):
                attacks.append(text.rstrip("."))
            elif stat.meaning == "special" and not attacks and (blow := _BLOW.fullmatch(text)):
                attacks.append(blow["labelled"] or blow["bare"])
            elif stat.meaning == "special" or stat.meaning == LOOSE:
                specials.append(sentence(capital(text)))
            elif field and field not in values:
                remark = re.fullmatch(r"(\S+) (\(.*\))", text) if self.types.get(field) == "number" else None
                values[field] = remark[1] if remark else whole(text)
                if remark:
                    notes.append(sentence(f"{stat.label}: {text}"))
            else:
                notes.append(sentence(f"{stat.label or capital(stat.meaning)}: {text}"))
        notes += self._put(values, "attacks", attacks, ", ")
        notes += self._put(values, "special", specials, " ")
        return values | ({"notes": " ".join(notes)} if notes else {})

    def _put(self, values: dict[str, Any], meaning: str, texts: list[str], between: str) -> Iterable[str]:
        """Fill the game's field for attacks or specials. Where it has none, the texts are given back as notes."""
        fields = [field for field, kind in self.types.items() if meaning_of(field) == meaning and kind != "number"]
        if not fields or not texts:
            return [sentence(capital(text)) for text in texts]
        field = min(fields, key=lambda field: self.types[field] == "list")
        values[field] = texts if self.types[field] == "list" else between.join(texts)
        return []


def _spellings(field: str) -> list[str]:
    name = key(field)
    alike: list[str] = next((spellings for spellings in LABELS["alike"] if name in spellings), [])
    return [*alike, name.replace("armour", "armor"), name.replace("armor", "armour")]


def _as_old_style(stat: Stat, entry: FoeEntry) -> Stat:
    """A label that only this game has means what it does in old books, or else nothing."""
    if not stat.meaning.startswith(OWN):
        return stat
    is_a_save = stat.label.lower() == "will" and bool(re.search(r"\b(?:Fort|Ref)\b", entry.block))
    if meaning_of(stat.label) or is_a_save:
        return replace(stat, meaning=meaning_of(stat.label) or "dropped")
    return Stat("", LOOSE, f"{stat.label} {stat.text}")
