"""Chapters that name a `file`, and chapters' texts that have headings or tables of their own."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.errors import Problem, UserError, doubt, suggest
from generator.load.markdown.document import SUFFIXES, Document, Heading, read_document, squashed, text_document
from generator.load.markdown.library import Library
from generator.load.markdown.names import Names
from generator.load.markdown.panels import PanelMaker
from generator.load.markdown.writing import escaped
from generator.load.overlay import is_removal, overlay
from generator.load.reader import Map, Node, Scalar, Seq, map_at, maps_in, scalar_at, walk
from generator.load.sources import Sources
from generator.load.uses import HOLDERS, PANEL_KINDS

_HAS_PARTS = re.compile(
    r"^#{1,6} |^[ |:]*--[-: ]*\|[-|: ]*$|^\|[-|: ]*-[-|: ]*$|^\[\^.+\]:|^> ?\[!|^<!--", re.MULTILINE
)
_ON_EVERY_PART = ("when", "with", "origin")
_ON_THE_FIRST_PART = ("heading", "note", "index", "level", "new_page", "starts")


def read_chapter_files(tree: Map, below: Map | None, sources: Sources, problems: list[Problem]) -> None:
    """Fill in each chapter that names a `file`. What its YAML says is laid over the file's panels."""
    chapters = tree.get("chapters")
    if not isinstance(chapters, Map):
        return
    title = tree.get("title")
    declared = {section: _names_under(section, [tree, below]) for section in ("values", "options")}
    read: dict[str, list[Document]] = {}
    for key, chapter in chapters.items():
        if isinstance(chapter, Map) and (files := _files(chapter)) and not is_removal(chapter):
            read[key] = [read_document(_path(file, sources), str(title or ""), declared) for file in files]
            if below:
                _forget_files(below, key)
    if not read:
        return
    keys = {key for each in (tree, below) for key in _keys_of(each)}
    names = Names(keys, [*_own_tables(tree), *_own_tables(below)], awaited=_names_under("tables", [tree]))
    openings: dict[Document, Heading] = {}
    for key, documents in read.items():
        openings |= _name_headings(key, chapters[key], documents, names)
    library = Library(sources.root, [document for documents in read.values() for document in documents], keys)
    for key, documents in read.items():
        makers = [PanelMaker(document, library, names) for document in documents]
        for maker in makers:
            maker.make(openings.get(maker.document))
            _take_tables(tree, maker, problems)
        chapters[key] = _chapter(chapters[key], makers, tree, below, problems)
    _pass_over_lost_panels(chapters, below, problems)


def _names_under(section: str, trees: list[Map | None]) -> set[str]:
    return {name for tree in trees for held in maps_in(tree, section) for name in held}


def _pass_over_lost_panels(chapters: Map, below: Map | None, problems: list[Problem]) -> None:
    """An order such as <!-- panel: odds --> that names no panel is a warning, as a broken link is."""
    holders = []
    for root in (chapters, *maps_in(below, "chapters")):
        for node in walk(root):
            holders += maps_in(node, *HOLDERS)
    known = {key for holder in holders for key, panel in holder.items() if _is_original(panel)}
    known |= {old.rpartition(".")[2] for old in _names_under("moved", [below])}
    for holder in holders:
        for panel in maps_in(holder):
            wanted = panel.get("use")
            if isinstance(wanted, Scalar) and wanted not in known and wanted.place.file.lower().endswith(SUFFIXES):
                cause = f"there is no panel '{wanted}' to print here"
                problems.append(doubt(cause, suggest(wanted, known), wanted.place, kind="link"))
                del panel["use"]


def _is_original(panel: Node) -> bool:
    return isinstance(panel, Map) and "use" not in panel


def _files(chapter: Map) -> list[Scalar]:
    """Anything else under `file` is refused when the chapter is validated."""
    named = chapter.get("file")
    files = named if isinstance(named, Seq) else [named]
    return [file for file in files if isinstance(file, Scalar) and file]


