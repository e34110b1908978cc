"""YAML as typed: every scalar stays text, and every node knows its place."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from generator import limits
from generator.errors import Place, Problem, UserError
from generator.files import read_text


class Scalar(str):
    place: Place
    quoted: bool


class Seq(list["Node"]):
    place: Place


class Map(dict[str, "Node"]):
    """Its keys are Scalars too."""

    place: Place


Node: TypeAlias = Scalar | Seq | Map

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE = "put the whole text in quotes"


def read_yaml(path: Path, most: int = limits.FILE_BYTES) -> Node:
    return parse_yaml(read_text(path, most), str(path))


def parse_yaml(text: str, file: str) -> Node:
    """The file's one document; an empty file is an empty Map."""
    builder = _Builder(text, file)
    try:
        root = builder.document()
    except yaml.MarkedYAMLError as error:
        builder.problems.append(_syntax_problem(error, text, file))
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        builder.problems.append(Problem("holds a control character", "delete it", Place(file, line, 1)))
    if builder.problems:
        raise UserError.of(builder.problems)
    return root


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.file = file
        self.problems: list[Problem] = []

    def document(self) -> Node:
        root: Node = Map()
        root.place = Place(self.file, 1, 1)
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        for number, start in enumerate(starts):
            node = self.node(next(self.events), 0)
            if node != "" and number:
                self.problems.append(Problem("a second document starts here", "remove the '---'", self.place(start)))
            elif node != "":
                root = node
        return root

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def node(self, event: Any, depth: int) -> Node:
        place = self.place(event)
        if depth > limits.NESTING:
            raise UserError(f"is nested deeper than the limit of {limits.NESTING}", "flatten it", place)
        if event.anchor or getattr(event, "tag", None):
            self.problems.append(Problem("YAML gives a leading *, & or ! a meaning of its own", _QUOTE, place))
        node: Node
        if isinstance(event, yaml.MappingStartEvent):
            node = self.mapping(depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(self.children(depth))
        else:
            node = Scalar(getattr(event, "value", ""))
            node.quoted = bool(getattr(event, "style", None))
        node.place = place
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def mapping(self, depth: int) -> Map:
        mapping, lines = Map(), dict[str, int]()
        children = self.children(depth)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key, Scalar):
                self.problems.append(Problem("YAML reads a leading {{ as a mapping", _QUOTE, key.place))
            elif key in mapping:
                cause = f"the key '{key}' is repeated from line {lines[key]}"
                self.problems.append(Problem(cause, "rename or remove one of them", key.place))
            else:
                mapping[key], lines[key] = value, key.place.line
        return mapping


_SLIPS = (
    (r"^[ -]*\t", "a tab is used to indent", "indent with spaces"),
    (r"(^\s*-?|:)\s*\{\{", "YAML reads a leading {{ as a mapping", _QUOTE),
    (r"(^\s*-?|:)\s*[*&!%@`]", "YAML gives a leading *, &, !, %, @ or ` a meaning of its own", _QUOTE),
    (r"""^[^{\["']*: +[^{\["' ].*:( |$)""", "YAML reads the colon in this text as a new key", _QUOTE),
    (r"""(^\s*-|:) +("[^"]*"|'[^']*') *[^ #:,}\]]""", "text goes on after the closing quote", _QUOTE),
)


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    lines = text.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    places = [Place(file, mark.line + 1, mark.column + 1) for mark in marks]
    for place in places:
        line = "".join(lines[place.line - 1 : place.line])[:500]
        for pattern, cause, remedy in _SLIPS:
            if re.search(pattern, line):
                return Problem(cause, remedy, place)
    since = f" from line {places[-1].line}" if places[-1].line != places[0].line else ""
    remedy = f"check the indenting, brackets and quotes{since}; a text that holds ': ' needs quotes"
    return Problem(f"this is not valid YAML ({error.problem})", remedy, places[0])
