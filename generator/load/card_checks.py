"""What can be found wrong in a game's sets of cards without making them."""

from generator.errors import Problem, UserError
from generator.load.faults import Problems, unknown
from generator.load.game import Game
from generator.load.names import GIVEN, Speller, reach
from generator.load.panels import ELEMENT
from generator.load.pieces import CardSet
from generator.paper import parse_size


def card_names(game: Game, spec: CardSet) -> set[str]:
    """Those in reach of a card's texts."""
    names = {"blank", *spec.with_}
    if spec.procedure:
        return names | reach(game, spec.procedure)
    return names | GIVEN | ELEMENT | game.world.blanks.keys()


def card_set_problems(game: Game, name: str, spec: CardSet) -> Problems:
    spelling = Speller(game).problems
    names = card_names(game, spec)
    if bool(spec.each) == bool(spec.procedure):
        remedy = "give it either `each`, such as tables.spells, or `procedure`"
        yield Problem(f"the set '{name}' needs one source of cards", remedy, spec.place())
    if spec.own and spec.procedure:
        yield Problem("`own` is for a set that is made from a list", "remove it", spec.place("own"))
    yield from unknown("procedure", spec.procedure, game.procedures, spec.place("procedure"))
    for key, value in spec:
        if key == "own":
            yield from spelling(value, reach(game, "character"), rolls=False)
        elif key == "each":
            yield from spelling(value, spec.with_.keys(), rolls=False)
        else:
            yield from spelling(value, names, rolls=False)
    try:
        if spec.size:
            parse_size(spec.size)
    except UserError as error:
        yield from (Problem(each.cause, each.remedy, spec.place("size")) for each in error.problems)
    try:
        if spec.back_picture:
            game.file(spec.back_picture, spec.place("back_picture"))
    except UserError as error:
        yield from error.problems
