"""YAML as typed: every scalar stays text, and every node knows its place."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from generator import limits
from generator.errors import Place, Problem, UserError
from generator.files import read_text
from generator.load.slips import find_slip


class Scalar(str):
    place: Place
    quoted: bool
    typed: Sequence[str] = ()  # the lines of the file that hold it

    def places_of(self, fragment: str) -> Iterator[Place]:
        """Each place where the fragment was typed, so that a fault in a long passage has its own line."""
        for down, line in enumerate(self.typed):
            for found in re.compile(re.escape(fragment)).finditer(line, 0 if down else self.place.column - 1):
                yield Place(self.place.file, self.place.line + down, found.start() + 1)


class Seq(list["Node"]):
    place: Place


class Map(dict[str, "Node"]):
    """Its keys are Scalars too."""

    place: Place
    model: Any = None  # what it was validated as


Node: TypeAlias = Scalar | Seq | Map
# Stands in for each entry of a top-level key's list as soon as it is read, so that a long list is never held whole.
Digest: TypeAlias = Callable[[Node], Node]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_SLIPS = 50
_REREADING = limits.MEGABYTE  # each slip costs another reading of the file, so a large one shows fewer


def map_at(place: Place, entries: dict[str, Node] | None = None) -> Map:
    mapping = Map(entries or {})
    mapping.place = place
    return mapping


def scalar_at(place: Place, text: str) -> Scalar:
    scalar = Scalar(text)
    scalar.place = place
    scalar.quoted = False
    return scalar


def seq_at(place: Place, elements: Iterable[Node]) -> Seq:
    sequence = Seq(elements)
    sequence.place = place
    return sequence


def maps_in(node: object, *keys: str) -> list[Map]:
    """The mappings under these keys, or under all."""
    if not isinstance(node, Map):
        return []
    values = (node.get(key) for key in keys or node)
    return [value for value in values if isinstance(value, Map)]


def is_empty(node: object) -> bool:
    """Whether nothing was typed, as when all below a key is commented out."""
    return isinstance(node, Scalar) and not node and not node.quoted


def walk(node: Node) -> Iterator[Node]:
    """The node and all within it, keys included."""
    yield node
    if isinstance(node, Map):
        yield from (key for key in node if isinstance(key, Scalar))
        for child in node.values():
            yield from walk(child)
    elif isinstance(node, Seq):
        for child in node:
            yield from walk(child)


def read_yaml(path: Path, most: int = limits.FILE_BYTES) -> Node:
    return parse_yaml(read_text(path, most), str(path))


@cache
def read_our_yaml(path: Path) -> Any:
    """A file that ships with the program, and so never changes."""
    return read_yaml(path)


def parse_yaml(text: str, file: str, digest: Digest | None = None) -> Node:
    """The file's one document; an empty file is an empty Map."""
    root, problems = salvage_yaml(text, file, digest)
    if root is None or problems:
        raise UserError.of(problems)
    return root


