"""What each column of a sign-up list means, judged by its heading and by its cells."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from generator.engine.wish_fields import TYPE, Lexicon
from generator.errors import UserError, suggest
from generator.inputs import signup_cells as cell
from generator.inputs.sheets import Sheet
from generator.inputs.signup_games import Shelf
from generator.inputs.signup_headings import (
    IGNORE,
    MEANINGS,
    NAMING,
    WISH,
    game_meanings,
    heading_rules,
    is_beside_the_point,
    is_chair,
    lists_people,
    names_column,
    names_one_player,
    offered_by,
    questions_of,
    slot_of_heading,
    wholes_of,
)
from generator.inputs.signup_wishes import wanted_in
from generator.phrases import Phrases, phrases, plain, squashed

_SAMPLE = 200  # cells that a column is judged by
GUESSED = 8  # the rank of a column that is known by its cells alone


@dataclass(frozen=True)
class ListColumn:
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


class ColumnReader:
    """`chosen` is the user's own meaning for some headings, or for columns by their numbers."""

    def __init__(self, sheet: Sheet, shelf: Shelf, lexicons: Sequence[Lexicon], chosen: Mapping[str, str]) -> None:
        self.sheet = sheet
        self.shelf = shelf
        self.lexicons = lexicons
        self.chosen = chosen
        self.offered = dict(MEANINGS)
        for lexicon in lexicons:
            self.offered |= offered_by(lexicon)
        wishes = {wish.name for lexicon in lexicons for wish in lexicon.wishes}
        self.numbers = frozenset(self.offered.keys() - MEANINGS.keys() - wishes)
        width = max(len(row.cells) for row in sheet.rows)
        self.headings = sheet.headings() or [""] * width
        self.wide_rows = [row for row in sheet.rows if sum(map(bool, row.cells)) > 1] or sheet.rows

    def columns(self) -> list[ListColumn]:
        """Every column that has a heading or a cell."""
        columns = []
        for index, heading in enumerate(self.headings):
            cells = [row[index] for row in self.wide_rows if not cell.is_blank(row[index])][:_SAMPLE]
            if heading or any(row[index] for row in self.sheet.rows):
                meaning, rank = self._chosen(heading, index) or self._meaning(heading, cells)
                if meaning in NAMING and rank and self._is_all_no(index):
                    meaning = IGNORE
                columns.append(ListColumn(heading, meaning, self.offered, index, rank, self.numbers))
        return columns

    def refuse_unknown_meanings(self) -> None:
        for meaning in self.chosen.values():
            if not self._offer(meaning):
                raise UserError(f"a column cannot mean '{meaning}'", suggest(meaning, self.offered), setting="columns")

    def _is_all_no(self, index: int) -> bool:
        """As a column headed "Guest" may be. Such cells count as empty, and an empty column suits any meaning."""
        filled = [row[index] for row in self.wide_rows if row[index]]
        return bool(filled) and all(map(_is_answer, filled))

    def _chosen(self, heading: str, index: int) -> tuple[str, int] | None:
        for label, meaning in self.chosen.items():
            if names_column(label, heading, index):
                return self._offer(meaning) or IGNORE, 0
        return None

    def _offer(self, meaning: str) -> str:
        """A meaning may be typed as any heading that would have it."""
        exact = [name for name in self.offered if squashed(name) == squashed(meaning)]
        usual = [rule.meaning for rule in heading_rules() if rule.whole.match(meaning) and rule.meaning != IGNORE]
        return next(iter([*exact, *game_meanings(wholes_of(meaning), self.lexicons), *usual]), "")

    def _meaning(self, heading: str, cells: list[str]) -> tuple[str, int]:
        for meaning, rank in self._candidates(heading, cells):
            if self._suits(meaning, cells):
                return meaning, rank
        return self._by_cells(cells), GUESSED

    def _candidates(self, heading: str, cells: list[str]) -> Iterator[tuple[str, int]]:
        if is_chair(heading) or cell.starts_as_table(heading):
            yield "players", 1
        if lists_people(heading) and cells and not any(map(names_one_player, self.headings)):
            yield "players", 1
        if slot_of_heading(heading) and sum(map(bool, map(slot_of_heading, self.headings))) > 1:
            yield "choice for slot", 1
        wholes = wholes_of(heading)
        if is_beside_the_point(heading) and not any(game_meanings([heading] * 3, self.lexicons)):
            yield IGNORE, 1
        named = [rule for text in wholes for rule in heading_rules() if rule.whole.match(text)]
        repeats = self._repeats(heading, cells)
        yield from ((rule.meaning, rule.rank) for rule in named if repeats or not rule.must_repeat)
        yield from ((meaning, 1) for meaning in game_meanings(wholes, self.lexicons))
        for text in [] if named else questions_of(heading):
            wishes = list(self._wishes_in(text))
            if self._are_wishes(cells):  # "Which class will you bring to the table?"
                yield from wishes
            yield from ((rule.meaning, rule.rank) for rule in heading_rules() if rule.is_in(text))
            yield from wishes

    def _wishes_in(self, question: str) -> Iterator[tuple[str, int]]:
        for lexicon in self.lexicons:
            for wish in lexicon.wishes:
                if wish.name != TYPE and Phrases(lexicon.words(wish.name)).occur(question):
                    yield wish.name, 2
        if phrases("wish_headings").occur(question):
            yield WISH, 2

    def _repeats(self, heading: str, cells: list[str]) -> bool:
        """As the times of slots do. Where a form also says when it was finished, "Start time" is when it was begun."""
        is_form = plain(heading) == "start time" and "completion time" in map(plain, self.headings)
        most = len(cells) - 1 if all(map(cell.is_on_the_hour, cells)) else len(cells) / 2
        return not is_form and 1 < len(set(cells)) <= most

    def _suits(self, meaning: str, cells: list[str]) -> bool:
        def most(test: Callable[[str], object], share: float = 0.5) -> bool:
            return sum(bool(test(text)) for text in cells) >= share * len(cells)

        if meaning in NAMING or meaning in ("character", "referee"):
            is_wish = meaning == "character" and self._are_wishes(cells)
            return not cells or (most(cell.is_name, 0.3) and not most(_is_answer, 0.9) and not is_wish)
        if meaning == "level":
            return most(lambda text: cell.level_in(text) is not None or re.match(r"(?i)(levels? )?\d", text), 0.3)
        if meaning in ("is referee", "is waitlisted", "is cancelled"):
            return most(lambda text: cell.is_marked(text) or cell.is_no(text), 0.9)
        if meaning == "role":
            return most(_is_role) or (any(map(cell.standing_named, cells)) and not self._are_wishes(cells, 0.8))
        if meaning == "status":
            return most(lambda text: _is_status(text) or cell.is_yes(text) or cell.is_no(text))
        if meaning == "slot":
            return most(lambda text: re.search(r"\d", text) or len(text) < 3 or _has_time(text))
        if meaning == "scenario":
            return most(cell.is_name)
        if meaning == "table":
            return not cells or not most(_is_answer, 0.9)
        if meaning in ("guests", "quantity") or meaning in self.numbers:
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
