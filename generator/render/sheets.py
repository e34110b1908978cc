"""A pack's pieces: character sheets, referees' pages and the list of who sits where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from generator import limits
from generator.engine.party import as_row
from generator.engine.run import Values
from generator.errors import Problem, UserError, note
from generator.formula import Scope, Value, show
from generator.load.panels import View
from generator.phrases import unaccented
from generator.render.composer import Composer
from generator.render.design import Design
from generator.render.page_kind import SHEETS
from generator.render.piece import Piece
from generator.render.piece_view import foot_parts
from generator.render.sheet_view import sheet_view
from generator.render.words import clean, dotted, unlinked

UNSEATED: Values = {"player": "", "table": ""}
_FITS = ("", "tight")
_SHEET_FITS = (*_FITS, "tight full")  # the last has a slim border, which leaves more room
_SIDE_BY_SIDE = 6  # characters across a referee's page
# More than this, unseated or at one table, is a crowd and gets a list.
_LARGEST_PARTY = 12
_LARGEST_TABLE = 24
_LIST_ROWS = 28
_LIST_COLUMNS = 8  # beside the number and the name
_BRIEF = 14  # letters in a value that such a list has room for


@dataclass(frozen=True)
class SheetMaker:
    design: Design
    seed: str
    title: str
    fillable: bool

    def blank(self) -> Piece:
        game = self.design.game
        view = sheet_view(self.design, game.scope({"blank": True}, "character"), self.seed)
        if self.title:
            view["seat"] = [clean(self.title)]
        view["foot"] = dotted(*foot_parts(self.design, seed=""))
        return self._sheet(view, game.labels["sheet"], game.labels["sheet"], 0)

    def sheet(self, record: Values, under_table: bool) -> Piece:
        game = self.design.game
        name = show(record.get("name"))
        player = show(record.get("player"))
        number = record["number"]
        numbered = f"{game.labels['number']} {number}"
        called = f"{name[:60]} ({numbered})"
        try:
            view = sheet_view(self.design, self._scope(record | {"blank": False}), self.seed)
        except UserError as error:
            raise error.about(called) from None
        seat = [self.title, self._table_name(show(record.get("table")))]
        bookmark = f"{number}. {name}"
        if player:
            seat.append(f"{game.labels['player']}: {player}")
            bookmark += f" ({player})"
        if (pronouns := show(record.get("pronouns"))) not in player:
            seat.append(pronouns)
        view["seat"] = [clean(part) for part in seat if part]
        view["foot"] = self._foot(numbered)
        return replace(
            self._sheet(view, called, name, number),
            bookmark=(2 if under_table else 1, bookmark),
            number=number if isinstance(number, int) else None,
            player=clean(player),
        )

    def referee(self, table: str, records: Sequence[Values]) -> Iterator[Piece]:
        game = self.design.game
        composer = Composer(game, self.seed, pages=len(records) + limits.PIECE_PAGES)
        party: list[Value] = [as_row(game, UNSEATED | record) for record in records]
        heads = list(game.spec.referee.columns)
        people = []
        for record, row in zip(records, party, strict=True):
            scope = self._scope(record | {"party": party}).bind(it=row)
            person: View = {key: clean(show(record.get(key))) for key in ("number", "name", "player")}
            person["cells"] = [composer.inline(text, scope) for text in game.spec.referee.columns.values()]
            people.append(person)
        title = self._table_name(table) or game.labels["referee"]
        if len(records) > (_LARGEST_TABLE if table else _LARGEST_PARTY):
            yield from self._crowd(title, heads, people)
            return
        groups = ceil(len(people) / _SIDE_BY_SIDE)
        across = ceil(len(people) / groups)
        width = SHEETS.width(self.design.printer)
        html = self.design.render(
            SHEETS,
            "referee.html",
            title=clean(title),
            kicker=dotted(game.title, self.title, game.labels["referee"] if table else ""),
            heads=heads,
            groups=[people[start : start + across] for start in range(0, len(people), across)],
            panels=composer.panels(game.spec.referee.panels, game.scope({"party": party}), width),
            foot=self._foot(),
        )
        yield Piece(
            title[:60],
            unlinked(html),
            _FITS,
            runs_on_loose=True,
            if_runs_on=self._runs_on(title[:60], title),
            bookmark=(1, title),
            fresh=True,
            summary=True,
            subject=title,
        )

    def seating(self, records: Sequence[Values]) -> Iterator[Piece]:
        labels = self.design.game.labels
        columns = {}
        for label, key in (("player", "player"), ("character", "name"), ("table", "table"), ("number", "number")):
            if any(record.get(key) for record in records):
                columns[key] = labels[label]
        rows = []
        for record in records:
            rows.append([clean(show(record.get(key))) for key in columns])
        rows.sort(key=lambda row: (not row[0], unaccented(row[0])))
        yield from self._listing(labels["seating"], list(columns.values()), rows)

    def _scope(self, record: Values) -> Scope:
        """A character that was saved before its game had some field has nothing in it."""
        procedure = self.design.game.procedure("character")
        empty = {name: column.blank for name, column in procedure.fields.items() if name not in procedure.derive}
        return self.design.game.scope(UNSEATED | empty | record, "character")

    def _sheet(self, view: View, called: str, subject: str, number: object) -> Piece:
        view = view | {"fillable": self.fillable, "prefix": f"c{number}"}
        return Piece(
            called,
            unlinked(self.design.render(SHEETS, "sheet.html", sheet=view)),
            _SHEET_FITS if view["framed"] else _FITS,
            runs_on_loose=True,
            if_runs_on=self._runs_on(called, subject),
            stretches=self.fillable,
            subject=subject,
        )

    def _runs_on(self, called: str, subject: str) -> Problem:
        cause = f"{called} does not fit one page on {self.design.printer.paper.title()} paper, and runs on"
        return note(cause, kind="overflow", subject=subject)

    def _crowd(self, title: str, heads: Sequence[str], people: Sequence[View]) -> Iterator[Piece]:
        """A line for each, with those of the referee's columns that are brief."""
        labels = self.design.game.labels
        brief = []
        for column in range(len(heads)):
            if all(len(person["cells"][column]) <= _BRIEF for person in people):
                brief.append(column)
        del brief[_LIST_COLUMNS:]
        rows = []
        for person in people:
            rows.append([person["number"], person["name"], *(person["cells"][column] for column in brief)])
        yield from self._listing(title, [labels["number"], labels["name"], *(heads[column] for column in brief)], rows)

    def _listing(self, title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[Piece]:
        """A page at a time, so that a long list needs no more memory than a short one."""
        widths = [3 + min(26, max(map(len, column))) for column in zip(heads, *rows, strict=True)]
        for start in range(0, len(rows), _LIST_ROWS):
            html = self.design.render(
                SHEETS,
                "listing.html",
                title=clean(title),
                kicker=dotted(self.design.game.title, self.title),
                heads=heads,
                shares=[round(100 * width / sum(widths), 2) for width in widths],
                rows=rows[start : start + _LIST_ROWS],
                foot=self._foot(),
            )
            is_first = start == 0
            bookmark = (1, title) if is_first else None
            yield Piece(title[:60], html, _FITS, bookmark=bookmark, fresh=is_first, summary=True, subject=title)

    def _foot(self, *more: str) -> str:
        return dotted(*foot_parts(self.design, self.seed), *more)

    def _table_name(self, table: str) -> str:
        label = self.design.game.labels["table"]
        if not table or table.casefold().startswith(label.casefold()):
            return table
        return f"{label} {table}"
