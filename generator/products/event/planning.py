"""From an event's save and its list to a character for every seat."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from generator import limits
from generator.engine.party import Casting, Seat
from generator.errors import Place, Problem, UserError, suggest
from generator.formula import Value, show
from generator.inputs.roster import read_roster
from generator.inputs.signup_columns import ListColumn
from generator.load.game import Game
from generator.products.choosing import Chosen, Selection
from generator.products.enrolment import enrol
from generator.products.event.saving import reopened, saved_referees, shelf_of
from generator.products.event.tables import EventTable, referees_of, seats_for, tables_of
from generator.products.pregens import pairs_of, seating_for, table_size_of, texts_of
from generator.products.records import Progress, counter
from generator.products.seating import Member, Seating, members_of, number_of
from generator.saves.save import Save

USUAL_SPARES = 1
_MOST_SPARES = 12


class Planner:
    """`members` are the characters so far, and `rows` the line of the list for each one's number."""

    def __init__(
        self,
        earlier: Save,
        settings: Mapping[str, Value],
        options: Mapping[str, str],
        loaded: Sequence[Game],
        notices: list[Problem],
        progress: Progress | None,
    ) -> None:
        self.earlier = earlier
        self.settings = settings
        self.options = options
        self.notices = notices
        self.progress = progress
        self.shelf = shelf_of(texts_of(settings.get("game")), options, loaded)
        self.members: list[Member] = []
        self.referees = saved_referees(earlier)
        self.columns: list[ListColumn] = []
        self.rows: dict[int, Place] = {}

    def take_up(self, path: Path) -> None:
        self.members = reopened(self.earlier, path, self.shelf, self.notices)

    def enrol(self, path: Path, columns: Mapping[str, str] | None) -> None:
        size = table_size_of(self.settings)
        spares = self._spares()
        roster = read_roster(path, self.shelf, columns, pairs_of(self.earlier.settings.get("columns")))
        self.notices += roster.notices
        self.columns = roster.columns
        enrolment = enrol(roster.signups, roster.referees, self.members, size, self.notices, always_seated=True)
        self.referees = referees_of(enrolment, self.notices)
        self.rows = {player.number: player.signup.place for player in enrolment.players}
        seats = seats_for(enrolment, self.members, self._seatings([each.game for each in roster.signups]), spares)
        limits.check_count(len(seats), "spares")
        self._cast(seats)

    def roll_again(self, chosen: Chosen, is_new_level: bool) -> None:
        again = Selection(chosen, self.members, "reroll").numbers
        seatings = self._seatings([member.signup.game for member in self.members])
        seats = []
        for member in self.members:
            seating = seatings[member.signup.game]
            if number_of(member.record) in again:
                seats.append((member.signup.game, seating.again(member.record, is_new_level)))
            else:
                seats.append((member.signup.game, seating.unchanged(member.record)))
        self._cast(seats)

    def tables(self) -> list[EventTable]:
        games = {name: self._game(name) for name in {member.signup.game for member in self.members}}
        offered = {option for game in games.values() for option in game.spec.options}
        for option in self.options.keys() - offered:
            raise UserError(f"none of the games has an option '{option}'", suggest(option, offered), setting="options")
        return tables_of(self.members, games, self.referees)

    def _game(self, name: str) -> Game:
        return self.shelf.lexicon(name).game

    def _spares(self) -> int:
        spares = self.settings.get("spares", USUAL_SPARES)
        if not isinstance(spares, int) or not 0 <= spares <= _MOST_SPARES:
            raise UserError(f"a table cannot have {show(spares)} spares", f"give 0 to {_MOST_SPARES}", setting="spares")
        return spares

    def _seatings(self, games: Sequence[str]) -> dict[str, Seating]:
        return {name: seating_for(self._game(name), self.settings, self.notices) for name in dict.fromkeys(games)}

    def _cast(self, seats: Sequence[tuple[str, Seat]]) -> None:
        advance = counter(self.progress, "Rolling", len(seats))
        by_game = defaultdict(list)
        for name, seat in seats:
            by_game[name].append(seat)
        members = []
        for name, its_seats in by_game.items():
            retired = [member.record for member in self.members if member.signup.game == name]
            records = Casting(self._game(name), self.earlier.seed, advance, self.notices).cast(its_seats, retired)
            members += members_of(self._game(name), records)
        self.members = members