def _path(file: Scalar, sources: Sources) -> Path:
    path = sources.find(file)
    if path.suffix and path.suffix.lower() not in SUFFIXES:
        raise UserError(f"'{file}' is not Markdown", "save it as Markdown, with a name that ends in .md", file.place)
    return Path(os.path.normpath(path))


def _forget_files(below: Map, key: str) -> None:
    """A file of house rules takes the place of the game's own for that chapter."""
    for chapter in maps_in(below.get("chapters"), key):
        ends = tuple(os.path.normpath(file) for file in _files(chapter))
        for held in (*maps_in(chapter, "panels"), *maps_in(below, "tables")):
            for name, node in list(held.items()):
                if ends and node.place.file.endswith(ends):
                    del held[name]


def _keys_of(tree: Map | None) -> Iterator[str]:
    """Those of its chapters and their panels. A panel that only changes another claims none."""
    for chapters in maps_in(tree, "chapters"):
        yield from chapters
        for node in walk(chapters):
            for holder in maps_in(node, *HOLDERS):
                yield from (key for key, panel in holder.items() if not _is_change(panel))


def _is_change(panel: Node) -> bool:
    return isinstance(panel, Map) and not any(kind in panel for kind in (*PANEL_KINDS, "use"))


def _own_tables(tree: Map | None) -> Iterator[str]:
    """The names that are not free. A table without rows adds to the one of its name in the Markdown."""
    for tables in maps_in(tree, "tables"):
        yield from (name for name, table in tables.items() if isinstance(table, Map) and "rows" in table)
    for procedures in maps_in(tree, "procedures"):
        yield from procedures


def _name_headings(key: str, chapter: Node, documents: list[Document], names: Names) -> dict[Document, Heading]:
    """Gives the headings of the files that are sections of the chapter: all but one that has its title."""
    title = chapter.get("title") if isinstance(chapter, Map) else None
    openings = {}
    for turn, document in enumerate(documents):
        document.key = key
        is_whole = len(documents) == 1 or title is None or squashed(str(title)) == squashed(document.title)
        if turn or not is_whole:
            document.key = names.panel(document.title)
            openings[document] = Heading(document.title, 0, key=document.key)
        for heading in document.headings.values():
            heading.key = names.panel(heading.words)
            if document in openings:
                heading.level += 1
    return openings


def _take_tables(tree: Map, maker: PanelMaker, problems: list[Problem]) -> None:
    problems += maker.draft.doubts
    if not maker.tables.kept:
        return
    if not tree.get("tables"):
        tree["tables"] = map_at(tree.place)
    for tables in maps_in(tree, "tables"):
        for name, table in maker.tables.kept.items():
            declared = tables.get(name)
            tables[name] = overlay(table, declared, problems) if isinstance(declared, Map) else table


def _chapter(typed: Node, makers: list[PanelMaker], tree: Map, below: Map | None, problems: list[Problem]) -> Map:
    assert isinstance(typed, Map)
    first = makers[0]
    own = map_at(typed.place, dict(*maps_in(typed, "panels")))
    panels = map_at(typed.place)
    made = map_at(typed.place, {"panels": panels})
    made["title"] = first.draft.scalar(first.writer.plain(first.document.title))
    is_in_columns = any(2 in maker.in_columns.values() for maker in makers)
    for maker in makers:
        for key, panel in maker.panels.items():
            assert isinstance(panel, Map)
            key, panel = _placed(key, panel, own, [tree, below], problems)
            columns = maker.in_columns.get(key, 0)
            if columns == 1 or (is_in_columns and not columns and "columns" not in typed):
                panel["wide"] = scalar_at(panel.place, "true")
            panels[key] = panel
    if is_in_columns:
        made["columns"] = scalar_at(typed.place, "2")
    if not panels and not own:
        problems.append(
            doubt("holds nothing to print", "write in it, or leave it out", first.draft.start, kind="empty")
        )
    changes = map_at(typed.place, {**typed, "panels": own})
    return overlay(made, changes, problems)


