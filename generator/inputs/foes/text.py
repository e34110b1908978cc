"""The foes in a text: plain, copied from a page, or Markdown."""

import re
from dataclasses import replace

from generator import limits
from generator.errors import Place, Problem, note
from generator.inputs.foes.blocks import BLOCK_LENGTH, Block, Finder
from generator.inputs.foes.entry import LOOSE, Findings, FoeEntry, Stat
from generator.inputs.foes.fields import Fields
from generator.inputs.foes.lines import Line
from generator.inputs.foes.names import (
    NAME_WORDS,
    Group,
    bare_name,
    in_lead,
    is_sort,
    is_title,
    rival_title,
    title_among,
    under,
    with_number,
)
from generator.inputs.foes.notation import capital
from generator.inputs.foes.running import lifted, unfolded, with_asides_marked
from generator.inputs.foes.tables import Columns
from generator.inputs.foes.variants import column_names, side_by_side, without_twin_labels
from generator.inputs.foes.words import is_listed
from generator.inputs.sheets import too_many

_NEAR = 6  # lines below a stat block
_MISSED = ("attacks", "damage", "move", "morale", "appearing")
_FARTHEST_TITLE = 60  # lines above its stats


class TextReader:
    def __init__(self, file: str, fields: Fields, found: Findings, title: str = "") -> None:
        """`title` names a foe that has no other name."""
        self.file = file
        self.fields = fields
        self.found = found
        self.title = bare_name(title)
        self.last: list[FoeEntry] = []  # those of the last stat block
        self.groups: list[Group] = []
        self.above: list[Line] = []  # the prose since the last foe
        self.traits: dict[int, list[str]] = {}  # of the headings in it, by their lines

    def read(self, lines: list[Line]) -> None:
        labels = self.fields.labels
        finder = Finder(list(lifted(with_asides_marked(list(unfolded(lines)), labels), labels)), labels)
        at = 0
        while at < len(finder.lines):
            if len(self.found.entries) + len(self.found.errors) > limits.PIECES:
                raise too_many(Place(self.file), "foes")
            if (end := self._table(finder, at)) > at:
                at = end
            elif block := finder.block_at(at):
                self._block(block)
                at = block.end
            else:
                at = self._prose(finder, at)
        self._pass_over([])

    def _prose(self, finder: Finder, at: int) -> int:
        """Specials under a heading, before any stats, are those of the foes below it. Others are the last foe's."""
        titles = [line for line in self.above[-12:] if is_title(line) and not line.is_running_head]
        line = finder.lines[at]
        has_owner = bool(titles) or (line.bullet and bool(self.last) and len(self.above) < 12)
        traits, end = finder.traits_at(at) if has_owner and not is_title(line) else ([], at)
        named = [trait for trait in traits if re.match(r"[^.:]{1,40}[.:] \S", trait)]
        if line.bullet and not titles and any(entry.own for entry in self.last):
            named = traits  # such books give their points no names
        if not named or line.is_page_number:
            self._doubt_cut_off(line)
            self.above.append(line)
            return at + 1
        if titles:
            self.traits.setdefault(titles[-1].number, []).extend(named)
        else:
            for entry in self.last:
                entry.add_specials(named)
        return end

    def _doubt_cut_off(self, line: Line) -> None:
        """A stat that the last foe lacks, a little below it, was probably meant as its own."""
        cut = self.fields.labels.cut(line.text)
        if cut.lead or len(self.above) > _NEAR:
            return
        for entry in self.last:
            for stat in cut.stats:
                if stat.meaning in _MISSED and stat.text[:1].isdigit() and not entry.text_of(stat.meaning):
                    cause = f"line {line.number} may hold its '{stat.label}', but is passed over"
                    entry.doubts.append((cause, "take out the lines that part it from the other stats"))

    def _table(self, finder: Finder, start: int) -> int:
        """Read a table with a foe a row, if one starts here, and say where it ends."""
        lines = finder.lines
        headings = lines[start].text.split("\t")
        if len(headings) < 3 or not self.fields.is_header(headings):
            return start
        end = start + 1
        while end < len(lines) and "\t" in lines[end].text and not self.fields.is_header(lines[end].text.split("\t")):
            if lines[end].gap and lines[end].text.count("\t") != len(headings) - 1:
                break
            end += 1
        title = title_among(self.above) if self.above else None
        heading, specials = self._named(title) if title else (self.title, [])
        columns = Columns(headings, self.fields)
        self.found.notices += columns.notes(Place(self.file, lines[start].number))
        rows = lines[start + 1 : end]
        self.last = []
        if len(rows) == 1:
            below, end = finder.traits_at(end)
            specials += below
        for line in rows:
            source = f"{lines[start].raw}\n{line.raw}"
            if entry := columns.add(line.text.split("\t"), Place(self.file, line.number), source, self.found, heading):
                entry.add_specials(specials)
        self._pass_over([title] if title else [])
        return end

    def _block(self, block: Block) -> None:
        first = block.lines[0]
        if len(block.text) > BLOCK_LENGTH:
            cause = f"this stat block is longer than the limit of {BLOCK_LENGTH:,} characters"
            remedy = "shorten it, and start each block on a new line"
            self.found.errors.append(Problem(cause, remedy, Place(self.file, first.number)))
            return
        text = without_twin_labels(block.text)
        cut = self.fields.labels.cut(text)
        name, stray = in_lead(cut.lead)
        name = name or bare_name(next((stat.text for stat in cut.stats if stat.meaning == "name"), ""))
        if len(name.split()) > NAME_WORDS or (name[:1].islower() and len(name.split()) > 3):
            name, stray = "", ""
        stats = [Stat("", LOOSE, stray), *cut.stats] if stray else cut.stats
        columns, unparted = side_by_side(stats)
        header = self.above.pop() if len(columns) > 1 and self._is_header(len(columns)) else None
        if not header and self.above and "\t" in self.above[-1].text.strip() and not name:
            self.above[-1] = replace(self.above[-1], text=_name_in_row(self.above[-1].text))
        title = None if name or not self.above else title_among(self.above[-_FARTHEST_TITLE:])
        if title and self.title and not is_title(title):
            title = None
        doubts = []
        if title and (rival := rival_title(self.above, title)):
            cause = f"'{title.text[:60]}' is taken for the end of its description, and not for its name"
            doubts.append((cause, "if it is the name, put an empty line above it"))
            title = rival
        if title:
            name, shared = self._named(title)
        elif not (name or header or self.title) and self.last:
            name, shared = self.last[-1].name, []
            doubts.append(("this stat block has no name of its own, and takes the last one's", "put a name above it"))
        else:
            name, shared = self._in_groups(name or self._only_name(header), None)
        used = [line for line in (title, header) if line]
        source = "\n".join(dict.fromkeys(line.raw for line in [*used, *block.lines]))
        place = Place(self.file, (used or [first])[0].number)
        specials = [Stat("", "special", each) for each in _merged(shared, block.specials)]
        self.last = []
        for each, column in zip(_names(name, header, len(columns)), columns, strict=True):
            entry = FoeEntry(place, each, source, [*column, *specials], block=text[len(cut.lead) :], doubts=[*doubts])
            if len(columns) > 1:
                entry.block = " ".join(stat.text for stat in column)
                entry.doubts += _column_doubts(unparted, header)
            self._add(entry)
        self._tell_of_asides(block)
        self._pass_over(used)

    def _tell_of_asides(self, block: Block) -> None:
        name = self.last[0].name
        for line in block.lines:
            if line.is_aside and line.bullet:
                cause = f"{name[:60]}: the stats in '{line.text[:30]}…' stay among its specials"
                remedy = "for a card of their own, put them below the list, with a name and no bullet"
                place = Place(self.file, line.number)
                self.found.notices.append(note(cause, remedy, place, kind="reading", subject=name))

    def _add(self, entry: FoeEntry) -> None:
        entry.name = capital(entry.name)
        name, number = with_number(entry.name)
        if number and not entry.text_of("appearing"):
            entry.name = name
            entry.stats.append(Stat("", "appearing", number))
        self.found.entries.append(self.fields.settled(entry))
        self.last.append(self.found.entries[-1])

    def _is_header(self, count: int) -> bool:
        return bool(self.above) and not self.above[-1].heading and bool(column_names(self.above[-1].text, count))

    def _only_name(self, header: Line | None) -> str:
        """For a further table under one heading, or for the first block in its file."""
        if header and self.groups and self.groups[-1].level:
            return self.groups[-1].name
        return self.title

    def _named(self, title: Line) -> tuple[str, list[str]]:
        name, shared = self._in_groups(bare_name(title.text), title)
        return name, [*shared, *self.traits.get(title.number, [])]

    def _in_groups(self, name: str, title: Line | None) -> tuple[str, list[str]]:
        """The foe's whole name, and the specials of the groups that it is in."""
        for line in self.above:
            if line is title and not line.heading:
                break
            self._open_group(line, is_foes_own=line is title)
        groups = [group for group in self.groups if not (title and title.heading and group is self.groups[-1])]
        groups = [group for group in groups if group.level or group.is_named_in(name) or is_sort(name)]
        if not any(group.level for group in self.groups):
            self.groups = groups
        shared = [special for group in groups for special in group.specials]
        return (under(groups[-1].name, name) if groups and name and is_sort(name) else name), shared

    def _open_group(self, line: Line, is_foes_own: bool) -> None:
        name = bare_name(line.text)
        if line.heading:
            self.groups = [group for group in self.groups if 0 < group.level < line.heading]
        if not name or len(name) < 2 or line.is_running_head or not is_title(line):
            return
        specials = self.traits.get(line.number, [])
        if line.heading:
            self.groups.append(Group(name, line.heading, specials))
        elif not is_foes_own and not any(group.level for group in self.groups):
            self.groups = [Group(name, 0, specials)]

    def _pass_over(self, used: list[Line]) -> None:
        prose = [line for line in self.above if line not in used and not line.heading]
        self.found.prose += [line.number for line in prose]
        self.above = []
        self.title = ""


