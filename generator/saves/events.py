"""An event's save is a pack's in form, but each character also names its game."""

from dataclasses import replace

from generator.errors import UserError
from generator.formula import Row, show
from generator.saves.save import SIGNUP, Save, SaveKind

EVENT = SaveKind("event", "seats", "character")
EVENT_FILE = "event.yaml"


def by_game(save: Save) -> dict[str, Save]:
    """The part of a save, as it was read, for each game's id. Its options are named GAME.OPTION."""
    positions: dict[str, list[int]] = {}
    for at, record in enumerate(save.records):
        signup = record.get(SIGNUP)
        name = signup.cells.get("game") if isinstance(signup, Row) else None
        if not name or callable(name):
            remedy = f"put `{SIGNUP}: {{game: NAME}}` in it, as the others have"
            raise UserError("this character does not say which game it is for", remedy, save.places[at].start)
        positions.setdefault(show(name), []).append(at)
    return {name: _part(save, name, its_positions) for name, its_positions in positions.items()}


def _part(save: Save, game: str, positions: list[int]) -> Save:
    options = {}
    for name, choice in save.options.items():
        if name.startswith(f"{game}."):
            options[name.removeprefix(f"{game}.")] = choice
    records = [save.records[at] for at in positions]
    return replace(save, game=game, options=options, records=records, places=[save.places[at] for at in positions])
