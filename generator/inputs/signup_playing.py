"""Which game each entry of a list plays."""

from collections import defaultdict
from dataclasses import replace

from generator.errors import Place, Problem, UserError, doubt
from generator.inputs import signup_cells as cell
from generator.inputs.signup_games import Shelf
from generator.inputs.signup_people import left_out, standing
from generator.inputs.signup_rows import Entry
from generator.wording import Wording, listing


def game_named(entry: Entry, shelf: Shelf) -> str:
    return shelf.id_in(entry["game"]) or shelf.id_in(entry["scenario"]) or shelf.id_in(entry["table"])


def with_games(entries: list[Entry], shelf: Shelf, place: Place, notices: list[Problem]) -> list[Entry]:
    """Those who play a game that is on offer, each with its id as "plays". One who names none plays the table's."""
    named = [game_named(entry, shelf) for entry in entries]
    games = set(named) - {""}
    if not games:
        return _in_the_usual_game(entries, shelf, place, notices)
    usual = shelf.usual or (games.pop() if len(games) == 1 else "")
    at_table = {}
    for entry, game in zip(entries, named, strict=True):
        if entry["table"] and (game or _words(entry)):
            at_table[_table_of(entry)] = game
    playing = []
    others = defaultdict(list)
    for entry, game in zip(entries, named, strict=True):
        if not game and not _words(entry):
            game = at_table.get(_table_of(entry), usual)
        is_absent = standing(entry) not in ("", "unsure")  # which is the better reason to give
        if shelf.offers(game) or (is_absent and not game):
            playing.append(replace(entry, cells=entry.cells | {"plays": game}))
        else:
            others[game or _words(entry)].append(entry)
    for words, its_entries in others.items():
        notices += _of_another_game(words, its_entries, shelf)
    if any(shelf.id_in(entry["scenario"]) for entry in entries):
        notices += _of_adventures_without_a_game(playing, shelf)
    return playing


def _of_adventures_without_a_game(entries: list[Entry], shelf: Shelf) -> list[Problem]:
    """Where other adventures' titles name their games, one that names none of ours may be for another."""
    unnamed = {
        entry["scenario"]: entry
        for entry in reversed(entries)
        if entry["plays"] and not cell.is_blank(entry["scenario"]) and not game_named(entry, shelf)
    }
    notices = []
    for title, entry in reversed(unnamed.items()):
        cause = (
            f"'{title[:60]}' names no game that is known, and is taken as {shelf.lexicon(entry['plays']).game.title}"
        )
        notices.append(doubt(cause, "if it is for another game, take out its rows", entry.place, kind="game"))
    return notices


def _words(entry: Entry) -> str:
    """What the entry calls its game, if it has one."""
    text = entry["game"]
    return "" if cell.is_blank(text) or cell.standing_named(text) else text[:60]


def _table_of(entry: Entry) -> tuple[str, str]:
    return cell.slot_key(f"{entry['day']} {entry['slot']}"), cell.table_key(entry["table"])


def _of_another_game(words: str, entries: list[Entry], shelf: Shelf) -> list[Problem]:
    if shelf.alone:
        game = _words(entries[0]) or words or "another game"
        return left_out(entries, f"as playing {game}", "an event takes several games")
    if not words:
        remedy = Wording("fill it in, or say with {game} which game such rows play")
        return left_out(entries, "as they have no game that is known", remedy, is_sure=False)
    remedy = Wording('if it is one of yours, say so with {game} "{words}=FOLDER"', words=words)
    return left_out(entries, f"as '{words}' is not a game that is known", remedy, is_sure=False)


def _in_the_usual_game(entries: list[Entry], shelf: Shelf, place: Place, notices: list[Problem]) -> list[Entry]:
    """No row names a game that we know, so whatever they do name is taken for adventures."""
    titles = listing(repr(words) for words in dict.fromkeys(map(_words, entries)) if words)
    if not shelf.usual:
        cause = f"names no game that is known, only {titles}" if titles else "does not say which game is played"
        raise UserError(cause, Wording("give the game or its folder with {game}"), place, "game")
    if titles:
        cause = f"no row names {shelf.lexicon(shelf.usual).game.title}, so these are taken as its adventures: {titles}"
        notices.append(doubt(cause, "take out any rows that are for another game", place, kind="game"))
    return [entry.having(plays=shelf.usual, scenario=_words(entry)) for entry in entries]
