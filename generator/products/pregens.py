"""What packs and events share: the settings that characters are rolled under, and how their players are printed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from generator.engine.run import Values
from generator.engine.wish_checks import idle_when_rolled
from generator.engine.wishes import wished
from generator.errors import Place, Problem, UserError
from generator.formula import Row, Value, show
from generator.load.game import Game
from generator.products.records import levels, plain
from generator.products.seating import Member, Seating, number_of
from generator.render.page_kind import SHEETS
from generator.saves.writing import lists_last

if TYPE_CHECKING:
    from generator.render.sheets import SheetMaker
    from generator.render.typeset import Typesetter

_MOST_TRACED = 12


def texts_of(setting: Value) -> list[str]:
    """A saved setting that may be one text or several."""
    several = setting if isinstance(setting, list) else [setting]
    return [show(each) for each in several if each is not None]


def pairs_of(setting: Value) -> dict[str, str]:
    cells = setting.cells if isinstance(setting, Row) else {}
    return {name: show(value) for name, value in cells.items() if not callable(value)}


def with_settings(saved: Mapping[str, Value], asked: Mapping[str, Value], columns: Mapping[str, str] | None) -> Values:
    """What is asked now outranks what was saved. The meanings of columns add up."""
    settings = {**saved, **asked}
    if columns:
        settings["columns"] = Row(pairs_of(saved.get("columns")) | dict(columns))
    return settings


def table_size_of(settings: Mapping[str, Value]) -> int | None:
    size = settings.get("table_size")
    if size is None or (isinstance(size, int) and size >= 1):
        return size
    raise UserError(f"a table cannot seat {show(size)}", "give 1 or more", setting="table_size")


def seating_for(game: Game, settings: Mapping[str, Value], notices: list[Problem]) -> Seating:
    usual_levels = levels(game, show(settings.get("level", 1)))
    wishes = wished(game, "character", texts_of(settings.get("where")))
    idle = idle_when_rolled(game, "character", wishes, sorted(usual_levels))
    notices += (problem for problem in idle if problem not in notices)
    return Seating(game, usual_levels, wishes, notices)


def exported(game: Game, member: Member) -> dict[str, Any]:
    """For the JSON: the character, and what else the list said of its player."""
    signup = member.signup
    told = {"slot": signup.slot, "pronouns": signup.pronouns, "large_print": signup.large_print}
    record = plain(game, lists_last(member.record))
    return record | {name: value for name, value in told.items() if value and name not in record}


def slot_name(game: Game, slot: str) -> str:
    """A bare number or letter would be taken for a table's."""
    return f"{game.labels['slot']} {slot}" if 0 < len(slot) <= 2 and slot.upper() not in ("AM", "PM") else slot


def as_printed(game: Game, member: Member) -> Values:
    """The record with its slot beside its table, and its player's pronouns beside the name."""
    signup = member.signup
    record = dict(member.record)
    if signup.slot:
        record["table"] = f"{signup.table or 1}, {slot_name(game, signup.slot)}"
    if signup.pronouns and signup.player:
        record["player"] = f"{signup.player} ({signup.pronouns})"
    return record


@contextmanager
def letters_traced(
    setter: "Typesetter", maker: "SheetMaker", members: Sequence[Member], rows: Mapping[int, Place]
) -> Iterator[None]:
    """Where no font has the letters of a name, say whose it is and on which line, whichever page met it first."""
    try:
        yield
    except UserError as error:
        if all(problem.kind != "letter" for problem in error.problems):
            raise
        fonts = setter.design.fonts
        suspects = [each for each in members if fonts.lacking(each.signup.player + each.signup.character)]
        problems = []
        for member in suspects[:_MOST_TRACED]:
            try:
                setter.single(SHEETS, maker.sheet(as_printed(setter.design.game, member), under_table=False))
            except UserError as own:
                problems += own.at(rows.get(number_of(member.record))).problems
        raise (UserError.of(problems) if problems else error) from None
