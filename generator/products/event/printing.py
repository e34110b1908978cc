"""An event's folder: a file for each table, the extras, the master list, the changes and the copy room's page."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from generator import press
from generator.errors import note
from generator.files import slug
from generator.formula import show
from generator.inputs.signup_cells import table_number
from generator.load.game import Game
from generator.phrases import unaccented
from generator.products.event.extras import EXTRAS, table_seed
from generator.products.event.leaves import Handout, Leaves, gathered
from generator.products.event.tables import EventTable, Where
from generator.products.job import PrintRun, Written
from generator.products.pregens import slot_name
from generator.products.records import counter
from generator.products.seating import number_of
from generator.render.event_pages import LISTS, EventPages, Listed, Seated, ToCopy
from generator.render.piece import Piece
from generator.render.typeset import Typesetter
from generator.render.words import dotted
from generator.wording import counted

if TYPE_CHECKING:
    from generator.products.event import Event

CHANGES = "changes.pdf"
_MOST_LINES = 32  # on the copy room's page
_FINISH = {"home": "Fold the sign; cut pairs apart", "large": "Fold the sign", "pages": "Fold the sign"}


@dataclass(frozen=True)
class _File:
    """`groups` are ever wider names for the files like it, for when the copy room's page cannot list each."""

    written: Written
    finish: str = ""
    groups: tuple[str, str] = ("", "")
    copies: int = 1
    on_card: bool = False


