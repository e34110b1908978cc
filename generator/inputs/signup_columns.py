"""What each column of a sign-up list means, judged by its heading and by its cells."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from generator.engine.wish_fields import TYPE, Lexicon
from generator.errors import UserError, suggest
from generator.inputs import signup_cells as cell
from generator.inputs.sheets import Sheet
from generator.inputs.signup_games import Shelf
from generator.inputs.signup_wishes import wanted_in
from generator.phrases import Phrases, phrases, plain, section, squashed

IGNORE = "ignore"
WISH = "wish"  # for whatever its cells name
# What a column can be, and how a note says so. The game's wishes and numbers are meanings too.
MEANINGS = {
    "player": "the player",
    "first name": "the player's first name",
    "last name": "the player's last name",
    "players": "players at a table",
    "character": "the character's name",
    "table": "the table",
    "slot": "the slot",
    "day": "the day",
    "choice for slot": "what each plays in that slot",
    "game": "the game",
    "scenario": "the adventure",
    "referee": "the table's referee",
    "level": "the level",
    "pronouns": "the player's pronouns",
    "large print": "who wants large print",
    "notes": "searched for large print and cancellations",
    "role": "who plays and who referees",
    "status": "who is coming",
    "ticket": "the kind of ticket",
    "is referee": "who referees",
    "is waitlisted": "who is waitlisted",
    "is cancelled": "who has cancelled",
    "guests": "how many guests each brings",
    "contact": "used to tell people apart, and is not printed",
    "order": "used to tell orders apart",
    "timestamp": "when each signed up",
    WISH: "a wish",
    IGNORE: "ignored",
}
NAMING = ("player", "first name", "last name", "players")
_SAMPLE = 200  # cells that a column is judged by
GUESSED = 8  # the rank of a column that is known by its cells alone


@dataclass(frozen=True)
class Column:
    """`meaning` is one of `offered`. Of several columns with one meaning, that of the lowest `rank` is read first."""

    heading: str
    meaning: str
    offered: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)  # each with its wording
    index: int = 0
    rank: int = 1
    numbers: frozenset[str] = field(default=frozenset(), repr=False, compare=False)

    @property
    def label(self) -> str:
        """What `columns` calls it by."""
        return self.heading or str(self.index + 1)

    @property
    def is_value(self) -> bool:
        """Whether it holds one of the character's numbers."""
        return self.meaning in self.numbers


@dataclass(frozen=True)
class _Rule:
    meaning: str
    rank: int
    whole: Phrases
    part: Phrases
    other_part: Phrases | None
    must_repeat: bool

    def is_in(self, heading: str) -> bool:
        return self.part.occur(heading) and (not self.other_part or self.other_part.occur(heading))


@cache
def _rules() -> list[_Rule]:
    return [
        _Rule(
            rule["meaning"],
            int(rule.get("rank", 1)),
            Phrases(rule.get("is", ())),
            Phrases(rule.get("has", ())),
            Phrases(rule["and"]) if "and" in rule else None,
            "repeats" in rule,
        )
        for rule in section("headings")
    ]


def _spaced(heading: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Za-z])(?=\d+$)", " ", heading[:300])  # firstName, Player1


def _wholes(heading: str) -> list[str]:
    """The heading, then without what is in brackets, then without the words of a form's question."""
    bare = _spaced(re.sub(r"\([^()]*\)|\[[^\[\]]*\]|^Q?\d+[.):] ", " ", heading))
    return [heading, bare, phrases("asking").removed(bare)]


def _questions(heading: str) -> list[str]:
    """A long heading asks first, and explains afterwards."""
    first = re.split(r"[?(]|\. | - ", _spaced(heading))[0]
    return [first, _spaced(heading)]


def heading_rank(text: str, lexicons: Sequence[Lexicon]) -> int:
    """How surely a cell is a heading. What only a row could hold counts against the row's being the header."""
    if cell.is_email(text) and " " not in text:
        return -4
    if _is_chair(text) or cell.starts_as_table(text) or cell.is_slot(text):
        return 1
    wholes = _wholes(text)
    meanings = [rule.meaning for rule in _rules() if any(map(rule.whole.match, wholes))]
    if meanings or any(_game_meanings(wholes, lexicons)):
        return 2 if meanings[:1] in (["players"], [IGNORE]) else 3  # "Players" is as often a title
    parts = [rule.meaning for rule in _rules() if rule.is_in(text)]
    if "?" in text and (parts or phrases("wish_headings").occur(text)):
        return 2
    return int(any(meaning not in (IGNORE, "is referee") for meaning in parts))


def names_people(heading: str) -> bool:
    """Whether the heading is one for players' or characters' names."""
    rules = [rule for rule in _rules() if rule.meaning in (*NAMING, "character")]
    return any(rule.is_in(heading) or any(map(rule.whole.match, _wholes(heading))) for rule in rules)


