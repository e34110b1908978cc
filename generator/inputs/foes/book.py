"""One file of foes, in any format, cut into entries."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Place, UserError, note
from generator.files import read_text
from generator.inputs import sheets
from generator.inputs.foes.blocks import Finder
from generator.inputs.foes.documents import read_entries
from generator.inputs.foes.entry import Findings
from generator.inputs.foes.fields import Fields
from generator.inputs.foes.lines import read_lines
from generator.inputs.foes.mappings import entry_of, flat, is_foe, name_in
from generator.inputs.foes.tables import read_tabs
from generator.inputs.foes.text import TextReader

_LINES = 40 * limits.PIECES
_SPREADSHEETS = (*sheets.WORKBOOKS, ".csv", ".tsv")
_DOCUMENTS = (".json", ".yaml", ".yml")
_MARKDOWN = (".md", ".markdown", ".mdx", ".html", ".htm")
TEXTS = (*_MARKDOWN, ".txt", ".text")
SUFFIXES = (*_SPREADSHEETS, *_DOCUMENTS, *TEXTS)
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_EMBEDDED = re.compile(r"!\[\[[^\]|]+\.(?:png|jpe?g)(?:\|[^\]]*)?\]\]", re.I)
_FENCE = re.compile(r"^(?:```|~~~)+ ?(?:statblock|ya?ml|json)\b[^\n]*\n(.*?\n)(?:```|~~~)+[ \t]*$", re.S | re.M)


def read_book(path: Path, fields: Fields) -> Findings:
    """Every foe in the file, in order. A fault in one entry is listed, and the reading goes on."""
    sheets.refuse_foreign(path, "CSV, .xlsx or plain text")
    book = _Book(path, fields)
    suffix = path.suffix.lower()
    if suffix in _SPREADSHEETS:
        read_tabs(sheets.read_sheets(path, fields.rank), fields, book.found)
    elif suffix in _DOCUMENTS:
        book.document(read_text(path), suffix == ".json")
    else:
        book.text(read_text(path).replace("\r\n", "\n").replace("\r", "\n"), suffix in _MARKDOWN)
    if suffix in _MARKDOWN:
        in_order = sorted(book.found.entries, key=lambda entry: entry.place.line)
        book.found.entries = [replace(entry, is_a_page=True) for entry in in_order]
    return book.found


class _Book:
    def __init__(self, path: Path, fields: Fields) -> None:
        self.path = path
        self.file = str(path)
        self.fields = fields
        self.found = Findings()

    def document(self, text: str, is_json: bool) -> None:
        if not is_json:
            self._refuse_long(text)
        entries = read_entries(text, self.file, is_json)
        if len(entries) > limits.PIECES:
            raise sheets.too_many(Place(self.file), "foes")
        for place, name, value in entries:
            self._add(place, name, value)
        old_style = [stat for entry in self.found.entries for stat in entry.stats]
        for label in dict.fromkeys(stat.label for stat in old_style if stat.label and not stat.meaning):
            self.found.notices.append(
                note(f"'{label}' is kept as text", "", Place(self.file), kind="column", subject=label)
            )

    def _add(self, place: Place, name: str, value: Any) -> None:
        if isinstance(value, dict):
            name = name_in(value, self.fields) or name
        if self._add_stat_block(place, name, value):
            return
        with self.found.reading(place, name):
            if not isinstance(value, dict):
                raise UserError("this is neither a foe's fields nor a stat block", "give it a name, HD and AC")
            self.found.entries.append(entry_of(place, name, value, self.fields))

    def _add_stat_block(self, place: Place, name: str, value: Any) -> bool:
        """A text that is a stat block, or a mapping whose stats are all in one such text."""
        if isinstance(value, dict) and not is_foe(value, self.fields):
            texts = [item for item in value.values() if isinstance(item, str)]
        else:
            texts = [value] if isinstance(value, str) else []
        for text in texts:
            inner = Findings()
            TextReader(self.file, self.fields, inner, name).read(read_lines(text, is_markdown=False))
            self.found.entries += [replace(entry, place=place) for entry in inner.entries]
            if inner.entries:
                return True
        return False

    def text(self, text: str, is_markdown: bool) -> None:
        separator, headings = sheets.best_separator(text, self._rank_in_text)
        if headings >= 3 and separator in ",;" and not is_markdown:  # a spreadsheet saved as text
            read_tabs([sheets.csv_sheet(text, self.file, separator, self.fields.rank)], self.fields, self.found)
            return
        self._refuse_long(text)
        if len(re.findall(r"^.*?[;,] (?:AC|HD) ", text, re.M)) > limits.PIECES:
            raise sheets.too_many(Place(self.file), "foes")
        front: dict[str, Any] = {}
        if matter := _FRONT_MATTER.match(text):
            front = next(iter(self._mappings(matter[1])), {})
            text = _blanked(matter) + text[matter.end() :] if front else text
        title = name_in(front, self.fields)
        text = _FENCE.sub(lambda fence: self._fenced(fence, title), text)
        lines = read_lines(text, is_markdown)
        if not title and is_markdown:
            title = next((line.text for line in lines if line.heading == 1), "") or _title_of(self.path)
        TextReader(self.file, self.fields, self.found, title).read(lines)
        if not self.found.entries and is_foe(front, self.fields):
            self._add(Place(self.file, 1), title, front)
            finder = Finder(lines, self.fields.labels)
            first = next((at for at, line in enumerate(lines) if line.bullet or line.bold), len(lines))
            for entry in self.found.entries:
                entry.add_specials(finder.traits_at(first)[0])
        if len(self.found.entries) == 1:
            embedded = _EMBEDDED.search(text)
            self.found.entries[0].add_picture(flat(front.get("image", embedded[0] if embedded else "")))

    def _fenced(self, fence: re.Match[str], title: str) -> str:
        """Read a fenced block of YAML, and take it out of the text. One that is no YAML stays, as lines of stats."""
        foes = [each for each in self._mappings(fence[1]) if is_foe(each, self.fields)]
        above = fence.string[: fence.start()]
        headings = re.findall(r"^#+ (.+)", above[-2_000:], re.M)
        for foe in foes:
            name = headings[-1] if headings else title or _title_of(self.path)
            self._add(Place(self.file, above.count("\n") + 1), name, foe)
        return _blanked(fence) if foes else fence[0]

    def _mappings(self, text: str) -> list[dict[str, Any]]:
        try:
            entries = read_entries(text, self.file, is_json=False, as_one=True)
        except UserError:
            return []
        return [value for _, _, value in entries if isinstance(value, dict)]

    def _rank_in_text(self, cell: str) -> int:
        return self.fields.rank(cell) if cell.replace(" ", "").replace(".", "").isalpha() else 0

    def _refuse_long(self, text: str) -> None:
        if max(text.count("\n"), text.count("\r")) > _LINES:
            raise UserError(f"has more than the limit of {_LINES:,} lines", "split it", Place(self.file))


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _title_of(path: Path) -> str:
    words = re.sub(r"[-_]+", " ", path.stem)
    return words.title() if words.islower() else words