def salvage_yaml(text: str, file: str, digest: Digest | None = None) -> tuple[Node | None, list[Problem]]:
    """The document with stand-ins for its slips, or None if its shape is in doubt; and all that is wrong with it."""
    if "\xa0" in text:  # pasted from a web page, it looks like a space but YAML takes it for a letter
        text = re.sub(r"(?m)^[ \xa0-]*(?:\w+:\xa0)?", lambda found: found[0].replace("\xa0", " "), text)
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)  # as YAML counts them
    slips: dict[int, Problem] = {}
    in_doubt = False
    for _ in range(1 + min(_MOST_SLIPS, _REREADING // (len(text) + 1))):
        builder = _Builder(text, lines, file, digest)
        try:
            root = builder.document()
        except _UnreadableError as error:
            slip = find_slip(lines, error.places)
            if slip is None or slip.problem.place is None:
                problems = [*slips.values(), *builder.problems]
                if not in_doubt:
                    problems.append(error.problem)
                return None, problems
            slips.setdefault(slip.problem.place.line, slip.problem)
            lines[slip.problem.place.line - 1] = slip.line
            text = "\n".join(lines)
            in_doubt = in_doubt or slip.is_guess
        except UserError as error:
            return None, [*slips.values(), *error.problems]
        else:
            if in_doubt:
                break
            return root, [*slips.values(), *builder.problems]
    return None, [*slips.values()]


class _UnreadableError(Exception):
    """`places` are where reading stopped, and where the thing being read began."""

    def __init__(self, detail: str | None, *places: Place) -> None:
        self.places = places
        since = f" from line {places[-1].line}" if places[-1].line != places[0].line else ""
        remedy = f"check the indenting, brackets and quotes{since}"
        self.problem = Problem(f"this is not valid YAML ({detail})", remedy, places[0])


def _too_deep(place: Place) -> UserError:
    return UserError(f"is nested deeper than the limit of {limits.NESTING}", "flatten it", place)


class _Builder:
    def __init__(self, text: str, lines: Sequence[str], file: str, digest: Digest | None) -> None:
        self.text = text
        self.lines = lines
        self.file = file
        self.digest = digest
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.problems: list[Problem] = []

    def document(self) -> Node:
        if control := yaml.reader.Reader.NON_PRINTABLE.search(self.text):
            above = self.text[: control.start()].split("\n")
            cause = f"this is a control character (U+{ord(control[0]):04X})"
            raise UserError(cause, "delete it", Place(self.file, len(above), len(above[-1]) + 1))
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        try:
            roots = [(start, node) for start in starts if (node := self.node(next(self.events), 0)) != ""]
        except yaml.MarkedYAMLError as error:
            places = [self.place(mark) for mark in (error.problem_mark, error.context_mark) if mark]
            if "nesting" in str(error.problem):  # libyaml looks ahead, and can meet its own limit before we meet ours
                raise _too_deep(places[0]) from None
            raise _UnreadableError(error.problem, *places) from None
        for start, _ in roots[1:2]:
            cause = "a second document starts here"
            raise UserError(cause, "remove the '---'", self.place(start.start_mark))
        return roots[0][1] if roots else map_at(Place(self.file, 1, 1))

    def place(self, mark: Any) -> Place:
        return Place(self.file, mark.line + 1, mark.column + 1)

    def node(self, event: Any, depth: int) -> Node:
        place = self.place(event.start_mark)
        if depth > limits.NESTING:
            raise _too_deep(place)
        if event.anchor or getattr(event, "tag", None):
            raise _UnreadableError("anchors, aliases and tags are refused", place)
        node: Node
        if isinstance(event, yaml.MappingStartEvent):
            node = self.mapping(place, depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            entries = (self.node(inner, depth + 1) for inner in self.inner_events())
            node = Seq(map(self.digest, entries) if self.digest and depth == 1 else entries)
        else:
            node = Scalar(event.value)
            node.quoted = bool(event.style)
            if "{{" in node or not node.isascii():  # no other is searched, and a large save holds millions
                node.typed = self.lines[event.start_mark.line : event.end_mark.line + 1]
        node.place = place
        return node

    def inner_events(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, place: Place, depth: int) -> Map:
        mapping = Map()
        lines: dict[str, int] = {}
        for event in self.inner_events():
            if isinstance(event, yaml.CollectionStartEvent):
                raise _UnreadableError("a key is not plain text", self.place(event.start_mark), place)
            key = self.node(event, depth + 1)
            value = self.node(next(self.events), depth + 1)
            assert isinstance(key, Scalar)
            if key in mapping:
                cause = f"the key '{key}' is repeated from line {lines[key]}"
                self.problems.append(Problem(cause, "rename or remove one of them", key.place))
            else:
                mapping[key] = value
                lines[key] = key.place.line
        return mapping
