"""What the words of a heading can mean, before its column's cells are looked at."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from generator.engine.wish_fields import TYPE, Lexicon
from generator.inputs import signup_cells as cell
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
    "room": "used to tell tables apart",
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
    "quantity": "how many tickets each row is for",
    "contact": "used to tell people apart, and is not printed",
    "order": "used to tell orders apart",
    "timestamp": "when each signed up",
    WISH: "a wish",
    IGNORE: "ignored",
}
NAMING = ("player", "first name", "last name", "players")


@dataclass(frozen=True)
class Rule:
    meaning: str
    rank: int
    whole: Phrases
    part: Phrases
    other_part: Phrases | None
    must_repeat: bool

    def is_in(self, heading: str) -> bool:
        return self.part.occur(heading) and (not self.other_part or self.other_part.occur(heading))


@cache
def heading_rules() -> list[Rule]:
    return [
        Rule(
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


def wholes_of(heading: str) -> list[str]:
    """The heading, then without what is in brackets, then without the words of a form's question."""
    bare = _spaced(re.sub(r"\([^()]*\)|\[[^\[\]]*\]|^Q?\d+[.):] ", " ", heading))
    return [heading, bare, phrases("asking").removed(bare)]


def questions_of(heading: str) -> list[str]:
    """A long heading asks first, and explains afterwards."""
    first = re.split(r"[?(]|\. |(?<!^Name) - ", _spaced(heading))[0]  # but "Name - First" is one
    return [first, _spaced(heading)]


def heading_rank(text: str, lexicons: Sequence[Lexicon]) -> int:
    """How surely a cell is a heading. What only a row could hold counts against the row's being the header."""
    if cell.is_email(text) and " " not in text:
        return -4
    if cell.starts_as_table(text):
        return 2
    if is_chair(text) or cell.is_slot(text) or (text.endswith(")") and lists_people(text)):
        return 1
    wholes = wholes_of(text)
    meanings = [rule.meaning for rule in heading_rules() if any(map(rule.whole.match, wholes))]
    if meanings or any(game_meanings(wholes, lexicons)):
        return 2 if meanings[:1] in (["players"], ["room"], [IGNORE]) else 3  # "Players" is as often a title
    parts = [rule.meaning for rule in heading_rules() if rule.is_in(text)]
    if "?" in text and (parts or phrases("wish_headings").occur(text)):
        return 2
    return int(any(meaning not in (IGNORE, "is referee") for meaning in parts))


def names_people(heading: str) -> bool:
    """Whether the heading is one for players' or characters' names."""
    return _may_mean(heading, (*NAMING, "character"))


def names_one_player(heading: str) -> bool:
    return _may_mean(heading, ("player", "first name"))


def _may_mean(heading: str, meanings: Sequence[str]) -> bool:
    rules = [rule for rule in heading_rules() if rule.meaning in meanings]
    return any(rule.is_in(heading) or any(map(rule.whole.match, wholes_of(heading))) for rule in rules)


def is_beside_the_point(heading: str) -> bool:
    """As "Emergency contact name" and "Class (second choice)" are, whatever else they say."""
    if any(rule.whole.match(heading) for rule in heading_rules()):
        return False
    if any(map(phrases("second_choice").match, cell.title_parts(heading)[1:])):
        return True
    return any(rule.meaning == IGNORE and rule.is_in(questions_of(heading)[0]) for rule in heading_rules())


def particular_named(label: str) -> str:
    """What a label in the margin, such as "Game" or "Time", says of the tables that stand side by side."""
    rules = (rule for rule in heading_rules() if rule.meaning in ("game", "slot", "day", "scenario", "level"))
    return next((rule.meaning for rule in rules if rule.whole.match(label)), "")


def is_chair(heading: str) -> bool:
    numbered = re.fullmatch(r"(.+?) ?\d{1,2}(?: name)?", plain(heading))
    return bool(numbered and phrases("chairs").match(numbered[1]))


def unnumbered(heading: str) -> str:
    return re.sub(r"[\W\d]+$", "", heading[:300])


def lists_people(heading: str) -> bool:
    """As "Accepted (12)" and "Waitlist 1" do, if names stand below them."""
    answers = ("confirmed", "waitlisted", "cancelled", "unsure")
    return any(phrases(answer).match(unnumbered(heading)) for answer in answers)


def game_meanings(wholes: list[str], lexicons: Sequence[Lexicon]) -> Iterator[str]:
    for text in dict.fromkeys([*wholes, *map(phrases("value_headings").removed, wholes[1:])]):
        for lexicon in lexicons:
            if (found := lexicon.field(text)) and found.name in offered_by(lexicon):
                yield found.name
    if any(phrases("wish_headings").match(text) for text in (*wholes, wholes[2].removeprefix("character "))):
        yield WISH


def offered_by(lexicon: Lexicon) -> dict[str, str]:
    offered = {wish.name: f"a wish for the {wish.name}" for wish in lexicon.wishes if wish.name != TYPE}
    for each in lexicon.fields.values():
        if each.kind == "number":
            offered[each.name] = f"the character's {each.name}"
    return {name: wording for name, wording in offered.items() if name not in MEANINGS}


def names_column(label: str, heading: str, index: int) -> bool:
    """Whether the user means this column: by its heading, by how a long heading starts, or by its number."""
    if heading and (
        label.strip() == heading or (squashed(label) and plain(label) == plain(heading) and "#" not in heading)
    ):
        return True
    is_start = len(plain(label).split()) > 2 and plain(heading).startswith(plain(label))
    return is_start or label.strip() == str(index + 1)


def slot_of_heading(heading: str) -> str:
    """As "Saturday morning", also from a form's "Which game? [Saturday morning]"."""
    parts = [part for part in cell.title_parts(heading.replace("?", ";")) if cell.is_slot(part)]
    return " ".join(parts)