class Folder:
    def __init__(self, event: "Event", path: Path, run: PrintRun, scratch: Path) -> None:
        self.event = event
        self.path = path
        self.run = run
        self.printer = replace(run.printer, layout=run.printer.layout or "home")
        self.scratch = scratch
        self.stems = _stems(event._tables)
        self._turns = count()
        self.leaves = self._lay_out()

    def reprint(self, name: str) -> Written:
        return self._impose(self.path / name, self.leaves, self.event.title)

    def whole(self, printed_before: Collection[str]) -> list[Written]:
        for pattern in ("tables/*.pdf", "extras/*.pdf", CHANGES):
            self.run.delivery.retire(self.path, pattern)
        files = [*self._tables(), *self._extras(), _File(self._master_list())]
        changes = self._changes(printed_before)
        written = [*(file.written for file in files), self._copy_room(files, changes)]
        return [*written, changes] if changes else written

    def _setter(self, game: Game) -> Typesetter:
        event = self.event
        scratch = self.scratch / str(next(self._turns))
        scratch.mkdir()

        def count_to(total: int) -> Callable[[int], None]:
            return counter(self.run.progress, f"Laying out {game.title}", total)

        return Typesetter(game, self.printer, scratch, self.run.jobs, event.problems, count_to, event._save.pictures)

    def _lay_out(self) -> list[Handout]:
        """All the tables of a game share batches, so that an event costs no more than packs of its size."""
        event = self.event
        by_game = defaultdict(list)
        for table in event._tables:
            by_game[table.game.id].append(table)
        leaves = []
        for tables in by_game.values():
            setter = self._setter(tables[0].game)
            maker = Leaves(
                setter, event.seed, event.title, event._fillable, event._rows, event._only, event._at_whole_tables
            )
            leaves += maker.of(tables)
        return sorted(leaves, key=lambda leaf: leaf.where.order())

    def _impose(self, target: Path, leaves: Sequence[Handout], title: str) -> Written:
        galley = gathered(leaves, title, self.event.game.spec.language)
        return self._pressed("sheets", replace(galley, shares_files=not self.event._fillable), target)

    def _pressed(self, kind: str, galley: press.Galley, target: Path) -> Written:
        printed = press.impose(kind, galley, self.printer, self.run.delivery.pdf(target))
        return Written(target, printed.pages, printed.advice, printed)

    def _tables(self) -> list[_File]:
        files = []
        for where, leaves in groupby(self.leaves, lambda leaf: leaf.where):
            stem = self.stems[where]
            title = dotted(self.event.title, where.slot, f"{self.event.game.labels['table']} {where.table}")
            written = self._impose(self.path / "tables" / f"{stem}.pdf", list(leaves), title)
            groups = (f"tables/{stem.partition('table-')[0]}table-…", "tables/…")
            files.append(_File(written, _FINISH[self.printer.layout or "home"], groups))
        return files

    def _extras(self) -> list[_File]:
        event = self.event
        files = []
        for name in event._extras:
            extra = EXTRAS[name]
            sharing: dict[str, list[EventTable]] = defaultdict(list)
            for table in event._tables:
                if not extra.suits(table.game):
                    event._tell([note(f"{table.game.title} has no {name} to give its tables", kind="extras")])
                    continue
                sharing[slug(table.game.id) if extra.is_shared else self.stems[table.where]].append(table)
            layout = extra.layout or ("pages" if self.printer.layout == "pages" else "home")
            for stem, tables in sharing.items():
                job = extra.make(tables[0], table_seed(event.seed, tables[0]), event.title)
                copies = sum(map(extra.copies, tables))
                group = "" if extra.is_shared else f"extras/…-{name}.pdf"
                for written in job._print(self.path / "extras" / f"{stem}-{name}.pdf", self.run.laid_out(layout)):
                    files.append(_File(written, extra.finish, (group, group), copies, extra.on_card))
                event._tell(job.problems)
        return files

    def _master_list(self) -> Written:
        listed = []
        seated = []
        for table in self.event._tables:
            names = []
            for member in table.players:
                character = show(member.record.get("name"))
                names.append(member.signup.player or character)
                listed.append(
                    Listed(names[-1], table.slot, table.name, table.game.title, character, number_of(member.record))
                )
            slot = slot_name(table.game, table.slot)
            seated.append(Seated(slot, table.name, table.game.title, table.referee, names, len(table.spares)))
        listed.sort(key=lambda line: unaccented(line.player))
        slots = [list(lines) for _, lines in groupby(seated, lambda line: line.slot)]
        setter = self._setter(self.event.game)
        pages = EventPages(setter.design, self.event.title)
        return self._list(setter, [*pages.by_name(listed), *pages.by_slot(slots)], "master-list.pdf")

    def _list(self, setter: Typesetter, pieces: Sequence[Piece], name: str) -> Written:
        galley = setter.galley(LISTS, pieces, len(pieces), dotted(self.event.title, pieces[0].subject))
        return self._pressed("single", galley, self.path / name)

    def _changes(self, printed_before: Collection[str]) -> Written | None:
        if not printed_before:
            return None
        changed = [leaf for leaf in self.leaves if leaf.checksum not in printed_before]
        if not changed:
            self.event._tell([note("no table's pages have changed since the last run", kind="changes")])
            return None
        sheets = counted(sum(leaf.number is not None for leaf in changed), "sheet")
        others = counted(
            sum(leaf.number is None for leaf in changed), "sign or referee's page", "signs and referees' pages"
        )
        self.event._tell([note(f"{CHANGES} holds what differs from the last run: {sheets}, {others}", kind="changes")])
        return self._impose(self.path / CHANGES, changed, dotted(self.event.title, "Changes"))

    def _copy_room(self, files: Sequence[_File], changes: Written | None) -> Written:
        lines = [self._to_copy(file) for file in files]
        totals: Counter[str] = Counter()
        for line in lines:
            totals[line.paper] += line.sheets
        for width in range(2):
            if len(lines) > _MOST_LINES:
                lines = _grouped([self._to_copy(file) for file in files], [file.groups[width] for file in files])
        setter = self._setter(self.event.game)
        changed = self._to_copy(_File(changes)) if changes else None
        piece = EventPages(setter.design, self.event.title).copy_room(lines, list(totals.items()), changed)
        return self._list(setter, [piece], "copy-room.pdf")

    def _to_copy(self, file: _File) -> ToCopy:
        printed = file.written._printed
        assert printed
        name = file.written.path.relative_to(self.path).as_posix()
        paper = self.printer.paper.capitalize()
        if self.printer.layout == "pages" and name != "master-list.pdf":
            paper = "own size"
        if file.on_card:
            paper += " card"
        sides = "both" if printed.two_sided else "one"
        return ToCopy(name, paper, sides, file.finish, file.copies, file.copies * printed.pieces_of_paper)


def _grouped(lines: Sequence[ToCopy], groups: Sequence[str]) -> list[ToCopy]:
    alike = defaultdict(list)
    for line, group in zip(lines, groups, strict=True):
        alike[group or line.file].append(line)
    return [
        own[0]._replace(file=f"{group} ({len(own)} files)", sheets=sum(line.sheets for line in own))
        if own[1:]
        else own[0]
        for group, own in alike.items()
    ]


def _stems(tables: Sequence[EventTable]) -> dict[Where, str]:
    """Names for files that sort as the tables are handed out: 2-Sat-PM-table-03."""
    slots = list(dict.fromkeys(table.slot for table in tables))
    stems: dict[Where, str] = {}
    used: Counter[str] = Counter()
    for table in tables:
        number = table_number(table.name)
        stem = f"table-{number:02}" if number else f"table-{slug(table.name)}"
        if table.slot:
            turn = str(slots.index(table.slot) + 1).zfill(len(str(len(slots))))
            stem = f"{turn}-{slug(slot_name(table.game, table.slot))}-{stem}"
        used[stem.casefold()] += 1
        stems[table.where] = stem if used[stem.casefold()] == 1 else f"{stem}~{used[stem.casefold()]}"
    return stems