def _is_beside_the_point(heading: str) -> bool:
    """As "Emergency contact name" and "Class (second choice)" are, whatever else they say."""
    if any(rule.whole.match(heading) for rule in _rules()):
        return False
    if any(map(phrases("second_choice").match, cell.title_parts(heading)[1:])):
        return True
    return any(rule.meaning == IGNORE and rule.is_in(_questions(heading)[0]) for rule in _rules())


def _is_chair(heading: str) -> bool:
    numbered = re.fullmatch(r"(.+?) ?\d{1,2}(?: name)?", plain(heading))
    return bool(numbered and phrases("chairs").match(numbered[1]))


def _game_meanings(wholes: list[str], lexicons: Sequence[Lexicon]) -> Iterator[str]:
    for text in dict.fromkeys([*wholes, phrases("value_headings").removed(wholes[1])]):
        for lexicon in lexicons:
            if (found := lexicon.field(text)) and found.name in _offered_by(lexicon):
                yield found.name
    if any(phrases("wish_headings").match(text) for text in (*wholes, wholes[2].removeprefix("character "))):
        yield WISH


def _offered_by(lexicon: Lexicon) -> dict[str, str]:
    offered = {wish.name: f"a wish for the {wish.name}" for wish in lexicon.wishes if wish.name != TYPE}
    for each in lexicon.fields.values():
        if each.kind == "number":
            offered[each.name] = f"the character's {each.name}"
    return {name: wording for name, wording in offered.items() if name not in MEANINGS}