def _placed(key: str, panel: Map, own: Map, trees: list[Map | None], problems: list[Problem]) -> tuple[str, Map]:
    """What an order such as <!-- panel: odds --> stands for. The chapter's own panel moves there."""
    wanted = panel.get("use")
    if isinstance(wanted, Scalar) and isinstance(moved := own.get(wanted), Map):
        del own[wanted], panel["use"]
        return wanted, map_at(moved.place, panel | moved)
    name = panel.get("table")
    if not isinstance(name, Scalar):
        return key, panel
    known = {each: table for tree in trees for tables in maps_in(tree, "tables") for each, table in tables.items()}
    del panel["table"]
    if not isinstance(table := known.get(name), Map):
        problems.append(doubt(f"there is no table '{name}' to print here", suggest(name, known), name.place))
        return key, panel
    columns = map_at(name.place)
    for column in ("name", *dict(*maps_in(table, "columns"))):
        columns[escaped(column.replace("_", " ").capitalize())] = scalar_at(name.place, f"{{{{ it.{column} }}}}")
    rows = table.get("rows")
    is_rolled = "die" in table or (
        isinstance(rows, Seq) and any(isinstance(row, Map) and "roll" in row for row in rows)
    )
    panel["table"] = scalar_at(name.place, f"tables.{name}")
    panel["columns"] = columns
    panel["roll"] = scalar_at(name.place, str(is_rolled))
    return key, panel


def split_texts(tree: Map, folder: Path, problems: list[Problem]) -> None:
    """Give each heading, table and box in a chapter's text a panel, as those of a file have."""
    keys = set(_keys_of(tree))
    found = []
    for chapter in maps_in(tree.get("chapters")):
        for panels in maps_in(chapter, "panels"):
            found += [(chapter, key, panel) for key, panel in panels.items() if _has_parts(panel)]
    if not found:
        return
    names = Names(keys, _own_tables(tree))
    documents = [_text_document(key, panel, names) for _, key, panel in found]
    library = Library(folder, documents, names.panels)
    for (chapter, key, panel), document in zip(found, documents, strict=True):
        maker = PanelMaker(document, library, names)
        maker.make()
        _take_tables(tree, maker, problems)
        parts = _parts(key, panel, maker.panels)
        (before,) = maps_in(chapter, "panels")
        after = map_at(before.place)
        for name, each in before.items():
            after.update(parts if name == key else {name: each})
        chapter["panels"] = after


def _has_parts(panel: Node) -> bool:
    if not isinstance(panel, Map) or not isinstance(text := panel.get("text"), Scalar):
        return False
    is_plain = panel.keys() <= {"text", *_ON_EVERY_PART, *_ON_THE_FIRST_PART}
    return is_plain and bool(_HAS_PARTS.search(text)) and not re.search(r"\]\([^)\n]*\{\{", text)


def _text_document(key: str, panel: Node, names: Names) -> Document:
    assert isinstance(panel, Map)
    text = panel["text"]
    document = text_document(str(text), replace(text.place, line=text.place.line + 1))
    document.key = key
    document.title = str(panel.get("heading", key))
    for heading in document.headings.values():
        heading.key = names.panel(heading.words)
        if "heading" in panel:
            heading.level += 1
    return document


def _parts(key: str, whole: Node, parts: Map) -> dict[str, Node]:
    """The first keeps the panel's key, for the links to it."""
    assert isinstance(whole, Map)
    opening = map_at(whole.place, {name: whole[name] for name in _ON_THE_FIRST_PART if name in whole})
    first_key, first = next(iter(parts.items()), (key, opening))
    if isinstance(first, Map) and first.keys() <= {"text", "cells", "align", "across"}:
        opening.update(first)
        parts.pop(first_key, None)
    made = {key: opening, **parts}
    for part in maps_in(map_at(whole.place, made)):
        part.update({name: whole[name] for name in _ON_EVERY_PART if name in whole})
    return made
