"""The games that a sign-up list can name."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches

from generator.engine.wish_fields import Lexicon
from generator.load.game import Game
from generator.load.loading import load_game
from generator.load.merge import shipped_games
from generator.phrases import plain, squashed

_MOST_WORDS = 6  # in a game's name


class Shelf:
    """`games` are the user's own choice, and outrank the shipped ones, which are loaded when a row names them.

    `named` gives the game for other words, such as an adventure's title. With `alone`, only the first game is played.
    """

    def __init__(
        self,
        games: Sequence[Game] = (),
        named: Mapping[str, Game] | None = None,
        *,
        alone: bool = False,
        load: Callable[[str], Game] = load_game,
    ) -> None:
        self.usual = games[0].id if games else ""  # for a row that names none
        self.alone = alone
        self.load = load
        self.lexicons = {game.id: Lexicon(game) for game in (*games, *(named or {}).values())}
        self._ids = {squashed(name): name for name in shipped_games()}
        for game in reversed(games):  # house rules also answer to the game that they extend
            self._ids |= {squashed(folder.resolve().name): game.id for folder in game.folders}
        for game in (*(named or {}).values(), *reversed(games)):
            self._ids |= {squashed(game.title): game.id, squashed(game.id): game.id}
        self._ids |= {squashed(words): game.id for words, game in (named or {}).items()}
        self._found: dict[str, str] = {}

    def id_in(self, text: str) -> str:
        """The id of the game that the text names, as in "Oldheads: The Sunken Mill"; or nothing."""
        if text not in self._found:
            self._found[text] = self._search(text)
        return self._found[text]

    def is_title(self, text: str) -> bool:
        """Whether it names a game and says no more."""
        return squashed(text) in self._ids

    def offers(self, game: str) -> bool:
        return bool(game) and (not self.alone or game == self.usual)

    def lexicon(self, game: str) -> Lexicon:
        if game not in self.lexicons:
            self.lexicons[game] = Lexicon(self.load(game))
        return self.lexicons[game]

    def put(self, game: Game) -> None:
        """In place of the game of its id."""
        self.lexicons[game.id] = Lexicon(game)

    def _search(self, text: str) -> str:
        runs = [squashed(text)]
        for words in (plain(text).split(), plain(text.replace("&", "n")).split()):
            for length in range(_MOST_WORDS, 0, -1):
                runs += ("".join(words[start : start + length]) for start in range(len(words) - length + 1))
        known = [run for run in runs if run and run in self._ids]
        known = known or get_close_matches(runs[0], self._ids, n=1, cutoff=0.85)
        return self._ids[known[0]] if known else ""
