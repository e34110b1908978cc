"""Whether a save may be written where it is to go."""

from pathlib import Path
from typing import Any

from generator import seals
from generator.delivery import Delivery
from generator.errors import Place, UserError
from generator.files import is_save
from generator.formula import Row, show
from generator.load.game import Game
from generator.saves.reading import read_save
from generator.saves.save import Save
from generator.saves.writing import save_text
from generator.wording import Wording


def keep(delivery: Delivery, game: Game, save: Save, path: Path, earlier: Save | None, renew: bool) -> None:
    """Have `path` hold the save. Unless forced, what is there must hold its records, or those of `earlier`.

    To `renew` is to replace other records too, as long as nobody has edited them.
    """
    if _holds(path, save):
        return  # with whatever comments its owner has added
    delivery.require(lambda: check_place(delivery, save, path, earlier, renew))
    _refuse_stray_pictures(game, save)
    # Even by force, what somebody has typed into a save is not lost.
    is_edited = is_save(path) and not delivery.is_input(path) and not seals.is_sealed(path)
    delivery.text(path, save_text(save, path.parent), keep_earlier=is_edited)


def check_place(delivery: Delivery, save: Save, path: Path, earlier: Save | None, renew: bool) -> None:
    """Raises if `keep` would be refused."""
    if delivery.force or not path.exists():
        return
    if renew and path.is_file() and seals.is_sealed(path):
        return
    there = _read(path, save)
    if there is None or not any(same_records(there, ours) for ours in (save, earlier) if ours):
        raise _in_the_way(path, renew)


def update(delivery: Delivery, game: Game, save: Save, path: Path) -> None:
    """Rewrite the save that was read. The earlier one is kept beside it."""
    _refuse_stray_pictures(game, save)
    delivery.text(path, save_text(save, path.parent), keep_earlier=True)


def same_records(one: Save, other: Save) -> bool:
    if len(one.records) != len(other.records) or _bare(dict(one.parts)) != _bare(dict(other.parts)):
        return False
    return all(_bare(first) == _bare(second) for first, second in zip(one.records, other.records, strict=True))


def same_save(one: Save, other: Save) -> bool:
    heads = [(each.game, each.seed, dict(each.options), _bare(dict(each.settings))) for each in (one, other)]
    return heads[0] == heads[1] and same_records(one, other)


def _bare(value: Any) -> Any:
    """For comparing cell by cell, where two rows would be compared by name alone."""
    if isinstance(value, Row):
        value = value.cells
    if isinstance(value, dict):
        return {name: _bare(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_bare(each) for each in value]
    return show(value)


def _holds(path: Path, save: Save) -> bool:
    there = _read(path, save)
    return there is not None and same_save(there, save)


def _read(path: Path, like: Save) -> Save | None:
    try:
        return read_save(path, like.kind) if is_save(path) else None
    except UserError:
        return None


def _in_the_way(path: Path, renew: bool) -> UserError:
    place = Place(str(path))
    if not is_save(path):
        remedy = Wording("choose another output path, or replace it with {force}")
        return UserError("is where the save would go, and is not a save", remedy, place, "force")
    remedy = Wording("print that again with {file}, choose another output path, or replace it with {force}")
    return UserError("has been edited" if renew else "holds other records", remedy, place, "force")


def _refuse_stray_pictures(game: Game, save: Save) -> None:
    """A save is trusted as the user's own, so a game must not get the path of some other picture into one."""
    for record in save.records:
        image = show(record.get("image"))
        if image and Path(image) not in save.pictures:
            try:
                game.file(image)
            except UserError as error:
                raise error.about(show(record.get("name"))[:60]) from None