def _name_in_row(text: str) -> str:
    """The head of a table of two columns may hold the name, or 'Stat' and 'Value'."""
    cells = [cell for cell in text.split("\t") if cell and not is_listed(cell, "sections")]
    if with_number(" ".join(cells))[1]:  # a name and how many, typed far apart
        return " ".join(cells)
    return cells[0] if len(cells) == 1 else "Stats"


def _names(name: str, header: Line | None, count: int) -> list[str]:
    if count == 1:
        return [name]
    if not header:
        return [f"{name} (column {number})" for number in range(1, count + 1)]
    names = column_names(header.text, count)
    if len(names) > count:
        name = name or bare_name(names[0])
    return [under(name, each, names) for each in names[-count:]]


def _column_doubts(unparted: list[Stat], header: Line | None) -> list[tuple[str, str]]:
    remedy = "put a tab between the columns"
    doubts = [
        (f"its '{stat.label}' cannot be told from its neighbours', and stays as text", remedy) for stat in unparted
    ]
    return doubts if header else [*doubts, ("the names over its columns cannot be told apart", remedy)]


def _merged(shared: list[str], own: list[str]) -> list[str]:
    """A foe's 'Hug: See main entry' gives way to the group's rule of that name."""
    titles = {special.partition(":")[0].lower() for special in shared}
    pointers = [each for each in own if each.partition(":")[0].lower() in titles and ": see " in each.lower()]
    return [*shared, *(each for each in own if each not in pointers)]
