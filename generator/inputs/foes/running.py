"""Stats that do not stand on lines of their own: in brackets in running text, or in a strip under their labels."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from generator.inputs.foes.labels import Labels
from generator.inputs.foes.lines import Line, joined
from generator.inputs.foes.names import is_title
from generator.inputs.foes.notation import brackets_pair, capital, masked
from generator.inputs.foes.words import WORDS, is_label, meaning_of

_LIST_LINES = 80  # that are looked at
_OPENED = re.compile(r"[(\[](?:AC|HD|AL|MV|Init|Armou?r|hp)\b:? ?\S+[^)\]]*[,;]")
_IN_A_FIGHT = {"hp", "attacks", "damage", "move", "morale"}  # with none of them, it is a remark on another foe


def unfolded(lines: list[Line]) -> Iterator[Line]:
    """The lines, with each table of one row and no name as labelled stats, which others may follow."""
    at = 0
    while at < len(lines):
        head, *below = lines[at : at + 3]
        labels = head.text.split("\t")
        rows = [line for line in below if line.text.count("\t") == len(labels) - 1 and not line.gap]
        is_strip = len(labels) > 2 and all(map(is_label, labels)) and "name" not in map(meaning_of, labels)
        if is_strip and rows and rows == below[:1]:
            stats = (f"{label}: {text}" for label, text in zip(labels, rows[0].text.split("\t"), strict=True) if text)
            yield replace(rows[0], text="; ".join(stats), raw=f"{head.raw}\n{rows[0].raw}", gap=head.gap)
            at += 2
        else:
            yield head
            at += 1


def with_asides_marked(lines: list[Line], labels: Labels) -> list[Line]:
    """Among a foe's bullet points, one with stats is a special like the rest. Where all have stats, they list foes."""
    marked = list(lines)
    for start in range(1, len(lines)):
        above = lines[start - 1]
        if not lines[start].bullet or above.bullet or marked[start - 1].is_aside or not labels.cut(above.text).stats:
            continue
        points = _points(lines, start, labels)
        with_stats = [point for point in points if _holds_stats(" ".join(lines[at].text for at in point), labels)]
        if len(with_stats) < len(points):
            for at in chain(*with_stats):
                marked[at] = replace(lines[at], is_aside=True)
    return marked


def _points(lines: list[Line], start: int, labels: Labels) -> list[list[int]]:
    """The places of the lines of each bullet point, in the list that starts here."""
    points: list[list[int]] = []
    for at in range(start, min(start + _LIST_LINES, len(lines))):
        line = lines[at]
        is_wrapped = line.text[:1].islower() or lines[at - 1].text.endswith((",", ";", "×"))
        if line.bullet:
            points.append([at])
        elif not line.gap and (is_wrapped or not (is_title(line) or len(labels.cut(line.text).meanings) > 1)):
            points[-1].append(at)
        else:
            break
    return points


def _holds_stats(text: str, labels: Labels) -> bool:
    cut = labels.cut(re.sub(r"[()]", ",", text))
    return bool(cut.lead.strip()) and len(cut.meanings) > 2


def lifted(lines: list[Line], labels: Labels) -> Iterator[Line]:
    """The lines, with each block that stands in brackets in running text on a line of its own."""
    at = 0
    while at < len(lines):
        line = lines[at]
        opened = not line.is_aside and _OPENED.search(line.text)
        end = at + 1
        text = line.text
        while opened and not brackets_pair(text) and end < min(at + 8, len(lines)):
            text = joined(text, lines[end].text)
            end += 1
        blocks = list(_in_brackets(text, labels)) if opened else []
        raw = "\n".join(each.raw for each in lines[at:end])
        for block in blocks:
            yield replace(line, text=block, raw=raw, gap=True, bullet=False, heading=0)
        if not blocks:
            yield line
        at = end if blocks else at + 1


def _in_brackets(text: str, labels: Labels) -> Iterator[str]:
    text = " ".join(text.split())
    found = []
    for inside in re.finditer(r"[(\[]\0+[)\]]", masked(text)):
        stats = text[inside.start() + 1 : inside.end() - 1]
        cut = labels.cut(stats)
        if not cut.lead and "hd" in cut.meanings and len(cut.meanings) > 2 and cut.meanings & _IN_A_FIGHT:
            found.append((inside, stats))
    start = 0
    for inside, stats in found:
        after = re.match(r"[.;:]?\s+([A-Z].*)", text[inside.end() :])
        rest = f"; Special: {after[1]}" if after and inside is found[-1][0] else ""
        yield f"{_name(text[start : inside.start()])}: {stats}{rest}"
        start = inside.end()


def _name(before: str) -> str:
    """The 'Ogre' of 'Here sleeps an ogre', and the '4 orcs' of 'Inside are 4 orcs'."""
    name = re.split(r"(?<=[A-Za-z)]{3})[.!?:] ", before.strip(" ,;."))[-1].removesuffix(" here")
    name = re.sub(r"^(?:and )?(?:an? )?", "", name)
    if re.search(r" (?!of\b|the\b)[a-z]+,? ", f"{name} "):
        name = re.sub(rf"^.* (?=(?:\d+|{'|'.join(WORDS['numbers'])}) [A-Za-z])|^.*(?<!of) (?:an?|the) ", "", name)
    return capital(name)
