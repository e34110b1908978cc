"""A site is rolled into a save, and printed from one. So a new site and an edited one go the same way."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean
from typing import cast

from generator import limits
from generator.engine.run import Values
from generator.errors import Problem, UserError, doubt, suggest
from generator.formula import Row, Stream, Value, listed, show
from generator.load.adventure import ROOM, SITE
from generator.load.game import Game
from generator.load.names import reach
from generator.saves.save import SIGNUP, RecordPlaces, Save
from generator.sites.judge import Judge
from generator.sites.layout import lay_out
from generator.sites.muster import Muster
from generator.sites.site import RoomFight, Site
from generator.sites.stocking import WALLS, Stocker
from generator.sites.written import TypedRoom, read_rooms

FEWEST_ROOMS, MOST_ROOMS = 6, 12
_ROOM_KEYS = {*WALLS, "features", "concealed", "foes", "role", "marks", "_rolls"}
_SIZING_KEYS = {"fight", "band"}  # spent when a room is rolled


def with_party(save: Save, party: Sequence[Values]) -> Save:
    """The save keeps its own copy, so that the odds can be worked out again after an edit."""
    rows = [Row({key: value for key, value in each.items() if key not in (SIGNUP, "image")}) for each in party]
    return replace(save, parts={**save.parts, "party": [*rows]})


class Builder:
    """Makes and reads the saves of one party's sites."""

    def __init__(self, game: Game, save: Save) -> None:
        self.game = game
        party = _records(save, "party")
        limits.check_count(len(party), "party", limits.FIGHTERS)
        levels = [each.get("level") for each in party]
        self.level = round(mean(level if isinstance(level, int) else 1 for level in levels))
        self.party_size = len(party)
        self.judge = Judge(game, party) if game.spec.fight.node is not None else None

    def rolled(self, save: Save, count: int | None) -> Save:
        if count is None:
            dice = Stream(f"{save.seed}/rooms")
            count = FEWEST_ROOMS - 2 + dice.die(4) + dice.die(4)
        story, rooms = Stocker(self.game, save.seed, self.level, self.party_size).roll(count)
        return self._mustered(save, story, rooms)

    def rolled_again(self, save: Save, numbers: Sequence[int]) -> Save:
        stocker = Stocker(self.game, save.seed, self.level, self.party_size)
        story = _story(save)
        rooms = rooms_of(save)
        for index, room in enumerate(rooms):
            if int(show(room["number"])) in numbers:
                rooms[index] = stocker.again(story, rooms, room)
        return self._mustered(save, story, rooms)

    def _mustered(self, save: Save, story: Values, rooms: list[Values]) -> Save:
        muster = Muster(self.game, save.seed, self.judge, save.records)
        sized: list[Value] = []
        for room in rooms:
            room = muster.size(room, listed(story.get("muscle")))
            muster.place(room)
            sized.append(Row(room))
        parts: Values = {"site": Row(story), "rooms": sized, "party": save.parts["party"]}
        return replace(save, parts=parts, records=muster.cards())

    def site(self, save: Save) -> Site:
        """Its cards follow its rooms, whatever has been typed there."""
        typed = _typed_rooms(save)
        rooms, links = read_rooms(typed)
        try:
            plan = lay_out(rooms, links, save.seed)
        except UserError as error:
            raise error.at(typed[0].place) from None
        muster = Muster(self.game, save.seed, self.judge, save.records)
        records = {}
        fights = {}
        for room, (values, place) in zip(rooms, typed, strict=True):
            records[room.number] = record = {**values, "number": room.number}
            try:
                if foes := muster.place(record):
                    fights[room.number] = RoomFight(
                        muster.counts(record), self.judge.odds(foes) if self.judge else None
                    )
            except UserError as error:
                raise error.at(place) from None
        cards = muster.cards()
        killers = self.judge.killers(cards) if self.judge else []
        in_order = [records[number] for number in sorted(records)]
        return Site(_story(save), in_order, plan, fights, cards, self.party_size, self.level, killers)


def doubts(game: Game, save: Save) -> list[Problem]:
    """About keys that were typed into a save, and that nothing reads."""
    found = _strange_keys(save.part_places.get("site", ()), reach(game, SITE))
    return found + _strange_keys(save.part_places.get("rooms", ()), (reach(game, ROOM) | _ROOM_KEYS) - _SIZING_KEYS)


def _typed_rooms(save: Save) -> list[TypedRoom]:
    places = save.part_places.get("rooms")
    return [TypedRoom(room, places[index].start if places else None) for index, room in enumerate(rooms_of(save))]


def rooms_of(save: Save) -> list[Values]:
    return _records(save, "rooms")


def _story(save: Save) -> Values:
    story = save.parts.get("site")
    if not isinstance(story, Row):
        raise UserError("this save has no `site` with a title and a story", "restore it", setting="file")
    return cast(Values, dict(story.cells))


def _records(save: Save, part: str) -> list[Values]:
    rows = save.parts.get(part)
    if not (rows and isinstance(rows, list)):
        raise UserError(f"this save has no list of `{part}`", "restore it", setting="file")
    return [cast(Values, dict(row.cells)) for row in rows if isinstance(row, Row)]


def _strange_keys(records: Sequence[RecordPlaces], known: set[str]) -> list[Problem]:
    found = []
    for record in records:
        for key, place in record.values.items():
            if key not in known:
                found.append(doubt(f"the game does not print '{key}'", suggest(key, known), place, kind="edit"))
    return found
