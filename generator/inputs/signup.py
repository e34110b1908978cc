"""One player in one slot, as a game understands the row."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from zlib import crc32

from generator.engine.wish_fields import Lexicon
from generator.errors import Place, Problem, doubt, suggest
from generator.inputs import signup_cells as cell
from generator.inputs.sheets import whole
from generator.inputs.signup_columns import ListColumn
from generator.inputs.signup_rows import Entry
from generator.inputs.signup_wishes import wanted_in
from generator.phrases import phrases
from generator.wording import listing

_LONGEST_PRONOUNS = 30
_TO_THE_SECOND = re.compile(r"[ T](\d\d?:\d\d):00(?:\.0+)?(?: ?[-+]\d\d:?\d\d$)?")  # as a service stamps a slot's start


@dataclass(frozen=True)
class SignUp:
    """`wishes` has the rows that would do, and `values` the numbers of a hand-made character.

    `contact` is a checksum of the e-mail address: enough to know someone again, without keeping the address.
    """

    place: Place = field(default=Place(""), compare=False)
    player: str = ""
    character: str = ""
    table: str = ""
    level: int | None = None
    wishes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=dict)
    slot: str = ""
    game: str = ""
    scenario: str = ""
    referee: str = ""
    pronouns: str = ""
    large_print: bool = False
    contact: str = ""
    is_spare: bool = False

    @property
    def who(self) -> str:
        return (self.player or self.character)[:60] or f"line {self.place.line}"


class EntryReader:
    """A cell that cannot be read costs only itself: it is left to the dice, with a doubt."""

    def __init__(self, entry: Entry, lexicon: Lexicon, notices: list[Problem]) -> None:
        self.entry = entry
        self.lexicon = lexicon
        self.notices = notices

    def signup(self) -> SignUp:
        entry = self.entry
        contact = entry["contact"].casefold() if self._given("contact") else ""
        wishes, values = self._asked()
        return SignUp(
            place=entry.place,
            player=entry.name,
            character=self._character(),
            table=self._table(),
            level=self._level(),
            wishes=wishes,
            values=values,
            slot=self._slot(),
            game=self.lexicon.game.id,
            scenario=self._given("scenario"),
            referee=self._given("referee"),
            pronouns=self._pronouns(),
            large_print=self._wants_large_print(),
            contact=f"c{crc32(contact.encode()):08x}" if contact else "",
        )

    def _given(self, meaning: str) -> str:
        return "" if cell.is_blank(self.entry[meaning]) else self.entry[meaning]

    def _doubt(self, cause: str, remedy: str, kind: str) -> None:
        name = self.entry.name[:60]
        self.notices.append(
            doubt(f"{name}: {cause}" if name else cause, remedy, self.entry.place, kind=kind, subject=name)
        )

    def _character(self) -> str:
        name = self.entry["character"]
        return "" if cell.names_nobody(name) or phrases("unnamed").occur(name) else name

    def _table(self) -> str:
        text = whole(self._given("table"))
        is_anywhere = " " in text and phrases("open").occur(text) and not re.search(r"\d", text)
        parts = [part for part in cell.title_parts(text) if not cell.standing_named(part)]  # "2 (GM)"
        if is_anywhere or not parts:
            return ""
        return text if parts == cell.title_parts(text) else " ".join(parts)

    def _slot(self) -> str:
        day, slot = self._given("day"), whole(self._given("slot"))
        slot = _TO_THE_SECOND.sub(r" \1", slot)
        is_said = day and set(cell.slot_key(day).split()) <= set(cell.slot_key(slot).split())
        return slot if is_said else f"{day} {slot}".strip()

    def _pronouns(self) -> str:
        text = self.entry["pronouns"]
        if phrases("everything").match(text):
            return text
        if len(text) > _LONGEST_PRONOUNS:
            self._doubt(
                f"the pronouns '{text[:60]}' are too long for the sheet, and are left off", "shorten them", "pronouns"
            )
            return ""
        return self._given("pronouns")

    def _wants_large_print(self) -> bool:
        answer = self.entry["large print"]
        is_ticked = cell.is_yes(answer) or (phrases("large").begin(answer) and not cell.is_no(answer))
        return is_ticked or any(cell.asks_large_print(self.entry[each]) for each in ("large print", "notes", "ticket"))

    def _level(self) -> int | None:
        level = self._typed_level()
        game = self.lexicon.game
        if level is None or 1 <= level <= game.spec.levels:
            return level
        nearest = min(max(level, 1), game.spec.levels)
        cause = f"{game.title} has no level {level}, so level {nearest} is used"
        self._doubt(cause, f"write a level from 1 to {game.spec.levels}", "level")
        return nearest

    def _typed_level(self) -> int | None:
        text = self._given("level")
        level = cell.level_in(text)
        if level is not None or not text or phrases("open").occur(text):
            return level
        if span := re.search(r"(\d{1,4}) ?(?:-|–|to|or) ?\d", text):
            self._doubt(f"the level '{text[:60]}' is taken as {span[1]}", "write one number to choose another", "level")
            return int(span[1])
        self._doubt(f"the level '{text[:60]}' is not a whole number, so the usual level is used", "write one", "level")
        return None

    def _asked(self) -> tuple[dict[str, tuple[str, ...]], dict[str, int]]:
        wishes: dict[str, tuple[str, ...]] = {}
        values: dict[str, int] = {}
        for column, text in self.entry.asked:
            if cell.is_blank(text) or cell.standing_named(text) == "unsure":
                continue
            about = self.lexicon.field(column.meaning)
            if not column.is_value:
                wishes = self._wishes(column, text) | wishes  # the first column outranks the others
            elif not about or about.kind != "number":
                cause = f"{self.lexicon.game.title} has no {column.meaning}, so '{text[:60]}' is not used"
                self._doubt(cause, "clear the cell", "value")
            elif (number := cell.number_in(text)) is None:
                self._doubt(f"the {about.name} '{text[:60]}' is not a number, so it is rolled", "write one", "value")
            else:
                values.setdefault(about.name, number)
        return wishes, values

    def _wishes(self, column: ListColumn, text: str) -> dict[str, tuple[str, ...]]:
        lexicon = self.lexicon
        about = next((wish for wish in lexicon.wishes if wish == lexicon.field(column.meaning)), None)
        wanted = wanted_in(text, lexicon, about)
        if wanted.is_guessed:
            meant = listing(value for values in wanted.values.values() for value in values)
            self._doubt(f"the wish '{text[:60]}' is taken as {meant}", "mend it if that is wrong", "wish")
        if wanted.is_unknown:
            known = [value for wish in ([about] if about else lexicon.wishes) for value in wish.values]
            what = about.name if about else "such wish as"
            cause = f"{lexicon.game.title} has no {what} '{text[:60]}', so the dice choose"
            self._doubt(cause, suggest(text[:60], known) if known else "clear the cell", "wish")
        return wanted.values
