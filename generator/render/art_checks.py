"""Names of pictures that a game spells out and that we do not have. Most would print as a stand-in, unnoticed."""

from collections.abc import Collection, Iterator

from generator.errors import Place, Problem, UserError, suggest
from generator.formula import Text
from generator.load.game import Game
from generator.load.page_checks import PageChecker
from generator.load.panels import all_panels
from generator.load.reader import Map, Scalar
from generator.render import art
from generator.render.art.foes import foe_words, unknown_foe_words
from generator.render.pictures import find_picture


def unknown_art(game: Game) -> Iterator[Problem]:
    spec = game.spec
    for name, place in _named_pictures(game):
        try:
            find_picture(game, name)
        except UserError as error:
            yield from error.at(place).problems

    for words, place in _spelled(game, spec.sheet.art, "motif"):
        yield from _unknown("motif", [words.strip().lower()], art.motifs(), place)
    for words, place in _spelled(game, spec.sheet.portrait):
        yield from _unknown("trait", art.trait_words(words), art.traits() + art.motifs(), place)
    for words, place in _spelled(game, spec.card.art, "picture"):
        if "." in words:  # a file, which is looked for when its card is printed
            continue
        yield from _unknown("foe's picture", unknown_foe_words(words), foe_words(), place)


def _named_pictures(game: Game) -> Iterator[tuple[str, Place | None]]:
    for chapter in game.spec.chapters.values():
        for name in chapter.spots:
            yield name, chapter.place("spots")
    for panels, _ in PageChecker(game).roots():
        for _, panel in all_panels(panels):
            for text in panel.pictures():
                if not text.formulas:
                    yield text.source.strip(), text.place


def _spelled(game: Game, text: Text | None, column: str = "") -> Iterator[tuple[str, Place | None]]:
    """The text's whole words outside its formulas; and, if they read that column, its cells."""
    if not text:
        return
    yield " ".join(word for word in "{".join(text.words).split() if "{" not in word), text.place
    if not column or not any(column in formula.source for formula in text.formulas):
        return
    for table in game.tables.values():
        for entry in table.entries:
            cell = entry.spec.node.get(column) if isinstance(entry.spec.node, Map) else None
            if isinstance(cell, Scalar) and "{{" not in cell:
                yield cell, cell.place


def _unknown(what: str, words: list[str], known: Collection[str], place: Place | None) -> Iterator[Problem]:
    for word in words:
        if word and word not in known:
            yield Problem(f"there is no {what} called '{word[:60]}'", suggest(word, known), place, "art", word)
