"""Jobs whose records are saved beside their PDF, and can be taken up again."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias
from zlib import crc32

from generator import products
from generator.delivery import Delivery
from generator.engine.run import Values
from generator.errors import Place, Problem, UserError, note
from generator.files import is_save
from generator.load.game import Game
from generator.products.job import Job, PrintRun, Written
from generator.products.records import as_json, numbers, plain
from generator.saves import keeping
from generator.saves.proofreading import proofread
from generator.saves.reading import OtherSaveError, read_save
from generator.saves.save import Save, SaveKind
from generator.saves.writing import lists_last
from generator.wording import Wording

Numbers: TypeAlias = str | int | Iterable[int]  # as 7, [7, 12] or "7,12-18"
_LONGEST_RANGES = 40  # letters in a file's name


@dataclass(kw_only=True)
class SavedJob(Job):
    """`_source` is the save that it was read from, and `_earlier` what that held, if it has changed."""

    _save: Save
    _source: Path | None = None
    _earlier: Save | None = None
    _only: Sequence[int] = ()

    @property
    def records(self) -> list[dict[str, Any]]:
        return [plain(self.game, lists_last(record)) for record in self._chosen()]

    def json(self) -> str:
        return as_json(self.game, self.seed, self._save.kind.key, self.records)

    def default_path(self) -> Path:
        whole = self._source.with_suffix(".pdf") if self._source else super().default_path()
        if self._only:
            return whole.with_name(f"{whole.stem}-only-{in_ranges(self._only)}.pdf")
        return whole

    def _chosen(self) -> list[Any]:
        only = set(self._only)
        return [record for record in self._save.records if not only or record["number"] in only]

    def _pictures(self) -> Collection[Path]:
        return self._save.pictures

    def _stage(self, path: str | Path | None, run: PrintRun) -> list[Written]:
        target = self._target(path, run.printer)
        beside = self._stage_save(target, run)  # first, since it may be refused
        return [*self._print(target, run), *self._stage_update(run.delivery), *beside]

    def _stage_save(self, target: Path, run: PrintRun) -> list[Written]:
        """Nothing is saved for a reprint of some of the records, or where the save was read from."""
        stem = target.stem if target.suffix.lower() == ".pdf" else target.name
        path = target.with_name(f"{stem}.yaml")
        if self._only or (self._source and path.exists() and path.samefile(self._source)):
            return []
        if run.delivery.is_input(path) or self._is_game_file(path):
            path = path.with_suffix(f".{self._PRODUCT}.yaml")
        keeping.keep(run.delivery, self.game, self._save, path, self._earlier, run.renew)
        return [self._saved_at(path)]

    def _stage_update(self, delivery: Delivery) -> list[Written]:
        if not (self._source and self._earlier):
            return []
        keeping.update(delivery, self.game, self._save, self._source)
        return [self._saved_at(self._source)]

    def _delivered(self, delivery: Delivery, written: list[Written]) -> list[Written]:
        self._earlier = None
        return super()._delivered(delivery, written)

    def _is_game_file(self, path: Path) -> bool:
        inside = any(path.resolve().is_relative_to(folder.resolve()) for folder in self.game.folders)
        return inside and path.exists() and not is_save(path)

    def _saved_at(self, path: Path) -> Written:
        return Written(path, 0, Wording("The save: edit it if you like, and print it again with {file}."))


def reopen(game: Game, path: Path, kind: SaveKind, seed: str | int | None, notices: list[Problem]) -> tuple[Game, Save]:
    """The save, and the game under the options that it was rolled with, unless the user has chosen others."""
    return proofread(game, read_own_save(path, kind, seed, notices), path, notices)


def read_own_save(path: Path, kind: SaveKind, seed: str | int | None, notices: list[Problem]) -> Save:
    """As it was typed. Another product's save is refused by name."""
    try:
        save = read_save(path, kind)
    except OtherSaveError as error:
        raise _whose(path, error) from None
    if seed is not None and str(seed) != save.seed:
        notices.append(note(Wording("{seed} is not used: {path} has its own, '{own}'", path=path, own=save.seed)))
    return save


def _whose(path: Path, error: OtherSaveError) -> UserError:
    kinds = [kind for name in products.NAMES if (kind := products.product(name).save)]
    for kind in sorted(kinds, key=lambda kind: not kind.parts):  # an adventure has foes too, but is no deck
        if (kind.parts or [kind.key])[0] in error.keys:
            name = kind.product
            article = "an" if name[0] in "aeiou" else "a"
            return UserError(f"is a saved {name}", f"print it as {article} {name}", Place(str(path)), "file")
    return error


def only_these(only: Numbers | None, records: list[Values], setting: str = "only") -> list[int]:
    if only is None:
        return []
    present = {record["number"] for record in records}
    typed = only if isinstance(only, str | int) else ",".join(map(str, only))
    chosen = numbers(typed, setting, max(number for number in present if isinstance(number, int)))
    if missing := [number for number in chosen if number not in present]:
        raise UserError(f"there is no number {missing[0]}", "use the numbers printed on the pages", setting=setting)
    return sorted(chosen)


def in_ranges(chosen: Sequence[int]) -> str:
    """As 7,12-18. A long list is cut short and summed up, so that each choice still has a file of its own."""
    parts = []
    for _, pairs in groupby(enumerate(chosen), lambda pair: pair[1] - pair[0]):
        first, *rest = [number for _, number in pairs]
        parts.append(f"{first}-{rest[-1]}" if rest else str(first))
    text = ",".join(parts)
    if len(text) <= _LONGEST_RANGES:
        return text
    return f"{text[:30].rpartition(',')[0]},etc-{crc32(text.encode()):08x}"
