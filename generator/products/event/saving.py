"""An event into its one save and out of it, with the games and the referees that the settings name."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.engine.run import Values
from generator.errors import Problem, UserError
from generator.files import CONTENT
from generator.formula import Row, Value, show
from generator.inputs.signup_games import Shelf
from generator.load.game import Game
from generator.load.loading import load_game, with_options
from generator.load.merge import shipped_games
from generator.products.event.tables import EventTable, Where
from generator.products.pregens import pairs_of
from generator.products.records import GameLike
from generator.products.seating import Member, asked, members_of
from generator.saves.events import EVENT, by_game
from generator.saves.proofreading import proofread
from generator.saves.save import SIGNUP, Save
from generator.wording import Wording


def game_setting(given: GameLike) -> str:
    """GAME or WORDS=GAME, with any folder in full, so that the save finds it from anywhere."""
    if isinstance(given, Game):
        folder = given.folders[0]
        return (
            given.id
            if given.id in shipped_games() and len(given.folders) == 1 and _is_shipped(folder)
            else str(folder.resolve())
        )
    words, game = _split(str(given))
    if Path(game).is_dir() and (game not in shipped_games() or isinstance(given, Path)):
        game = str(Path(game).resolve())
    return f"{words}={game}" if words else game


def _is_shipped(folder: Path) -> bool:
    return folder.resolve().parent == CONTENT.resolve()


def _split(setting: str) -> tuple[str, str]:
    if Path(setting).is_dir():
        return "", setting
    words, _, game = setting.rpartition("=")
    return words.strip(), game.strip()


def shelf_of(settings: Sequence[str], options: Mapping[str, str], loaded: Sequence[Game] = ()) -> Shelf:
    """Each game takes those of the `options` that it has."""
    games = {game_setting(game): game for game in loaded}

    def load(name: str) -> Game:
        if name not in games:
            game = load_game(name)
            own = {option: choice for option, choice in options.items() if option in game.spec.options}
            games[name] = with_options(game, own) if own else game
        return games[name]

    pairs = [_split(setting) for setting in settings]
    plain = [load(game) for words, game in pairs if not words]
    named = {words: load(game) for words, game in pairs if words}
    ids = [game.id for game in games.values()]
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise UserError(f"two of the games are in folders called '{twice}'", "rename one", setting="game")
    return Shelf(plain, named, load=load)


def reopened(save: Save, path: Path, shelf: Shelf, notices: list[Problem]) -> list[Member]:
    """The saved characters, proofread. The shelf gets their games, under the options that they were rolled with."""
    members = []
    for name, part in by_game(save).items():
        if name not in shelf.lexicons and name not in shipped_games():
            remedy = Wording("give its folder with {game}")
            raise UserError(f"the game '{name}' is not known", remedy, part.places[0].start, "game")
        game, part = proofread(shelf.lexicon(name).game, part, path, notices)
        shelf.put(game)
        members += members_of(game, part.records)
    return members


def saved_referees(save: Save) -> dict[Where, str]:
    listed = save.settings.get("referees")
    rows = map(pairs_of, listed if isinstance(listed, list) else [])
    return {Where(*(row.get(key, "") for key in Where._fields)): row.get("referee", "") for row in rows}


def save_of(earlier: Save, settings: Mapping[str, Value], tables: Sequence[EventTable]) -> Save:
    games = {table.game.id: table.game for table in tables}
    options: dict[str, str] = {}
    for game in games.values():
        options |= {f"{game.id}.{name}": choice for name, choice in game.options.items()}
    referees: list[Value] = [
        Row(table.where._asdict() | {"referee": table.referee}) for table in tables if table.referee
    ]
    records: list[Values] = []
    pictures = set(earlier.pictures)
    for table in tables:
        for member in (*table.players, *table.spares):
            records.append(member.record | {SIGNUP: Row({"game": table.game.id} | asked(member.record))})
            if (image := show(member.record.get("image"))) and Path(image) not in pictures:
                table.game.file(image)  # refuses one from outside the game's folder
                pictures.add(Path(image))
    settings = {**settings, "referees": referees}
    return Save(EVENT, ", ".join(sorted(games)), earlier.seed, options, settings, records, frozenset(pictures))
