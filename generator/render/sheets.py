"""A pack's pieces: character sheets, referees' pages and the list of who sits where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.engine.party import as_row
from generator.engine.run import Values
from generator.errors import UserError
from generator.formula import Scope, show
from generator.render import art
from generator.render.design import Design
from generator.render.layout import Piece
from generator.render.panels import Composer, View
from generator.render.words import clean, unlinked

_FITS = ("", "tight")
_SIDE_BY_SIDE = 6  # characters across a referee's page
_LARGEST_PARTY, _LARGEST_TABLE = 12, 24  # more than this, unseated or at one table, is a crowd and gets a list
_LIST_ROWS = 28
_BRIEF = 14  # letters in a value that such a list has room for


def sheet_view(design: Design, scope: Scope, seed: str, own_pictures: bool = False) -> View:
    game, values = design.game, scope.record.values
    is_blank = bool(values.get("blank"))
    art_seed = f"{seed}/{show(values.get('number'))}/{show(values.get('name'))}"

    def draw(motif: str) -> str:
        return "" if is_blank else art.device(game.spec.look.style, art_seed, motif)

    view = design.view(
        game.spec.sheet, Composer(game, seed, is_blank), scope, design.width("sheets"), draw, own_pictures
    )
    return view | {"blank": is_blank, "seat": [], "foot": game.title, "fillable": False, "prefix": ""}


@dataclass(frozen=True)
class SheetMaker:
    design: Design
    seed: str
    title: str
    fillable: bool
    own_pictures: bool = False

    def _foot(self, *more: str) -> str:
        game = self.design.game
        return clean(" · ".join(filter(None, (game.title, f"{game.labels['seed']} {self.seed}", *more))))

    def _table_name(self, table: str) -> str:
        label = self.design.game.labels["table"]
        return table if not table or table.casefold().startswith(label.casefold()) else f"{label} {table}"

    def _piece(self, name: str, view: View, number: object) -> Piece:
        html = self.design.render("sheet.html", sheet=view | {"fillable": self.fillable, "prefix": f"c{number}"})
        return Piece(name, unlinked(html), _FITS, runs_on_loose=True, stretches=self.fillable)

    def blank(self) -> Piece:
        game = self.design.game
        view = sheet_view(self.design, game.scope({"blank": True}, "character"), self.seed)
        return self._piece(game.labels["sheet"], view | {"seat": [clean(self.title)] * bool(self.title)}, 0)

    def sheet(self, record: Values, under_table: bool) -> Piece:
        game, labels = self.design.game, self.design.game.labels
        name, player = show(record.get("name")), show(record.get("player"))
        number = f"{labels['number']} {record['number']}"
        try:
            scope = game.scope({"player": "", "table": ""} | record | {"blank": False}, "character")
            view = sheet_view(self.design, scope, self.seed, self.own_pictures)
        except UserError as error:
            raise error.about(f"{name[:60]} ({number})") from None
        seat = (self.title, self._table_name(show(record.get("table"))), f"{labels['player']}: {player}" * bool(player))
        view |= {"seat": [clean(part) for part in seat if part], "foot": self._foot(number)}
        bookmark = f"{record['number']}. {name}" + f" ({player})" * bool(player)
        piece = self._piece(f"{name[:60]} ({number})", view, record["number"])
        return replace(piece, bookmark=(2 if under_table else 1, bookmark))

    def referee(self, table: str, records: Sequence[Values]) -> Iterator[Piece]:
        game, labels = self.design.game, self.design.game.labels
        composer = Composer(game, self.seed, pages=len(records) + 24)
        party = [as_row(game, {"player": "", "table": ""} | record) for record in records]
        heads, people = list(game.spec.referee.columns), list[View]()
        for record, row in zip(records, party, strict=True):
            scope = game.scope({"player": "", "table": ""} | record | {"party": list(party)}, "character").bind(it=row)
            cells = [composer.inline(text, scope) for text in game.spec.referee.columns.values()]
            people.append(
                {key: clean(show(record.get(key))) for key in ("number", "name", "player")} | {"cells": cells}
            )
        title = self._table_name(table) or labels["referee"]
        if len(records) > (_LARGEST_TABLE if table else _LARGEST_PARTY):
            brief = [at for at in range(len(heads)) if all(len(each["cells"][at]) <= _BRIEF for each in people)][:8]
            rows = [[each["number"], each["name"], *(each["cells"][at] for at in brief)] for each in people]
            yield from self._listing(title, [labels["number"], labels["name"], *(heads[at] for at in brief)], rows)
            return
        across = -(-len(people) // -(-len(people) // _SIDE_BY_SIDE))
        html = self.design.render(
            "referee.html",
            title=clean(title),
            kicker=clean(" · ".join(filter(None, (game.title, self.title, labels["referee"] * bool(table))))),
            heads=heads,
            groups=[people[start : start + across] for start in range(0, len(people), across)],
            panels=composer.panels(
                game.spec.referee.panels, game.scope({"party": list(party)}), self.design.width("sheets")
            ),
            foot=self._foot(),
        )
        yield Piece(
            title[:60], unlinked(html), _FITS, runs_on_loose=True, bookmark=(1, title), fresh=True, summary=True
        )

    def seating(self, records: Sequence[Values]) -> Iterator[Piece]:
        labels = self.design.game.labels
        columns = {"player": "player", "character": "name", "table": "table", "number": "number"}
        columns = {label: key for label, key in columns.items() if any(record.get(key) for record in records)}
        rows = [[clean(show(record.get(key))) for key in columns.values()] for record in records]
        rows.sort(key=lambda row: (not row[0], row[0].casefold()))
        yield from self._listing(labels["seating"], [labels[label] for label in columns], rows)

    def _listing(self, title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[Piece]:
        """A page at a time, so that a long list needs no more memory than a short one."""
        longest = [3 + min(26, max(len(row[at]) for row in [heads, *rows])) for at in range(len(heads))]
        shares = [round(100 * each / sum(longest), 2) for each in longest]
        kicker = clean(" · ".join(filter(None, (self.design.game.title, self.title))))
        for start in range(0, len(rows), _LIST_ROWS):
            page = {"heads": heads, "shares": shares, "rows": rows[start : start + _LIST_ROWS], "foot": self._foot()}
            html = self.design.render("listing.html", title=clean(title), kicker=kicker, **page)
            yield Piece(title[:60], html, _FITS, bookmark=None if start else (1, title), fresh=not start, summary=True)