class ColumnReader:
    """`chosen` is the user's own meaning for some headings, or for columns by their numbers."""

    def __init__(self, sheet: Sheet, shelf: Shelf, lexicons: Sequence[Lexicon], chosen: Mapping[str, str]) -> None:
        self.sheet = sheet
        self.shelf = shelf
        self.lexicons = lexicons
        self.chosen = chosen
        self.offered = dict(MEANINGS)
        for lexicon in lexicons:
            self.offered |= _offered_by(lexicon)
        wishes = {wish.name for lexicon in lexicons for wish in lexicon.wishes}
        self.numbers = frozenset(self.offered.keys() - MEANINGS.keys() - wishes)
        width = max(len(row.cells) for row in sheet.rows)
        self.headings = sheet.headings() or [""] * width
        self.wide_rows = [row for row in sheet.rows if sum(map(bool, row.cells)) > 1] or sheet.rows

    def columns(self) -> list[Column]:
        """Every column that has a heading or a cell."""
        columns = []
        for index, heading in enumerate(self.headings):
            cells = [row[index] for row in self.wide_rows if not cell.is_blank(row[index])][:_SAMPLE]
            if heading or any(row[index] for row in self.sheet.rows):
                meaning, rank = self._chosen(heading, index) or self._meaning(heading, cells)
                columns.append(Column(heading, meaning, self.offered, index, rank, self.numbers))
        return columns

    def refuse_unknown_meanings(self) -> None:
        for meaning in self.chosen.values():
            if not self._offer(meaning):
                raise UserError(f"a column cannot mean '{meaning}'", suggest(meaning, self.offered), setting="columns")

    def _chosen(self, heading: str, index: int) -> tuple[str, int] | None:
        for label, meaning in self.chosen.items():
            if names_column(label, heading, index):
                return self._offer(meaning) or IGNORE, 0
        return None

    def _offer(self, meaning: str) -> str:
        """A meaning may be typed as any heading that would have it."""
        exact = [name for name in self.offered if squashed(name) == squashed(meaning)]
        usual = [rule.meaning for rule in _rules() if rule.whole.match(meaning) and rule.meaning != IGNORE]
        return next(iter([*exact, *_game_meanings(_wholes(meaning), self.lexicons), *usual]), "")

    def _meaning(self, heading: str, cells: list[str]) -> tuple[str, int]:
        for meaning, rank in self._candidates(heading, cells):
            if self._suits(meaning, cells):
                return meaning, rank
        return self._by_cells(cells), GUESSED

    def _candidates(self, heading: str, cells: list[str]) -> Iterator[tuple[str, int]]:
        if _is_chair(heading) or cell.starts_as_table(heading):
            yield "players", 1
        if slot_of_heading(heading) and sum(map(bool, map(slot_of_heading, self.headings))) > 1:
            yield "choice for slot", 1
        wholes = _wholes(heading)
        if _is_beside_the_point(heading) and not any(_game_meanings([heading] * 3, self.lexicons)):
            yield IGNORE, 1
        named = [rule for text in wholes for rule in _rules() if rule.whole.match(text)]
        yield from ((rule.meaning, rule.rank) for rule in named if not rule.must_repeat or self._repeats(cells))
        yield from ((meaning, 1) for meaning in _game_meanings(wholes, self.lexicons))
        for text in [] if named else _questions(heading):
            wishes = list(self._wishes_in(text))
            if self._are_wishes(cells):  # "Which class will you bring to the table?"
                yield from wishes
            yield from ((rule.meaning, rule.rank) for rule in _rules() if rule.is_in(text))
            yield from wishes

    def _wishes_in(self, question: str) -> Iterator[tuple[str, int]]:
        for lexicon in self.lexicons:
            for wish in lexicon.wishes:
                if wish.name != TYPE and Phrases(lexicon.words(wish.name)).occur(question):
                    yield wish.name, 2
        if phrases("wish_headings").occur(question):
            yield WISH, 2

    def _repeats(self, cells: list[str]) -> bool:
        """As the times of slots do. Where a form also says when it was finished, "Start time" is when it was begun."""
        is_form = any(plain(heading) == "completion time" for heading in self.headings)
        return not is_form and 1 < len(set(cells)) <= len(cells) / 2

    def _suits(self, meaning: str, cells: list[str]) -> bool:
        def most(test: Callable[[str], object], share: float = 0.5) -> bool:
            return sum(bool(test(text)) for text in cells) >= share * len(cells)

        if meaning in NAMING or meaning in ("character", "referee"):
            is_wish = meaning == "character" and self._are_wishes(cells)
            return not cells or (most(cell.is_name, 0.3) and not most(_is_answer, 0.9) and not is_wish)
        if meaning == "level":
            return most(lambda text: cell.level_in(text) is not None or re.match(r"(?i)(levels? )?\d", text), 0.3)
        if meaning in ("is referee", "is waitlisted", "is cancelled"):
            return most(lambda text: cell.is_yes(text) or cell.is_no(text) or cell.is_dated(text), 0.9)
        if meaning == "role":
            return most(_is_role)
        if meaning == "status":
            return most(lambda text: _is_status(text) or cell.is_yes(text) or cell.is_no(text))
        if meaning == "slot":
            return most(lambda text: re.search(r"\d", text) or len(text) < 3 or _has_time(text))
        if meaning == "scenario":
            return most(cell.is_name)
        if meaning == "table":
            return not cells or not most(_is_answer, 0.9)
        if meaning == "guests" or meaning in self.numbers:
            return most(lambda text: cell.number_in(text) is not None)
        return True

    def _by_cells(self, cells: list[str]) -> str:
        tests: dict[str, Callable[[str], object]] = {
            "contact": cell.is_email,
            "pronouns": cell.is_pronouns,
            "table": cell.is_table,
            "game": self.shelf.id_in,
            "slot": lambda text: not text[0].isdigit() and all(map(cell.is_slot, cell.slots_in(text))),
            "role": lambda text: phrases("referee").match(text) or phrases("player").match(text),
            "status": lambda text: any(phrases(name).match(text) for name in ("confirmed", "waitlisted", "cancelled")),
        }
        for meaning, test in tests.items():
            if cells and sum(bool(test(text)) for text in cells) >= 0.8 * len(cells):
                return meaning
        if self._are_wishes(cells, 0.8):
            return WISH
        return "notes" if any(map(cell.asks_large_print, cells)) else IGNORE

    def _are_wishes(self, cells: list[str], share: float = 0.6) -> bool:
        """Only short answers count, and only the game's first wish: anyone may be called Farmer."""
        wishes = [(lexicon, wish.name) for lexicon in self.lexicons for wish in lexicon.wishes[:1]]
        wishes += [(lexicon, TYPE) for lexicon in self.lexicons if lexicon.game.spec.party.types]
        found = 0
        for text in cells:
            is_short = len(text.split()) <= 6
            found += is_short and any(name in wanted_in(text, lexicon, None).values for lexicon, name in wishes)
        return bool(cells) and found >= share * len(cells)


def names_column(label: str, heading: str, index: int) -> bool:
    """Whether the user means this column: by its heading, by how a long heading starts, or by its number."""
    if heading and (
        label.strip() == heading or (squashed(label) and plain(label) == plain(heading) and "#" not in heading)
    ):
        return True
    is_start = len(plain(label).split()) > 2 and plain(heading).startswith(plain(label))
    return is_start or label.strip() == str(index + 1)


def slot_of_heading(heading: str) -> str:
    """ "Saturday morning", also from a form's "Which game? [Saturday morning]"."""
    parts = [part for part in cell.title_parts(heading.replace("?", ";")) if cell.is_slot(part)]
    return " ".join(parts)


def _is_answer(text: str) -> bool:
    """A word from a form's list, and so no name."""
    is_word = any(phrases(name).match(text) for name in ("yes", "no", "player", "referee", "confirmed"))
    return is_word and len(text) > 1


def _is_role(text: str) -> bool:
    return bool(cell.standing_in(text)) or phrases("player").occur(text)


def _is_status(text: str) -> bool:
    return bool(cell.standing_in(text)) or phrases("confirmed").occur(text)


def _has_time(text: str) -> bool:
    return any(cell.is_slot(word) for word in plain(text).split()) or phrases("slot").begin(text)
