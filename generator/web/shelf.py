"""The games on offer, read again whenever their files are saved."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from threading import Event, Thread

import generator as rp
from generator.watching import changes


class Shelved:
    """Requests name it by `key`; `source` is what the server was started with.

    `edition` counts the times that its files were saved. While they have `faults`, the rest is as it last loaded.
    """

    def __init__(self, source: str, shelf: "ServedGames") -> None:
        self.source = source
        self.shelf = shelf
        self.edition = 0
        self.faults: Sequence[rp.Problem] = ()
        self._read()
        self.key = re.sub("[^A-Za-z0-9]+", "-", self.id)
        while self.key in shelf:
            self.key += "-too"

    def watch(self, stop: Event) -> None:
        for _ in islice(changes(self.folders, (), stop), 1, None):  # the first says only that it listens
            try:
                self._read()
                self.faults = ()
            except rp.UserError as error:
                self.faults = error.problems
            except Exception:  # the next save may mend it
                logging.getLogger(__name__).exception("a game could not be read")
            self.edition += 1

    def _read(self) -> None:
        game = rp.load_game(self.source)
        self.about = rp.describe(game)
        self.id: str = game.id
        self.title = game.title
        self.folders = game.folders
        self.defaults: Mapping[str, str] = game.options


class ServedGames(dict[str, Shelved]):
    def __init__(self, sources: Iterable[str]) -> None:
        for source in dict.fromkeys(sources):
            game = Shelved(source, self)
            self[game.key] = game

    def called(self, name: str) -> Shelved | None:
        for game in self.values():
            if name.strip().casefold() in (game.id.casefold(), game.title.casefold()):
                return game
        return None

    @contextmanager
    def watched(self) -> Iterator[None]:
        stop = Event()
        threads = [Thread(target=game.watch, args=(stop,), daemon=True) for game in self.values()]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            stop.set()
            for thread in threads:
                thread.join()
